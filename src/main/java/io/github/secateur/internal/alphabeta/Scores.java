package io.github.secateur.internal.alphabeta;

import io.github.secateur.Score;

/**
 * Scores as {@code long}s that compare and negate as the scores do.
 *
 * <p>A number is the bits of its magnitude, with its sign. That leaves room above infinity, where a
 * win is {@link #WIN} less its plies. Adding 1 gives the very next score, so any score has a null
 * window.
 */
final class Scores {
  /** The greatest number. Only wins lie above it. */
  static final long INFINITY = Double.doubleToRawLongBits(Double.POSITIVE_INFINITY);

  /** A win on the spot. */
  static final long WIN = INFINITY + (1 << 16);

  /** Above every score: the end of an open window. */
  static final long OPEN = WIN + 1;

  private Scores() {}

  static long of(double value) {
    long bits = Double.doubleToRawLongBits(value);
    long sign = bits >> 63;
    return ((bits & Long.MAX_VALUE) ^ sign) - sign;
  }

  /** The number, with a win as infinity. */
  static double toDouble(long score) {
    double magnitude = Double.longBitsToDouble(Math.min(Math.abs(score), INFINITY));
    return score < 0 ? -magnitude : magnitude;
  }

  static boolean isFinite(long score) {
    return Math.abs(score) < INFINITY;
  }

  static boolean isDecisive(long score) {
    return Math.abs(score) > INFINITY;
  }

  static int plies(long decisive) {
    return (int) (WIN - Math.abs(decisive));
  }

  /** Brings a win or a loss this many plies nearer. An open end stays beyond any that can occur. */
  static long sooner(long score, int plies) {
    long sign = score >> 63;
    long decisive = (INFINITY - Math.abs(score)) >> 63;
    return score + (((plies ^ sign) - sign) & decisive);
  }

  /** The most plies from {@code ply} at which a loss is still no better than {@code score}. */
  static int longestLossAtMost(long score, int ply) {
    return (int) Math.max(0, Math.min(score, -INFINITY) + WIN - ply);
  }

  static Score toScore(long score) {
    if (!isDecisive(score)) {
      return Score.of(toDouble(score));
    }
    return score > 0 ? Score.win(plies(score)) : Score.loss(plies(score));
  }
}
