package io.github.secateur.games;

/** Sets of cells, as the bits of a long. */
final class Bits {
  private Bits() {}

  /** The {@code liked} ones of {@code cells}, or all if there is none. It takes no branch. */
  static long prefer(long cells, long liked) {
    long both = cells & liked;
    return both | (cells & ~((both | -both) >> 63));
  }
}
