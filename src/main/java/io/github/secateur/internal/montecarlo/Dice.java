package io.github.secateur.internal.montecarlo;

/** Quick random numbers that are the same on every runtime: the high bits of Knuth's generator. */
final class Dice {
  private long state;

  Dice(long seed) {
    state = seed;
  }

  /** From 0 up to {@code bound}, which is left out. */
  int below(int bound) {
    return (int) (((next() >>> 32) * bound) >>> 32);
  }

  /** From 0 up to 1, which is left out. */
  double fraction() {
    return (next() >>> 11) * 0x1p-53;
  }

  private long next() {
    state = state * 6364136223846793005L + 1442695040888963407L;
    return state;
  }
}
