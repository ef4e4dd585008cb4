package io.github.secateur.arena;

/**
 * A weighted linear regression that keeps sums, not samples. Inputs are centred and scaled before
 * it is solved, so their units make no difference.
 */
final class LeastSquares {
  // Weights are drawn towards 0 as if by this many samples, and by this share of all of them. That
  // tames a fit to few samples, and shares a weight among inputs that say the same.
  private static final double PRIOR_SAMPLES = 5;
  private static final double PRIOR_SHARE = 1e-4;

  private final int size;
  // The first sample, subtracted from all: a large offset would drown the sums' last digits.
  private final double[] origin;
  private final double[] sums;
  private final double[][] products;
  private final double[] productsWithTarget;
  private double count;
  private double targets;

  LeastSquares(int size) {
    this.size = size;
    origin = new double[size];
    sums = new double[size];
    productsWithTarget = new double[size];
    products = new double[size][];
    for (int i = 0; i < size; i++) {
      products[i] = new double[i + 1];
    }
  }

  void add(double[] inputs, double target, double importance) {
    if (count == 0) {
      System.arraycopy(inputs, 0, origin, 0, size);
    }
    count += importance;
    targets += importance * target;
    double[] shifted = new double[size];
    for (int i = 0; i < size; i++) {
      shifted[i] = inputs[i] - origin[i];
      double weighted = importance * shifted[i];
      if (weighted != 0) {
        sums[i] += weighted;
        productsWithTarget[i] += weighted * target;
        double[] row = products[i];
        for (int j = 0; j <= i; j++) {
          row[j] += weighted * shifted[j];
        }
      }
    }
  }

  /** Multiplies the importance of every sample so far by {@code factor}. */
  void fade(double factor) {
    count *= factor;
    targets *= factor;
    for (int i = 0; i < size; i++) {
      sums[i] *= factor;
      productsWithTarget[i] *= factor;
      for (int j = 0; j <= i; j++) {
        products[i][j] *= factor;
      }
    }
  }

  /** The weights that fit best. An input that never varied gets 0. */
  double[] weights() {
    double[] scales = new double[size];
    double[] weights = new double[size];
    double[][] correlations = new double[size][];
    for (int i = 0; i < size; i++) {
      boolean varies = count > 0 && spread(i, i) > Math.max(1e-9 * products[i][i], 1e-280);
      scales[i] = varies ? 1 / Math.sqrt(spread(i, i)) : 0;
      weights[i] = varies ? scales[i] * (productsWithTarget[i] - sums[i] / count * targets) : 0;
      correlations[i] = new double[i + 1];
      for (int j = 0; varies && j < i; j++) {
        correlations[i][j] = spread(i, j) * scales[i] * scales[j];
      }
      correlations[i][i] = varies ? 1 + PRIOR_SHARE + PRIOR_SAMPLES / count : 1;
    }
    solve(correlations, weights);
    for (int i = 0; i < size; i++) {
      weights[i] *= scales[i];
    }
    return weights;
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

  /** Cholesky's method, in place: {@code lower} is half a positive definite matrix. */
  private static void solve(double[][] lower, double[] vector) {
    for (int i = 0; i < vector.length; i++) {
      for (int j = 0; j <= i; j++) {
        double rest = lower[i][j] - dot(lower[i], lower[j], j);
        lower[i][j] = i == j ? Math.sqrt(rest) : rest / lower[j][j];
      }
      vector[i] = (vector[i] - dot(lower[i], vector, i)) / lower[i][i];
    }
    for (int i = vector.length - 1; i >= 0; i--) {
      vector[i] /= lower[i][i];
      for (int j = 0; j < i; j++) {
        vector[j] -= lower[i][j] * vector[i];
      }
    }
  }

  private static double dot(double[] left, double[] right, int length) {
    double sum = 0;
    for (int i = 0; i < length; i++) {
      sum += left[i] * right[i];
    }
    return sum;
  }
}
