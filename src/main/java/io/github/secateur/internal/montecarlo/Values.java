package io.github.secateur.internal.montecarlo;

import io.github.secateur.Score;

/**
 * A {@link Score} as a {@code long} in the same order, which negation turns round. Points keep
 * their bits, and wins lie beyond infinity.
 */
final class Values {
  private static final long INFINITY = Double.doubleToLongBits(Double.POSITIVE_INFINITY);

  /** The game has just been won: the highest value. */
  static final long WON = INFINITY + (1L << 40);

  private Values() {}

  static long win(int plies) {
    return WON - plies;
  }

  static long points(double points) {
    long size = Double.doubleToLongBits(Math.abs(points));
    return points < 0 ? -size : size;
  }

  static boolean isWin(long value) {
    return value > INFINITY;
  }

  static boolean isLoss(long value) {
    return value < -INFINITY;
  }

  /** Whether these bounds leave only one value, or only wins for one player. */
  static boolean decide(long lower, long upper) {
    return lower >= upper || isWin(lower) || isLoss(upper);
  }

  /** The points, or an infinity for a win or a loss. */
  static double number(long value) {
    double size = Double.longBitsToDouble(Math.min(Math.abs(value), INFINITY));
    return value < 0 ? -size : size;
  }

  /** The same value as seen from {@code plies} earlier, or from later if that is negative. */
  static long earlier(long value, int plies) {
    return isWin(value) ? value - plies : isLoss(value) ? value + plies : value;
  }

  static Score score(long value) {
    int plies = (int) Math.min(WON - Math.abs(value), Integer.MAX_VALUE);
    return isWin(value)
        ? Score.win(plies)
        : isLoss(value) ? Score.loss(plies) : Score.of(number(value));
  }
}
