package io.github.secateur.trace;

import io.github.secateur.Player;
import io.github.secateur.Range;
import io.github.secateur.Score;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a node's children, as far as they have been counted, say about its value.
 *
 * @param weights one for each child of chance, and otherwise empty
 * @param left how many children are still to be counted
 */
record Tally(
    @Nullable Player player,
    List<Double> weights,
    Range range,
    int left,
    Bounds lower,
    Bounds upper) {
  /** A tally that proves nothing, whatever it counts. */
  static final Tally SILENT = blank(null, 0, List.of(), Range.UNBOUNDED);

  static Tally blank(@Nullable Player player, int children, List<Double> weights, Range range) {
    Bounds none = new Bounds(Interval.BEST, Interval.WORST, 0, 0);
    return new Tally(player, weights, range, children, none, none);
  }

  /** Counts one more child. Chance's come in the order in which they are listed. */
  Tally plus(Interval child) {
    double weight = weights.isEmpty() ? 1 : weights.get(weights.size() - left);
    return new Tally(
        player,
        weights,
        range,
        left - 1,
        lower.plus(child.low(), weight, range),
        upper.plus(child.high(), weight, range));
  }

  /** What follows for the node, whatever the children not yet counted are worth. */
  Interval value() {
    if (player == null) {
      return Interval.UNKNOWN;
    }
    Tally all = this;
    // To a player, one unknown child leaves as much open as many do.
    for (int unknown = weights.isEmpty() ? Math.min(left, 1) : left; unknown > 0; unknown--) {
      all = all.plus(Interval.UNKNOWN);
    }
    return Interval.between(all.lower.value(player, range), all.upper.value(player, range));
  }

  /** The children's lower bounds, or their upper ones, added in minimax's order to round alike. */
  record Bounds(Score lowest, Score highest, double sum, double weights) {
    Bounds plus(Score bound, double weight, Range range) {
      return new Bounds(
          bound.compareTo(lowest) < 0 ? bound : lowest,
          bound.compareTo(highest) > 0 ? bound : highest,
          sum + weight * range.clamp(bound.value()),
          weights + weight);
    }

    @Nullable Score value(Player player, Range range) {
      Score bound =
          switch (player) {
            case MAX -> highest;
            case MIN -> lowest;
            case CHANCE -> average(range);
          };
      return bound.equals(Interval.WORST) || bound.equals(Interval.BEST) ? null : bound;
    }

    /** If all outcomes are wins, or all are losses, chance is worth the farthest of them. */
    private Score average(Range range) {
      if (lowest.isWin()) {
        return lowest;
      }
      return highest.isLoss() ? highest : Score.of(range.clamp(sum / weights));
    }
  }
}
