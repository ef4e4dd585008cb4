package io.github.secateur.arena;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Runs the numbered games of either arena on its threads. It counts them in the order of their
 * numbers, so that a listener and a sequential test see the same on any number of threads.
 *
 * @param <R> the record of one game, or of all the games of one deal
 */
final class Match<R> {
  /** The work of playing one game, which gives nothing if it is called off on the way. */
  interface Game<R> {
    Optional<R> play(BooleanSupplier calledOff);
  }

  /** The finished games by number, and the fault of the earliest game that had one. */
  record Played<R>(List<R> games, @Nullable Fault fault) {}

  private static final int RESERVE_BYTES = 1 << 20;

  private final Settings settings;
  private final IntFunction<Game<R>> prepare;
  private final Predicate<R> count;
  private final NavigableMap<Integer, R> finished = new ConcurrentSkipListMap<>();
  private final NavigableMap<Integer, Fault> faults = new ConcurrentSkipListMap<>();
  // Games with this number or a higher one are not begun, or are called off.
  private final AtomicInteger end = new AtomicInteger();
  private int nextToBegin;
  private int nextToCount;
  private boolean decided;

  // Freed at the end, so that the finished games can be handed back even from a full heap.
  @SuppressWarnings("UnusedVariable")
  private byte @Nullable [] reserve = new byte[RESERVE_BYTES];

  /**
   * Both functions are called on the caller's thread, in order.
   *
   * @param prepare sets up the game with a number
   * @param count takes note of a finished game, and says whether that decides the match
   */
  Match(Settings settings, IntFunction<Game<R>> prepare, Predicate<R> count) {
    this.settings = settings;
    this.prepare = prepare;
    this.count = count;
  }

  Played<R> play(int from, int to) {
    Settings.require(0 <= from && from <= to, "A range needs 0 <= from <= to", from + " to " + to);
    nextToBegin = from;
    nextToCount = from;
    end.set(to);
    try (Workers workers = new Workers(settings.threads)) {
      workers.run(this::nextJob);
      countInOrder(); // Games may have finished just as an interrupt came.
    } catch (Throwable e) {
      reserve = null;
      fail(nextToCount, e instanceof CompletionException ? e.getCause() : e);
    }
    reserve = null;
    if (decided) {
      // Other threads may have run ahead of the game that ended the match.
      finished.tailMap(nextToCount).clear();
      faults.clear();
    }
    List<R> games = new ArrayList<>();
    while (!finished.isEmpty()) {
      games.add(finished.pollFirstEntry().getValue()); // This frees more memory than it takes.
    }
    return new Played<>(games, faults.isEmpty() ? null : faults.firstEntry().getValue());
  }

  private @Nullable Runnable nextJob() {
    countInOrder();
    int number = nextToBegin;
    try {
      if (isCalledOff(number)) {
        return null;
      }
      Game<R> game = prepare.apply(nextToBegin++);
      return () -> run(game, number);
    } catch (RuntimeException e) {
      fail(number, e);
      return null;
    }
  }

  private void run(Game<R> game, int number) {
    try {
      game.play(() -> isCalledOff(number)).ifPresent(played -> finished.put(number, played));
    } catch (Fault fault) {
      endAt(number);
      // A player that was waiting for something may well throw when it is interrupted.
      if (!Thread.currentThread().isInterrupted()) {
        fail(number, fault);
      }
    }
  }

  private boolean isCalledOff(int number) {
    if (number < end.get()
        && (Thread.currentThread().isInterrupted() || settings.stop.getAsBoolean())) {
      endAt(number);
    }
    return number >= end.get();
  }

  private void countInOrder() {
    for (R game; nextToCount < end.get() && (game = finished.get(nextToCount)) != null; ) {
      int number = nextToCount++;
      try {
        if (count.test(game)) {
          decided = true;
          endAt(number + 1);
        }
      } catch (Throwable e) {
        fail(number, new Fault("The listener threw after game " + number + ": " + e, e));
      }
    }
  }

  private void fail(int number, @Nullable Throwable e) {
    endAt(number);
    faults.put(
        number,
        e instanceof Fault fault
            ? fault
            : new Fault("The match broke off in game " + number + ": " + e, e));
  }

  private void endAt(int number) {
    end.accumulateAndGet(number, Math::min);
  }
}
