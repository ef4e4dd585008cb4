package io.github.secateur.internal.selective;

/**
 * By how much each move raised the mover's evaluation, the last time that was seen. So moves are
 * ordered by the evaluator, with no evaluation made for the purpose.
 */
final class Gains {
  private static final int SLOT_BITS = 12;
  private static final double MEMORY = 1024;

  // A gain counts against the usual size of one, so that the evaluator's scale makes no difference.
  private static final int RANK_OF_USUAL_GAIN = 8000;
  private static final int MOST_RANK = 16 * RANK_OF_USUAL_GAIN;

  private final int[] ranks = new int[1 << SLOT_BITS];
  private double usualSize;

  /** What to add to the move's rank in a {@link ContinuationHistory}. */
  int rank(int identity, int side) {
    return ranks[slot(identity, side)];
  }

  void record(int identity, int side, double gain) {
    double size = Math.abs(gain);
    if (Double.isFinite(size)) {
      usualSize += usualSize == 0 ? size : (size - usualSize) / MEMORY;
    }
    double rank = size > 0 ? gain / usualSize * RANK_OF_USUAL_GAIN : 0;
    ranks[slot(identity, side)] = (int) Math.max(-MOST_RANK, Math.min(MOST_RANK, rank));
  }

  private static int slot(int identity, int side) {
    return ((2 * identity + (side >>> 31)) * 0x9E3779B1) >>> (Integer.SIZE - SLOT_BITS);
  }
}
