package io.github.secateur.arena;

import java.io.Serializable;
import java.util.Arrays;
import java.util.function.DoublePredicate;

/**
 * How many pairs of games gave the first player 0, 0.5, 1, 1.5 and 2 points. Two games from one
 * opening are not independent, but pairs are, so all statistics start here. Immutable.
 *
 * <p>This is the pentanomial model, with maximum likelihood. Among the distributions whose mean is
 * a given score, the one that fits the counts best is {@code count / (total * (1 + tilt * (share -
 * score)))}, where the tilt is a Lagrange multiplier. Any probability that is left over goes to an
 * extreme result that was never seen. So a clean sweep, or nothing but draws, still leaves doubt.
 */
final class Pairs implements Serializable {
  private static final long serialVersionUID = 1;

  private static final double CHI_SQUARED_95 = 3.841458820694124;
  private static final int HALVINGS = 50;

  final int[] counts;
  final int distinct;
  // What one pair counts for as evidence: 1, or less if pairs were repeated.
  private final double weight;

  Pairs(int[] counts, int distinct, double weight) {
    this.counts = counts;
    this.distinct = distinct;
    this.weight = weight;
  }

  /**
   * The true score nearest to {@code extreme}, which is 0 or 1, that Pearson's test accepts. With
   * no draws, these are the ends of Wilson's interval.
   */
  double plausibleScoreNearest(double extreme) {
    return total() == 0 || mean() == extreme
        ? extreme
        : boundary(mean(), extreme, this::isPlausible);
  }

  private boolean isPlausible(double score) {
    return tilt(score) * weight * total() * (mean() - score) <= CHI_SQUARED_95;
  }

  /** The log-likelihood ratio of the observed mean against this true score. */
  double logLikelihoodRatio(double score) {
    double tilt = tilt(score);
    double sum = 0;
    for (int i = 0; i < counts.length; i++) {
      sum += counts[i] == 0 ? 0 : counts[i] * Math.log1p(tilt * (share(i) - score));
    }
    return weight * sum;
  }

  /** Where that ratio peaks, among the tilts that leave no probability negative. */
  private double tilt(double score) {
    return boundary(-1 / (1 - score), 1 / score, tilt -> slope(tilt, score) > 0);
  }

  private double slope(double tilt, double score) {
    double sum = 0;
    for (int i = 0; i < counts.length; i++) {
      double gap = share(i) - score;
      sum += counts[i] == 0 ? 0 : counts[i] * gap / (1 + tilt * gap);
    }
    return sum;
  }

  private static double boundary(double inside, double outside, DoublePredicate isInside) {
    for (int i = 0; i < HALVINGS; i++) {
      double middle = (inside + outside) / 2;
      if (isInside.test(middle)) {
        inside = middle;
      } else {
        outside = middle;
      }
    }
    return (inside + outside) / 2;
  }

  int total() {
    return Arrays.stream(counts).sum();
  }

  private double mean() {
    double sum = 0;
    for (int i = 0; i < counts.length; i++) {
      sum += counts[i] * share(i);
    }
    return sum / total();
  }

  private static double share(int halfPoints) {
    return halfPoints / 4.0;
  }
}
