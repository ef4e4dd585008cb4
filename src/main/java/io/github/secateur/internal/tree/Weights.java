package io.github.secateur.internal.tree;

import io.github.secateur.Score;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;

/** The rule for the weights of a tree's chance node: whole ratios, or shares that add up to 1. */
public final class Weights {
  private static final double FLOATING_POINT_ERROR = 1e-9;

  private Weights() {}

  /** Returns {@code weights} if they follow the rule. Percentages may not be ratios. */
  public static double[] checked(double[] weights, boolean mayBeRatios) {
    for (double weight : weights) {
      if (!Double.isFinite(weight) || weight <= 0) {
        throw new IllegalArgumentException(
            "a weight must be above 0 and finite, not "
                + weight
                + ": leave out what cannot happen");
      }
    }
    if (!(mayBeRatios && areWhole(weights)) && !addUpToOne(weights)) {
      BigDecimal total =
          BigDecimal.valueOf(Math.min(Double.MAX_VALUE, Arrays.stream(weights).sum()));
      throw new IllegalArgumentException(
          "the weights add up to "
              + Score.of(total.round(new MathContext(10)).doubleValue())
              + ": make them add up to 1 (100%), or make them all whole numbers");
    }
    return weights;
  }

  /** Doubles a game's weights until they follow the rule. Doubling causes no rounding error. */
  static double[] scaled(double[] weights) {
    double[] scaled = weights.clone();
    boolean shares = addUpToOne(weights);
    while (!shares && !areWhole(scaled)) {
      Arrays.setAll(scaled, i -> 2 * scaled[i]);
    }
    return checked(scaled, true);
  }

  private static boolean areWhole(double[] weights) {
    return Arrays.stream(weights).allMatch(weight -> weight == Math.rint(weight));
  }

  static boolean addUpToOne(double[] weights) {
    double error = Math.abs(Arrays.stream(weights).sum() - 1);
    return error < FLOATING_POINT_ERROR
        || (Double.isFinite(error)
            && error + FLOATING_POINT_ERROR < Arrays.stream(weights).map(Weights::rounding).sum());
  }

  /** How much may have been rounded away: 0.33 can be a third, but 0.3 is taken as it stands. */
  private static double rounding(double weight) {
    int decimals = BigDecimal.valueOf(weight).stripTrailingZeros().scale();
    return decimals < 2 ? 0 : 0.5 * Math.pow(10, -decimals);
  }
}
