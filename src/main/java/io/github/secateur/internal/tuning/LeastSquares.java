package io.github.secateur.internal.tuning;

import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * A weighted ridge regression that keeps sums, not samples. Inputs are centred and scaled before it
 * is solved, so their units make no difference.
 */
final class LeastSquares {
  // Weights are drawn towards 0 as if by this many samples, and by this share of all of them. That
  // tames a fit to few samples, and shares a weight among inputs that say the same.
  private static final double PRIOR_SAMPLES = 5;
  private static final double PRIOR_SHARE = 1e-4;
  // An input is not rare if it departs from its origin in one sample of this many.
  private static final double COMMON = 3;

  private final int size;
  // Subtracted from all samples, since a large offset would drown the sums' last digits.
  private final double[] origin;
  // How many samples differed from the origin, in each input.
  private final double[] departures;
  private final double[] sums;
  private final double[][] products;
  private final double[] productsWithTarget;
  private double count;
  private double targets;

  /** A fit to no samples yet. The origin should hold each input's usual value. */
  LeastSquares(double[] origin) {
    this.origin = origin;
    size = origin.length;
    departures = new double[size];
    sums = new double[size];
    productsWithTarget = new double[size];
    products = new double[size][];
    for (int i = 0; i < size; i++) {
      products[i] = new double[i + 1];
    }
  }

  void add(double[] inputs, double target, double importance) {
    count += importance;
    targets += importance * target;
    // Most of a long list of inputs are at their origin, and add nothing.
    int[] places = new int[size];
    double[] shifted = new double[size];
    int departed = 0;
    for (int i = 0; i < size; i++) {
      if (inputs[i] != origin[i]) {
        places[departed] = i;
        shifted[departed] = inputs[i] - origin[i];
        double weighted = importance * shifted[departed++];
        departures[i] += importance;
        sums[i] += weighted;
        productsWithTarget[i] += weighted * target;
        double[] row = products[i];
        for (int j = 0; j < departed; j++) {
          row[places[j]] += weighted * shifted[j];
        }
      }
    }
  }

  /** Multiplies the importance of every sample so far by {@code factor}. */
  void fade(double factor) {
    count *= factor;
    targets *= factor;
    for (int i = 0; i < size; i++) {
      departures[i] *= factor;
      sums[i] *= factor;
      productsWithTarget[i] *= factor;
      for (int j = 0; j <= i; j++) {
        products[i][j] *= factor;
      }
    }
  }

  /**
   * The weights that fit best, or none if it is stopped. An input that never varied gets 0.
   *
   * @param prior draws every weight towards 0, as a share of all the samples
   * @param rarePrior the same, but as if by samples in which the input departs from its origin. So
   *     it holds back an input that seldom does, whose weight would otherwise be mostly luck.
   */
  Optional<double[]> weights(double prior, double rarePrior, BooleanSupplier stop) {
    double[] scales = new double[size];
    double[] weights = new double[size];
    // The correlations, which Cholesky's method factors row by row.
    double[][] lower = new double[size][];
    for (int i = 0; i < size; i++) {
      if (stop.getAsBoolean()) {
        return Optional.empty();
      }
      lower[i] = new double[i + 1];
      double[] row = lower[i];
      row[i] = 1;
      if (count > 0 && spread(i, i) > Math.max(1e-9 * products[i][i], 1e-280)) {
        scales[i] = 1 / Math.sqrt(spread(i, i));
        for (int j = 0; j < i; j++) {
          if (scales[j] != 0) {
            row[j] = (spread(i, j) * scales[i] * scales[j] - dot(row, lower[j], j)) / lower[j][j];
          }
        }
        double rarity = Math.max(0, count / departures[i] - COMMON);
        double ridge = PRIOR_SHARE + PRIOR_SAMPLES / count + prior + rarePrior * rarity;
        row[i] = Math.sqrt(1 + ridge - dot(row, row, i));
        double withTarget = scales[i] * (productsWithTarget[i] - sums[i] / count * targets);
        weights[i] = (withTarget - dot(row, weights, i)) / row[i];
      }
    }
    for (int i = size - 1; i >= 0; i--) {
      weights[i] /= lower[i][i];
      for (int j = 0; j < i; j++) {
        weights[j] -= lower[i][j] * weights[i];
      }
      weights[i] *= scales[i];
    }
    return Optional.of(weights);
  }

  /** The constant that fits best beside these weights. */
  double constant(double[] weights) {
    if (count == 0) {
      return 0;
    }
    double constant = targets / count;
    for (int i = 0; i < size; i++) {
      constant -= weights[i] * (origin[i] + sums[i] / count);
    }
    return constant;
  }

  private double spread(int i, int j) {
    return products[i][j] - sums[i] / count * sums[j];
  }

  private static double dot(double[] left, double[] right, int length) {
    double sum = 0;
    for (int i = 0; i < length; i++) {
      sum += left[i] * right[i];
    }
    return sum;
  }
}
