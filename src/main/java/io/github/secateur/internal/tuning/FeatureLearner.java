package io.github.secateur.internal.tuning;

import io.github.secateur.internal.learned.Formula;
import io.github.secateur.internal.learned.Model;
import io.github.secateur.internal.tuning.Episode.Sample;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Learns features alone, by least squares, which needs no learning rate and makes the most of few
 * games. With tanh, each round is one step of Newton's method.
 *
 * <p>What it fits is the change from the weights that it started with, so those stay where the
 * games say little.
 */
final class FeatureLearner<S> implements Learner<S> {
  // How much a round still counts one round later, when the players are better.
  private static final double MEMORY = 0.6;
  // A rare feature's weight is drawn towards its start as if by this many games that all have it.
  private static final double PRIOR_GAMES = 5;
  // The share of the starting weights' own games that still counts for them.
  private static final double TRUST = 0.1;
  private static final int DIGITS = 5;
  private static final int SAMPLES_FOR_MEDIANS = 101;

  private final Link link;
  private final BooleanSupplier stop;
  private final Model<S> start;
  private Model<S> latest;
  private @Nullable LeastSquares fit;
  private double[] medians = {};
  private double games;

  FeatureLearner(Model<S> start, Link link, BooleanSupplier stop) {
    this.start = start;
    this.link = link;
    this.stop = stop;
    latest = start;
  }

  /** The player stays the same for a whole round. */
  @Override
  public int batchPlies() {
    return Integer.MAX_VALUE;
  }

  @Override
  public void learn(List<Sample> samples, int games) {
    this.games += games;
    for (Sample sample : samples) {
      if (stop.getAsBoolean()) {
        return;
      }
      if (fit == null) {
        medians = medians(samples);
        fit = new LeastSquares(medians);
      }
      double sum = latest.formula().sum(sample.features);
      double wanted = sum + link.correction(sum, sample.target);
      fit.add(sample.features, wanted - start.formula().sum(sample.features), link.slope(sum));
    }
  }

  private static double[] medians(List<Sample> samples) {
    double[] medians = new double[samples.get(0).features.length];
    double[] values = new double[SAMPLES_FOR_MEDIANS];
    for (int feature = 0; feature < medians.length; feature++) {
      for (int i = 0; i < values.length; i++) {
        values[i] = samples.get(i * samples.size() / values.length).features[feature];
      }
      Arrays.sort(values);
      medians[feature] = values[values.length / 2];
    }
    return medians;
  }

  @Override
  public Model<S> player() {
    return latest;
  }

  @Override
  public Model<S> endRound() {
    if (fit != null) {
      fit.solve(TRUST * start.games() / games, PRIOR_GAMES / games, stop)
          .ifPresent(change -> latest = start.with(rounded(start.formula().plus(change)), null));
      fit.fade(MEMORY);
      games *= MEMORY;
    }
    return latest;
  }

  /** Short weights make the printed code easy to read. */
  private Formula rounded(Formula exact) {
    double[] weights = new double[medians.length];
    Arrays.setAll(weights, i -> round(exact.weight(i), DIGITS));
    // A large constant cancels a feature's large offset, and needs more digits to do so.
    double constant = Formula.through(medians, exact.sum(medians), weights).constant();
    return new Formula(round(constant, DIGITS + (int) Math.log10(1 + Math.abs(constant))), weights);
  }

  private static double round(double value, int digits) {
    return new BigDecimal(value).round(new MathContext(digits)).doubleValue();
  }
}
