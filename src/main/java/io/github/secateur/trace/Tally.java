package io.github.secateur.trace;

import io.github.secateur.Player;
import io.github.secateur.Range;
import io.github.secateur.Score;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a node's children, as far as they have been counted, say about its value. Immutable. */
interface Tally {
  /** Counts one more child. Chance's come in the order in which they are listed. */
  Tally plus(Interval child);

  /** What follows for the node, whatever the children not yet counted are worth. */
  Interval value();

  /** A tally that counts nothing, and so proves nothing. */
  record Silent() implements Tally {
    @Override
    public Tally plus(Interval child) {
      return this;
    }

    @Override
    public Interval value() {
      return Interval.UNKNOWN;
    }
  }

  /** The {@code best} option so far of a player who has {@code left} more to look at. */
  record Choice(Player player, @Nullable Interval best, int left) implements Tally {
    @Override
    public Tally plus(Interval child) {
      return new Choice(player, best == null ? child : better(best, child), left - 1);
    }

    @Override
    public Interval value() {
      return best == null ? Interval.UNKNOWN : left > 0 ? better(best, Interval.UNKNOWN) : best;
    }

    private Interval better(Interval one, Interval other) {
      return player == Player.MAX
          ? new Interval(
              Interval.further(1, one.atLeast(), other.atLeast()),
              ofBoth(1, one.atMost(), other.atMost()))
          : new Interval(
              ofBoth(-1, one.atLeast(), other.atLeast()),
              Interval.further(-1, one.atMost(), other.atMost()));
    }

    private static Optional<Score> ofBoth(int sign, Optional<Score> one, Optional<Score> other) {
      return one.isPresent() && other.isPresent()
          ? Interval.further(sign, one, other)
          : Optional.empty();
    }
  }

  /** The least and the most that the outcomes {@code counted} can add up to. */
  record Average(List<Double> weights, Range range, int counted, Mean least, Mean most)
      implements Tally {
    @Override
    public Average plus(Interval child) {
      double weight = weights.get(counted);
      return new Average(
          weights,
          range,
          counted + 1,
          least.plus(weight, child.atLeast().orElse(Mean.WORST), range),
          most.plus(weight, child.atMost().orElse(Mean.BEST), range));
    }

    @Override
    public Interval value() {
      Average all = this;
      while (all.counted < weights.size()) {
        all = all.plus(Interval.UNKNOWN);
      }
      return new Interval(all.least.value(range), all.most.value(range));
    }
  }

  /** A weighted mean. It adds in the same order as minimax, so that both round alike. */
  record Mean(double sum, double weights, Score lowest, Score highest) {
    // No outcome can have these, so they stand for a bound that is not known.
    static final Score WORST = Score.loss(0);
    static final Score BEST = Score.win(0);
    static final Mean NONE = new Mean(0, 0, BEST, WORST);

    Mean plus(double weight, Score score, Range range) {
      return new Mean(
          sum + weight * range.clamp(score.value()),
          weights + weight,
          score.compareTo(lowest) < 0 ? score : lowest,
          score.compareTo(highest) > 0 ? score : highest);
    }

    /** If all outcomes are wins, or all are losses, the value is the farthest of them. */
    Optional<Score> value(Range range) {
      Score average = Score.of(range.clamp(sum / weights));
      Score mean = lowest.isWin() ? lowest : highest.isLoss() ? highest : average;
      return mean.equals(WORST) || mean.equals(BEST) ? Optional.empty() : Optional.of(mean);
    }
  }
}
