package io.github.secateur.arena;

import java.util.Arrays;
import java.util.Locale;

/**
 * A mean payoff, or a difference of two, with a 95% interval.
 *
 * @param mean the mean over the deals
 * @param low the lower end of the interval; infinite where the deals tell nothing of the spread
 * @param high the upper end
 */
public record Estimate(double mean, double low, double high) {
  private static final double Z_95 = 1.959963984540054;
  // Student's t for 1 to 3 degrees of freedom, where the series below is too rough.
  private static final double[] FIRST_T_95 = {12.706, 4.303, 3.182};

  /** A mean with no interval. */
  static Estimate unbounded(double[] samples) {
    return new Estimate(meanOf(samples), Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
  }

  /**
   * Student's interval, from two samples or more. Samples that happen to agree would make that too
   * narrow. So it also leaves room for a result as far out as {@code least} or {@code most} that is
   * too rare to have come up yet, which is the rule of three.
   */
  static Estimate of(double[] samples, double least, double most) {
    int count = samples.length;
    double mean = meanOf(samples);
    double squares = Arrays.stream(samples).map(x -> (x - mean) * (x - mean)).sum();
    double margin = studentsT(count - 1) * Math.sqrt(squares / (count - 1) / count);
    double unseen = 1 - Math.pow(0.05, 1.0 / count);
    return new Estimate(
        mean,
        mean - Math.max(margin, unseen * (mean - least)),
        mean + Math.max(margin, unseen * (most - mean)));
  }

  private static double meanOf(double[] samples) {
    return Arrays.stream(samples).average().orElse(0);
  }

  /** By the Cornish-Fisher expansion, which is right to 0.4% from 4 degrees of freedom on. */
  private static double studentsT(double degrees) {
    if (degrees <= FIRST_T_95.length) {
      return FIRST_T_95[(int) degrees - 1];
    }
    return Z_95 + (2.37227 + (2.82250 + 2.55585 / degrees) / degrees) / degrees;
  }

  /** Such as {@code -4.52 (-5.10 to -3.94)}, with more digits for a narrow interval. */
  @Override
  public String toString() {
    return text(mean) + " (" + text(low) + " to " + text(high) + ")";
  }

  private String text(double value) {
    if (Double.isInfinite(value)) {
      return value > 0 ? "+inf" : "-inf";
    }
    double digits = high > low ? Math.ceil(1 - Math.log10(high - low)) : 0;
    return String.format(Locale.ROOT, "%." + (int) Math.max(2, Math.min(9, digits)) + "f", value);
  }
}
