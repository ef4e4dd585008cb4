package io.github.secateur.internal.alphabeta;

/** By how much each move raised the mover's evaluation, the last time that was seen. */
final class Gains {
  private static final int SLOT_BITS = 12;
  private static final int MOST_USUAL_GAINS = 16;
  private static final double MEMORY = 1024;

  // As multiples of the usual size of a gain, so that the evaluator's scale makes no difference.
  private final float[] gains = new float[1 << SLOT_BITS];
  private double usualSize;

  float of(int identity, int side) {
    return gains[slot(identity, side)];
  }

  void record(int identity, int side, double gain) {
    double size = Math.abs(gain);
    if (Double.isFinite(size)) {
      usualSize += usualSize == 0 ? size : (size - usualSize) / MEMORY;
    }
    double multiple = size > 0 ? gain / usualSize : 0;
    gains[slot(identity, side)] =
        (float) Math.max(-MOST_USUAL_GAINS, Math.min(MOST_USUAL_GAINS, multiple));
  }

  private static int slot(int identity, int side) {
    return ((2 * identity + (side >>> 31)) * 0x9E3779B1) >>> (Integer.SIZE - SLOT_BITS);
  }
}
