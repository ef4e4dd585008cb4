package io.github.secateur.arena;

import io.github.secateur.arena.Referee.Report;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * One run of an {@link Arena}: hands out the games, and counts them in the order of their numbers,
 * so that the listener and the sequential test see the same on any number of threads.
 */
final class Match<S, M> {
  /** How a game came back: with a report, with a fault, or called off and with neither. */
  private record Ending<M>(int number, Optional<Report<M>> report, @Nullable Fault fault) {}

  private final Settings<S, M> settings;
  private final Contestant<S, M> first;
  private final Contestant<S, M> second;
  private final int from;
  // Games with this number or a higher one are not begun, or are called off.
  private final AtomicInteger end;
  private final TreeMap<Integer, Report<M>> finished = new TreeMap<>();
  private final TreeMap<Integer, Fault> faults = new TreeMap<>();
  private Standings standings = Standings.NONE;
  private boolean decided;

  Match(
      Settings<S, M> settings, Contestant<S, M> first, Contestant<S, M> second, int from, int to) {
    this.settings = settings;
    this.first = first;
    this.second = second;
    this.from = from;
    this.end = new AtomicInteger(to);
  }

  MatchResult<M> play() {
    Openings<S, M> openings = new Openings<>(settings.start, settings.openingPlies, settings.seed);
    try (Workers<Ending<M>> workers = new Workers<>(settings.threads)) {
      int next = from;
      while (true) {
        if (workers.hasRoom() && !isCalledOff(next)) {
          begin(next++, openings, workers);
        } else if (workers.isBusy()) {
          take(workers.next());
        } else {
          break;
        }
      }
    }
    if (decided) {
      // Other threads may have run ahead of the game that settled the test.
      finished.tailMap(end.get()).clear();
    } else if (!faults.isEmpty()) {
      Fault fault = faults.firstEntry().getValue();
      throw new MatchException(String.valueOf(fault.getMessage()), fault.getCause(), result());
    }
    return result();
  }

  private boolean isCalledOff(int number) {
    return number >= end.get()
        || Thread.currentThread().isInterrupted()
        || settings.stop.getAsBoolean();
  }

  private void begin(int number, Openings<S, M> openings, Workers<Ending<M>> workers) {
    try {
      Referee<S, M> referee = new Referee<>(openings.get(number / 2), number, settings.seed);
      Contestant<S, M> one = openings.repeatsGames() ? first.reseeded() : first;
      Contestant<S, M> two = openings.repeatsGames() ? second.reseeded() : second;
      workers.start(() -> run(referee, one, two, number));
    } catch (Fault fault) {
      fail(number, fault);
    }
  }

  private Ending<M> run(
      Referee<S, M> referee, Contestant<S, M> one, Contestant<S, M> two, int number) {
    try {
      return new Ending<>(
          number, referee.run(one, two, settings.maxPlies, () -> isCalledOff(number)), null);
    } catch (Fault fault) {
      // A player that was waiting for something may well throw when it is interrupted.
      return new Ending<>(
          number, Optional.empty(), Thread.currentThread().isInterrupted() ? null : fault);
    }
  }

  private void take(Ending<M> ending) {
    Fault fault = ending.fault();
    if (fault != null) {
      fail(ending.number(), fault);
    } else if (ending.report().isPresent()) {
      finished.put(ending.number(), ending.report().get());
    } else {
      endAt(ending.number());
    }
    for (int number = from + standings.played(); number < end.get(); number++) {
      Report<M> report = finished.get(number);
      if (report == null) {
        break;
      }
      count(report.game());
    }
  }

  private void count(PlayedGame<M> game) {
    int number = game.number();
    Report<M> previous = finished.get(number - 1);
    standings = standings.with(game, previous == null ? null : previous.game());
    try {
      settings.listener.accept(game, standings);
    } catch (Throwable e) {
      fail(number, new Fault("The listener threw after game " + number + ": " + e, e));
      return;
    }
    if (settings.sprt != null && settings.sprt.verdict(standings) != Sprt.Verdict.UNDECIDED) {
      decided = true;
      endAt(number + 1);
    }
  }

  private void fail(int number, Fault fault) {
    faults.put(number, fault);
    endAt(number);
  }

  private void endAt(int number) {
    end.accumulateAndGet(number, Math::min);
  }

  private MatchResult<M> result() {
    List<PlayedGame<M>> games = new ArrayList<>();
    Duration firstTime = Duration.ZERO;
    Duration secondTime = Duration.ZERO;
    for (Report<M> report : finished.values()) {
      games.add(report.game());
      firstTime = firstTime.plus(report.firstTime());
      secondTime = secondTime.plus(report.secondTime());
    }
    return new MatchResult<>(
        first + " against " + second, settings.seed, games, firstTime, secondTime);
  }
}
