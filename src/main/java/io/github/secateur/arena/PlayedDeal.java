package io.github.secateur.arena;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One deal of a tabletop match, played until each contestant has had each team. Contestants are
 * numbered from 0, in the order in which they were given. Immutable, and serializable if the moves
 * are.
 *
 * @param <M> the type of a move
 */
public final class PlayedDeal<M> implements Serializable {
  private static final long serialVersionUID = 1;

  /**
   * One game of a deal.
   *
   * @param <M> the type of a move
   */
  public static final class Game<M> implements Serializable {
    private static final long serialVersionUID = 1;

    private final int[] seating;
    private final ArrayList<M> moves;
    private final double[] payoffs;
    private final long[] nanos;
    private final long fingerprint;

    Game(int[] seating, List<M> moves, double[] payoffs, long[] nanos, long fingerprint) {
      this.seating = seating;
      this.moves = new ArrayList<>(moves);
      this.payoffs = payoffs;
      this.nanos = nanos;
      this.fingerprint = fingerprint;
    }

    /** The contestant in each seat. */
    public List<Integer> seating() {
      return Arrays.stream(seating).boxed().collect(Collectors.toList());
    }

    /** All moves since the deal, with chance's and the hidden ones. */
    public List<M> moves() {
      return Collections.unmodifiableList(moves);
    }

    /** The payoff of each seat. */
    public List<Double> payoffs() {
      return Arrays.stream(payoffs).boxed().collect(Collectors.toList());
    }

    private List<Object> parts() {
      return List.of(seating(), moves, payoffs());
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Game<?> game && parts().equals(game.parts());
    }

    @Override
    public int hashCode() {
      return parts().hashCode();
    }

    @Override
    public String toString() {
      return "seating " + seating() + ", payoffs " + payoffs() + ", moves " + moves;
    }
  }

  private final int number;
  private final long seed;
  private final ArrayList<Game<M>> games;

  PlayedDeal(int number, long seed, List<Game<M>> games) {
    this.number = number;
    this.seed = seed;
    this.games = new ArrayList<>(games);
  }

  /** Counts from 0. */
  public int number() {
    return number;
  }

  /** What the dealer was given. Deal from it again to replay a game. */
  public long seed() {
    return seed;
  }

  /** The games, in the order played. */
  public List<Game<M>> games() {
    return Collections.unmodifiableList(games);
  }

  /** A contestant's mean payoff over all the seats that it had in this deal. */
  public double payoff(int contestant) {
    double sum = 0;
    int seats = 0;
    for (Game<M> game : games) {
      for (int seat = 0; seat < game.seating.length; seat++) {
        if (game.seating[seat] == contestant) {
          sum += game.payoffs[seat];
          seats++;
        }
      }
    }
    if (seats == 0) {
      throw new IllegalArgumentException("There is no contestant " + contestant);
    }
    return sum / seats;
  }

  long nanos(int contestant) {
    long sum = 0;
    for (Game<M> game : games) {
      for (int seat = 0; seat < game.seating.length; seat++) {
        sum += game.seating[seat] == contestant ? game.nanos[seat] : 0;
      }
    }
    return sum;
  }

  /** The same for two deals whose games went alike, in whatever order they were played. */
  long fingerprint() {
    return games.stream()
        .mapToLong(game -> Seeds.mix(game.fingerprint, Arrays.hashCode(game.payoffs)))
        .sum();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PlayedDeal<?> deal
        && number == deal.number
        && seed == deal.seed
        && games.equals(deal.games);
  }

  @Override
  public int hashCode() {
    return games.hashCode();
  }

  @Override
  public String toString() {
    return "deal " + number + ": " + games;
  }
}
