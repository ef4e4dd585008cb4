package io.github.secateur.internal.tuning;

import io.github.secateur.internal.learned.Formula;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** A weighted ridge regression that keeps sums, not samples. Its inputs may have any units. */
final class LeastSquares {
  // Weights are drawn towards 0 as if by this many samples, and by this share of all of them. That
  // tames a fit to few samples, and shares a weight among inputs that say the same.
  private static final double PRIOR_SAMPLES = 5;
  private static final double PRIOR_SHARE = 1e-4;
  // An input is not rare if it departs from its origin in one sample of this many.
  private static final double COMMON = 3;

  // Subtracted from all samples, since a large offset would drown the sums' last digits.
  private final double[] origin;
  // A sample's terms are the constant 1, then its inputs, then its target. For each two terms, this
  // has the sum of their products, as the lower half of a matrix.
  private final double[][] products;
  // For each term, how many samples had it other than 0.
  private final double[] departures;

  /** A fit to no samples yet. The origin should hold each input's usual value. */
  LeastSquares(double[] origin) {
    this.origin = origin;
    departures = new double[origin.length + 2];
    products = new double[departures.length][];
    Arrays.setAll(products, term -> new double[term + 1]);
  }

  void add(double[] inputs, double target, double importance) {
    double[] terms = new double[products.length];
    terms[0] = 1;
    for (int i = 0; i < inputs.length; i++) {
      terms[i + 1] = inputs[i] - origin[i];
    }
    terms[terms.length - 1] = target;
    // Most of a long list of inputs are at their origin, and add nothing.
    int[] departed = new int[terms.length];
    int count = 0;
    for (int term = 0; term < terms.length; term++) {
      if (terms[term] != 0) {
        departed[count++] = term;
        departures[term] += importance;
        double weighted = importance * terms[term];
        double[] row = products[term];
        for (int i = 0; i < count; i++) {
          row[departed[i]] += weighted * terms[departed[i]];
        }
      }
    }
  }

  /** Multiplies the importance of every sample so far by {@code factor}. */
  void fade(double factor) {
    for (int i = 0; i < products.length; i++) {
      departures[i] *= factor;
      for (int j = 0; j <= i; j++) {
        products[i][j] *= factor;
      }
    }
  }

  /**
   * The formula that fits best, or none if it is stopped. An input that never varied gets 0.
   *
   * @param prior draws every weight towards 0, as a share of all the samples
   * @param rarePrior the same, but as if by samples in which the input departs from its origin. So
   *     it holds back an input that seldom does, whose weight would otherwise be mostly luck.
   */
  Optional<Formula> solve(double prior, double rarePrior, BooleanSupplier stop) {
    double count = products[0][0];
    int[] terms = IntStream.range(0, products.length).filter(this::takesPart).toArray();
    // Cholesky's method, row by row. The target's row comes out as the forward substitution.
    double[][] lower = new double[terms.length][];
    for (int i = 0; i < terms.length; i++) {
      if (stop.getAsBoolean()) {
        return Optional.empty();
      }
      double[] sums = products[terms[i]];
      double[] row = new double[i + 1];
      for (int j = 0; j < i; j++) {
        row[j] = (sums[terms[j]] - dot(row, lower[j], j)) / lower[j][j];
      }
      double rarity = Math.max(0, count / departures[terms[i]] - COMMON);
      double ridge = PRIOR_SHARE + PRIOR_SAMPLES / count + prior + rarePrior * rarity;
      row[i] = Math.sqrt(sums[terms[i]] + ridge * spread(terms[i]) - dot(row, row, i));
      lower[i] = row;
    }
    double[] rest = lower[terms.length - 1];
    double[] solved = new double[products.length - 1];
    for (int i = terms.length - 2; i >= 0; i--) {
      solved[terms[i]] = rest[i] / lower[i][i];
      for (int j = 0; j < i; j++) {
        rest[j] -= lower[i][j] * solved[terms[i]];
      }
    }
    double[] weights = Arrays.copyOfRange(solved, 1, solved.length);
    return Optional.of(Formula.through(origin, solved[0], weights));
  }

  /** The constant and the target always do, and an input if it has varied. */
  private boolean takesPart(int term) {
    return term == 0
        || term == products.length - 1
        || spread(term) > Math.max(1e-9 * products[term][term], 1e-280);
  }

  /** The sum of a term's squared distances from its mean. */
  private double spread(int term) {
    return products[term][term] - products[term][0] / products[0][0] * products[term][0];
  }

  private static double dot(double[] left, double[] right, int length) {
    double sum = 0;
    for (int i = 0; i < length; i++) {
      sum += left[i] * right[i];
    }
    return sum;
  }
}
