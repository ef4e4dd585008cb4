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
  private double games;

  FeatureLearner(Model<S> start, Link link, BooleanSupplier stop) {
    this.start = start;
    this.link = link;
    this.stop = stop;
    latest = start;
  }

  @Override
  public void learn(List<Sample> samples, int games) {
    this.games += games;
    for (Sample sample : samples) {
      if (stop.getAsBoolean()) {
        return;
      }
      if (fit == null) {
        fit = new LeastSquares(medians(samples));
      }
      double sum = latest.formula().sum(sample.features);
      double slope = link.slope(sum);
      double wanted = sum + (sample.target - link.prediction(sum)) / slope;
      double change = wanted - start.formula().sum(sample.features);
      fit.add(sample.features, change, slope * link.unit());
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
      LeastSquares solved = fit;
      solved
          .weights(TRUST * start.games() / games, PRIOR_GAMES / games, stop)
          .ifPresent(changes -> latest = start.with(rounded(solved, changes), null));
      solved.fade(MEMORY);
      games *= MEMORY;
    }
    return latest;
  }

  /** Short weights make the printed code easy to read. */
  private Formula rounded(LeastSquares solved, double[] changes) {
    double[] weights = new double[changes.length];
    for (int i = 0; i < weights.length; i++) {
      weights[i] = round(start.formula().weight(i) + changes[i], DIGITS);
      changes[i] = weights[i] - start.formula().weight(i);
    }
    // A large constant cancels a feature's large offset, and needs more digits to do so.
    double exact = start.constant() + solved.constant(changes);
    return new Formula(round(exact, DIGITS + (int) Math.log10(1 + Math.abs(exact))), weights);
  }

  private static double round(double value, int digits) {
    return new BigDecimal(value).round(new MathContext(digits)).doubleValue();
  }
}
