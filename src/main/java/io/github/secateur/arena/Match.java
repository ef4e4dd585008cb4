package io.github.secateur.arena;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs the numbered games of either arena on its threads. It reports them in the order of their
 * numbers, so that a listener and a sequential test see the same on any number of threads.
 *
 * @param <R> the record of one game, or of all the games of one deal
 */
final class Match<R> {
  private static final int MAX_THREADS = 256;
  private static final int RESERVE_BYTES = 1 << 20;

  /** What an arena plays. Both methods are called on the caller's thread, in order. */
  interface Schedule<R> {
    /** Returns the work of playing one game, which gives nothing if it is called off on the way. */
    Supplier<Optional<R>> prepare(int number, BooleanSupplier calledOff);

    /** Takes note of a finished game, and says whether that ends the match. */
    boolean count(R game);
  }

  /** The finished games by number, and the first fault if the match broke off. */
  record Played<R>(List<R> games, @Nullable Fault fault) {}

  /** How a game came back: finished, with a fault, or called off and with neither. */
  private record Ending<R>(int number, Optional<R> game, @Nullable Fault fault) {}

  private final Schedule<R> schedule;
  private final BooleanSupplier stop;
  // Games with this number or a higher one are not begun, or are called off.
  private final AtomicInteger end;
  private final TreeMap<Integer, R> finished = new TreeMap<>();
  private final TreeMap<Integer, Fault> faults = new TreeMap<>();

  // Freed at the end, so that the finished games can be handed back even from a full heap.
  @SuppressWarnings("UnusedVariable")
  private byte @Nullable [] reserve = new byte[RESERVE_BYTES];

  private int nextToCount;
  private boolean decided;

  Match(Schedule<R> schedule, int from, int to, BooleanSupplier stop) {
    if (from < 0 || from > to) {
      throw new IllegalArgumentException(
          "A range needs 0 <= from <= to, not " + from + " to " + to);
    }
    this.schedule = schedule;
    this.stop = stop;
    nextToCount = from;
    end = new AtomicInteger(to);
  }

  static int checkThreads(int threads) {
    if (threads < 1 || threads > MAX_THREADS) {
      throw new IllegalArgumentException(
          "From 1 to 256 games can be played at once, not " + threads);
    }
    return threads;
  }

  Played<R> play(int threads) {
    try {
      runGames(threads);
    } catch (OutOfMemoryError | CompletionException e) { // A worker's error arrives wrapped.
      reserve = null;
      Throwable cause = e instanceof CompletionException ? e.getCause() : e;
      fail(
          nextToCount,
          new Fault("The match broke off in game " + nextToCount + ": " + cause, cause));
    }
    reserve = null;
    if (decided) {
      // Other threads may have run ahead of the game that ended the match.
      finished.tailMap(end.get()).clear();
      faults.clear();
    }
    List<R> games = new ArrayList<>(finished.values());
    finished.clear();
    return new Played<>(games, faults.isEmpty() ? null : faults.firstEntry().getValue());
  }

  private void runGames(int threads) {
    try (Workers<Ending<R>> workers = new Workers<>(threads)) {
      int next = nextToCount;
      while (true) {
        if (workers.hasRoom() && !isCalledOff(next)) {
          begin(next++, workers);
        } else if (workers.isBusy()) {
          take(workers.next());
        } else {
          break;
        }
      }
    }
  }

  private boolean isCalledOff(int number) {
    return number >= end.get() || Thread.currentThread().isInterrupted() || stop.getAsBoolean();
  }

  private void begin(int number, Workers<Ending<R>> workers) {
    try {
      Supplier<Optional<R>> game = schedule.prepare(number, () -> isCalledOff(number));
      workers.start(() -> run(game, number));
    } catch (Fault fault) {
      fail(number, fault);
    }
  }

  private Ending<R> run(Supplier<Optional<R>> game, int number) {
    try {
      return new Ending<>(number, game.get(), null);
    } catch (Fault fault) {
      // A player that was waiting for something may well throw when it is interrupted.
      return new Ending<>(
          number, Optional.empty(), Thread.currentThread().isInterrupted() ? null : fault);
    }
  }

  private void take(Ending<R> ending) {
    Fault fault = ending.fault();
    if (fault != null) {
      fail(ending.number(), fault);
    } else if (ending.game().isPresent()) {
      finished.put(ending.number(), ending.game().get());
    } else {
      endAt(ending.number());
    }
    for (R game; nextToCount < end.get() && (game = finished.get(nextToCount)) != null; ) {
      count(game, nextToCount++);
    }
  }

  private void count(R game, int number) {
    try {
      if (schedule.count(game)) {
        decided = true;
        endAt(number + 1);
      }
    } catch (Throwable e) {
      fail(number, new Fault("The listener threw after game " + number + ": " + e, e));
    }
  }

  private void fail(int number, Fault fault) {
    faults.put(number, fault);
    endAt(number);
  }

  private void endAt(int number) {
    end.accumulateAndGet(number, Math::min);
  }
}
