package io.github.secateur.internal.selective;

/**
 * By how much each move has lately raised the mover's evaluation. So moves are ordered by the
 * evaluator, with no evaluation made for the purpose.
 */
final class Gains {
  private static final int SLOT_BITS = 12;

  // A gain counts against the usual size of one, so that the evaluator's scale makes no difference.
  private static final int RANK_OF_USUAL_GAIN = 8000;
  private static final int SIZE_MEMORY = 1024;
  private static final int LARGEST_USUAL_SIZES = 4;

  // A great loss tells more of the position than of the move, so it counts for little.
  private static final int LEAST_RANK = -2 * RANK_OF_USUAL_GAIN;
  private static final int MOST_RANK = 16 * RANK_OF_USUAL_GAIN;
  private static final int RANK_MEMORY = 4;

  /** For each slot: the move that it was last used for, then MAX's rank and MIN's. */
  private final int[] slots = new int[3 << SLOT_BITS];

  private double usualSize;

  /** What to add to the move's rank in a {@link ContinuationHistory}. */
  int rank(int identity, int side) {
    int at = slotOf(identity);
    return slots[at] == identity ? slots[at + 1 + (side >>> 31)] : 0;
  }

  void record(int identity, int side, double gain) {
    double size = Math.abs(gain);
    if (usualSize > 0) {
      usualSize += (Math.min(size, LARGEST_USUAL_SIZES * usualSize) - usualSize) / SIZE_MEMORY;
    } else if (Double.isFinite(size)) {
      usualSize = size;
    }
    int rank = size > 0 ? (int) (gain / usualSize * RANK_OF_USUAL_GAIN) : 0;
    rank = Math.max(LEAST_RANK, Math.min(MOST_RANK, rank));
    int at = slotOf(identity);
    if (slots[at] != identity) {
      slots[at] = identity;
      slots[at + 1] = 0;
      slots[at + 2] = 0;
    }
    at += 1 + (side >>> 31);
    slots[at] += slots[at] == 0 ? rank : (rank - slots[at]) / RANK_MEMORY;
  }

  private static int slotOf(int identity) {
    return 3 * ((identity * 0x9E3779B1) >>> (Integer.SIZE - SLOT_BITS));
  }
}
