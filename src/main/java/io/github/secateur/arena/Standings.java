package io.github.secateur.arena;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** How a match stands, as its first contestant sees it. Immutable. */
public class Standings implements Serializable {
  private static final long serialVersionUID = 1;

  // How many games gave 0, 0.5 and 1 point.
  private final int[] counts;
  final Pairs pairs;

  Standings(int[] counts, Pairs pairs) {
    this.counts = counts;
    this.pairs = pairs;
  }

  Standings(Standings same) {
    this(same.counts, same.pairs);
  }

  /** The games won. One that ends with points is won by whoever leads. */
  public int wins() {
    return counts[2];
  }

  /** The games drawn, with those that reached the cap on length. */
  public int draws() {
    return counts[1];
  }

  /** The games lost. */
  public int losses() {
    return counts[0];
  }

  /** The number of games. */
  public int played() {
    return wins() + draws() + losses();
  }

  /** The share of the points, from 0 to 1, with half a point for a draw. 0.5 before any game. */
  public double score() {
    return played() == 0 ? 0.5 : (wins() + draws() / 2.0) / played();
  }

  /** How many openings, played from both sides, gave 0, 0.5, 1, 1.5 and 2 points. */
  public List<Integer> pairs() {
    return Arrays.stream(pairs.counts).boxed().collect(Collectors.toList());
  }

  /** How many of the {@link #pairs} were not a repeat of an earlier one. */
  public int distinctPairs() {
    return pairs.distinct;
  }

  /** The lead in Elo. Its 95% interval comes from the {@link #pairs}; repeats do not narrow it. */
  public Elo elo() {
    // A game that lacks its partner moves the score, but not the pairs.
    return new Elo(
        Elo.ofScore(score()),
        Elo.ofScore(Math.min(score(), pairs.plausibleScoreNearest(0))),
        Elo.ofScore(Math.max(score(), pairs.plausibleScoreNearest(1))));
  }

  /** Such as {@code +55 =5 -40, 57.5%, +53 Elo (-8 to +115)}. */
  @Override
  public String toString() {
    return String.format(
        Locale.ROOT, "+%d =%d -%d, %.1f%%, %s", wins(), draws(), losses(), 100 * score(), elo());
  }
}
