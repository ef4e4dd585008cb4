package io.github.secateur.internal.run;

/** A depth in playouts: 30 for depth 1, and three times as many for each one more. */
public final class Effort {
  private static final int DEEPEST = 36; // More playouts would not fit in a long.

  private Effort() {}

  public static long playoutsFor(int depth) {
    long playouts = 10;
    for (int i = 0; i < Math.min(depth, DEEPEST); i++) {
      playouts *= 3;
    }
    return playouts;
  }

  /** The depth that these playouts complete, but at least 1. */
  public static int depthAfter(long playouts) {
    int depth = 1;
    while (depth < DEEPEST && playoutsFor(depth + 1) <= playouts) {
      depth++;
    }
    return depth;
  }
}
