package io.github.secateur.arena;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** How a match stands, as its first contestant sees it. Immutable. */
public class Standings implements Serializable {
  private static final long serialVersionUID = 1;

  private final int wins;
  private final int draws;
  private final int losses;
  final Pairs pairs;
  private final int distinctPairs;

  Standings(int wins, int draws, int losses, Pairs pairs, int distinctPairs) {
    this.wins = wins;
    this.draws = draws;
    this.losses = losses;
    this.pairs = pairs;
    this.distinctPairs = distinctPairs;
  }

  Standings(Standings same) {
    this(same.wins, same.draws, same.losses, same.pairs, same.distinctPairs);
  }

  /** The games won. One that ends with points is won by whoever leads. */
  public int wins() {
    return wins;
  }

  /** The games drawn, with those that reached the cap on length. */
  public int draws() {
    return draws;
  }

  /** The games lost. */
  public int losses() {
    return losses;
  }

  /** The number of games. */
  public int played() {
    return wins + draws + losses;
  }

  /** The share of the points, from 0 to 1, with half a point for a draw. 0.5 before any game. */
  public double score() {
    return played() == 0 ? 0.5 : (wins + draws / 2.0) / played();
  }

  /** How many openings, played from both sides, gave 0, 0.5, 1, 1.5 and 2 points. */
  public List<Integer> pairs() {
    return Arrays.stream(pairs.counts()).boxed().collect(Collectors.toList());
  }

  /** How many of the {@link #pairs} were not a repeat of an earlier one. */
  public int distinctPairs() {
    return distinctPairs;
  }

  /** The lead in Elo. Its 95% interval comes from the {@link #pairs}; repeats do not narrow it. */
  public Elo elo() {
    // A game that lacks its partner moves the score, but not the pairs.
    return new Elo(
        Elo.ofScore(score()),
        Elo.ofScore(Math.min(score(), pairs.lowestScore())),
        Elo.ofScore(Math.max(score(), pairs.highestScore())));
  }

  /** Such as {@code +55 =5 -40, 57.5%, +53 Elo (-8 to +115)}. */
  @Override
  public String toString() {
    return String.format(
        Locale.ROOT, "+%d =%d -%d, %.1f%%, %s", wins, draws, losses, 100 * score(), elo());
  }
}
