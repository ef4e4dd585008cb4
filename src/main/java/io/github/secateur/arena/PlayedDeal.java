package io.github.secateur.arena;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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

    Game(int[] seating, List<M> moves, double[] payoffs, long[] nanos) {
      this.seating = seating;
      this.moves = new ArrayList<>(moves);
      this.payoffs = payoffs;
      this.nanos = nanos;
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

    private IntStream seatsOf(int contestant) {
      return IntStream.range(0, seating.length).filter(seat -> seating[seat] == contestant);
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
    return games.stream()
        .flatMapToDouble(game -> game.seatsOf(contestant).mapToDouble(seat -> game.payoffs[seat]))
        .average()
        .orElseThrow(() -> new IllegalArgumentException("There is no contestant " + contestant));
  }

  long nanos(int contestant) {
    return games.stream()
        .flatMapToLong(game -> game.seatsOf(contestant).mapToLong(seat -> game.nanos[seat]))
        .sum();
  }

  /** Equal for two deals whose games went alike, in whatever order they were played. */
  Map<List<Object>, Long> course() {
    return games.stream()
        .collect(
            Collectors.groupingBy(
                game -> List.of(game.moves, game.payoffs()), Collectors.counting()));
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
