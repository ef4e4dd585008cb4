package io.github.secateur.internal.alphabeta;

import io.github.secateur.internal.game.KnownBounds;
import io.github.secateur.internal.game.Scores;

/**
 * Chooses the windows with which to close in on the root's value. Any choice gives the same value.
 * Null windows are the cheapest, as long as a table keeps what each one proved.
 */
final class Windows {
  // Values that lie close together can take many null windows; one wide window then ends it.
  // Points are usually whole numbers, and evaluations are finer.
  private static final int PROBES_FOR_POINTS = 24;
  private static final int PROBES_FOR_EVALUATIONS = 2;

  long alpha;
  long beta;

  private final long guess;
  private final int ends;
  private int probesLeft;

  private Windows(long guess, int ends, int probes) {
    this.guess = guess;
    this.ends = ends;
    this.probesLeft = probes;
  }

  /** One window, as wide as the bounds. */
  static Windows single() {
    return new Windows(0, KnownBounds.UNKNOWN, 0);
  }

  /** Windows for a search to {@code depth} of a game that lasts at most {@code ends} plies. */
  static Windows probing(long guess, int depth, int ends) {
    return depth >= ends
        ? new Windows(guess, ends, PROBES_FOR_POINTS)
        : new Windows(guess, KnownBounds.UNKNOWN, PROBES_FOR_EVALUATIONS);
  }

  /** Sets the next window, for a value known to lie from {@code lower} to {@code upper}. */
  void aim(long lower, long upper) {
    if (ends < KnownBounds.UNKNOWN && height(lower) < height(upper)) {
      // Bisect the distance to a win or a loss.
      int middle = (height(lower) + height(upper)) / 2;
      ask(justAbove(Math.min(middle, height(upper) - 1)), lower, upper);
    } else if (probesLeft > 0) {
      // MTD(f): the guess, then whichever bound has just passed it.
      probesLeft--;
      ask(guess, lower, upper);
    } else {
      alpha = lower;
      beta = upper;
    }
  }

  /** The null window that asks whether the value is at least {@code target}. */
  private void ask(long target, long lower, long upper) {
    beta = Math.max(lower + 1, Math.min(upper, target));
    alpha = beta - 1;
  }

  /** 0 for a number, up to {@link #ends} for a win on the next ply, and the negative for a loss. */
  private int height(long score) {
    return Scores.isDecisive(score)
        ? Long.signum(score) * Math.max(0, ends + 1 - Scores.plies(score))
        : 0;
  }

  private long justAbove(int height) {
    return height >= 0 ? Scores.WIN - (ends - height) : (ends + 1 + height) - Scores.WIN + 1;
  }
}
