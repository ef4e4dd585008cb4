package io.github.secateur.internal.game;

import io.github.secateur.Score;

/**
 * Scores as {@code long}s that compare and negate as the scores do.
 *
 * <p>A number is the bits of its magnitude, with its sign. That leaves room above infinity, where a
 * win is {@link #WIN} less its plies. Adding 1 gives the very next score, so any score has a null
 * window.
 */
public final class Scores {
  /** The greatest number. Only wins lie above it. */
  public static final long INFINITY = Double.doubleToRawLongBits(Double.POSITIVE_INFINITY);

  /** A win on the spot, with room below it for any distance that a game may state. */
  public static final long WIN = INFINITY + (1L << 40);

  /** Above every score: the end of an open window. */
  public static final long OPEN = WIN + 1;

  /** Longer than any line, and small enough for sums of plies to fit an int. */
  private static final int MANY_PLIES = 1 << 16;

  private Scores() {}

  public static long win(int plies) {
    return WIN - plies;
  }

  public static long of(double value) {
    long bits = Double.doubleToRawLongBits(value);
    long sign = bits >> 63;
    return ((bits & Long.MAX_VALUE) ^ sign) - sign;
  }

  /** The number, with a win as infinity. */
  public static double toDouble(long score) {
    double magnitude = Double.longBitsToDouble(Math.min(Math.abs(score), INFINITY));
    return score < 0 ? -magnitude : magnitude;
  }

  public static boolean isFinite(long score) {
    return Math.abs(score) < INFINITY;
  }

  public static boolean isDecisive(long score) {
    return Math.abs(score) > INFINITY;
  }

  public static boolean isWin(long score) {
    return score > INFINITY;
  }

  public static boolean isLoss(long score) {
    return score < -INFINITY;
  }

  /** Whether these bounds leave only one score, or only wins for one player. */
  public static boolean areDecided(long lower, long upper) {
    return lower >= upper || isWin(lower) || isLoss(upper);
  }

  public static int plies(long decisive) {
    return (int) Math.min(WIN - Math.abs(decisive), Integer.MAX_VALUE);
  }

  /**
   * Brings a win or a loss this many plies nearer, or further if that is negative. An open end
   * stays beyond any that can occur.
   */
  public static long sooner(long score, int plies) {
    long sign = score >> 63;
    long decisive = (INFINITY - Math.abs(score)) >> 63;
    return score + (((plies ^ sign) - sign) & decisive);
  }

  /** The most plies from {@code ply} at which a loss is still no better than {@code score}. */
  public static int longestLossAtMost(long score, int ply) {
    return (int) Math.max(0, Math.min(score, MANY_PLIES - WIN) + WIN - ply);
  }

  public static Score toScore(long score) {
    if (!isDecisive(score)) {
      return Score.of(toDouble(score));
    }
    return score > 0 ? Score.win(plies(score)) : Score.loss(plies(score));
  }
}
