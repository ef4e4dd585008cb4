package io.github.secateur.arena;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** The schedule of a match for two: each opening from both sides, until the test has a verdict. */
final class Pairing<S, M> implements Match.Schedule<GameLog<M>> {
  // Repeats add no evidence, so a test that gets nothing else would never end.
  private static final int MOST_REPEATED_PAIRS = 500;

  private final Settings<S, M> settings;
  private final Contestant<S, M> first;
  private final Contestant<S, M> second;
  private final Openings<S, M> openings;
  private final Tally tally = new Tally();

  Pairing(Settings<S, M> settings, Contestant<S, M> first, Contestant<S, M> second) {
    this.settings = settings;
    this.first = first;
    this.second = second;
    openings = new Openings<>(settings.start, settings.openingPlies, settings.seed);
  }

  @Override
  public Supplier<Optional<GameLog<M>>> prepare(int number, BooleanSupplier calledOff) {
    Referee<S, M> referee = new Referee<>(openings.get(number / 2), number, settings.seed);
    Contestant<S, M> one = openings.mayRepeat() ? first.reseeded() : first;
    Contestant<S, M> two = openings.mayRepeat() ? second.reseeded() : second;
    return () -> referee.run(one, two, settings.maxPlies, calledOff);
  }

  @Override
  public boolean count(GameLog<M> log) {
    tally.add(log);
    Standings standings = tally.standings();
    settings.listener.accept(log.game, standings);
    return settings.sprt != null
        && (settings.sprt.verdict(standings) != Sprt.Verdict.UNDECIDED
            || tally.repeatsRunning() == MOST_REPEATED_PAIRS);
  }
}
