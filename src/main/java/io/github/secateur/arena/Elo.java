package io.github.secateur.arena;

import java.util.Locale;

/**
 * How much stronger one player is than another, with a 95% interval. 100 Elo is a score of 64%, and
 * a score of 100% is infinite.
 *
 * @param estimate what the score suggests
 * @param low the lower end of the interval: if above 0, the player is very likely the stronger
 * @param high the upper end
 */
public record Elo(double estimate, double low, double high) {
  /** The share of the points, from 0 to 1, that a lead of {@code elo} is expected to take. */
  static double toScore(double elo) {
    return 1 / (1 + Math.pow(10, -elo / 400));
  }

  static double ofScore(double score) {
    return 400 * Math.log10(score / (1 - score));
  }

  /** Such as {@code +53 Elo (+8 to +99)}. */
  @Override
  public String toString() {
    return signed(estimate) + " Elo (" + signed(low) + " to " + signed(high) + ")";
  }

  private static String signed(double elo) {
    if (Double.isInfinite(elo)) {
      return elo > 0 ? "+inf" : "-inf";
    }
    return String.format(Locale.ROOT, "%+d", Math.round(elo));
  }
}
