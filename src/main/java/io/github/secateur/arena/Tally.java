package io.github.secateur.arena;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Adds games up to {@link Standings}, in the order of their numbers.
 *
 * <p>A pair of games that has been played before is no new evidence. Leaving it out would bias the
 * score against whatever happens often, so it stays in, and the pairs together are only given the
 * weight of the distinct ones. That weight is Kish's effective sample size.
 */
final class Tally {
  private final Map<Long, Integer> timesPlayed = new HashMap<>();
  private final int[] gamesByHalfPoints = new int[3];
  private final int[] pairsByHalfPoints = new int[5];
  private int pairs;
  private long sumOfSquaredTimes;
  private int repeatsRunning;
  private @Nullable PlayedGame<?> previous;

  static Standings of(List<? extends PlayedGame<?>> games) {
    Tally tally = new Tally();
    games.forEach(tally::add);
    return tally.standings();
  }

  void add(PlayedGame<?> game) {
    if (previous != null && previous.number() == game.number()) {
      throw new IllegalArgumentException("Game " + game.number() + " would be counted twice");
    }
    gamesByHalfPoints[(int) (2 * game.score())]++;
    if (previous != null && previous.number() / 2 == game.number() / 2) {
      addPair(previous, game);
    }
    previous = game;
  }

  private void addPair(PlayedGame<?> one, PlayedGame<?> two) {
    int halfPoints = (int) (2 * (one.score() + two.score()));
    long fingerprint = Seeds.mix(Seeds.mix(31 * one.fingerprint, two.fingerprint), halfPoints);
    int times = timesPlayed.merge(fingerprint, 1, Integer::sum);
    pairsByHalfPoints[halfPoints]++;
    pairs++;
    sumOfSquaredTimes += 2L * times - 1;
    repeatsRunning = times == 1 ? 0 : repeatsRunning + 1;
  }

  /** How many of the latest pairs were all repeats. */
  int repeatsRunning() {
    return repeatsRunning;
  }

  Standings standings() {
    double weight = pairs == 0 ? 1 : (double) pairs / sumOfSquaredTimes;
    return new Standings(
        gamesByHalfPoints.clone(),
        new Pairs(pairsByHalfPoints.clone(), timesPlayed.size(), weight));
  }
}
