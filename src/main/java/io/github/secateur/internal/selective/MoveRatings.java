package io.github.secateur.internal.selective;

import io.github.secateur.internal.negamax.Frame;
import io.github.secateur.internal.negamax.MoveOrder;

/**
 * Ranks the moves that the game has no opinion of, by two things that it learns of each: how often
 * it causes a cutoff (the history heuristic), and its <em>gain</em>, by how much it has lately
 * raised the mover's evaluation. So the evaluator orders moves, with no evaluation made for that.
 */
final class MoveRatings {
  /** The rank of a move that nothing is known of. */
  static final int NO_OPINION = MoveOrder.LEARNED_LIMIT / 2;

  private static final int SLOT_BITS = 13;
  private static final int MOST_HISTORY = 1 << 15;
  private static final int MOST_MOVES_LOWERED = 16;

  // A gain counts against the usual size of one, so that the evaluator's scale makes no difference.
  private static final int USUAL_GAIN = 8000;
  private static final int SIZE_MEMORY = 1024;
  private static final int LARGEST_USUAL_SIZES = 4;

  // A great loss tells more of the position than of the move, so it counts for little.
  private static final int LEAST_GAIN = -2 * USUAL_GAIN;
  private static final int MOST_GAIN = 16 * USUAL_GAIN;
  private static final int GAIN_MEMORY = 4;

  /** Among so many moves, one that would gain much for the opponent is worth taking from them. */
  private static final int MANY_MOVES = 24;

  // MAX's and MIN's ratings of a move lie side by side.
  private final int[] history = new int[2 << SLOT_BITS];
  private final int[] gains = new int[2 << SLOT_BITS];

  private final int identityMask;
  private double usualSize;

  MoveRatings(int identityMask) {
    this.identityMask = identityMask;
  }

  int rank(Frame node, int move) {
    int slot = slot(node, move);
    int opponentsGain = node.moves.size() >= MANY_MOVES ? gains[slot ^ 1] : 0;
    return NO_OPINION + history[slot] + gains[slot] + opponentsGain;
  }

  /** Rewards the last move taken from the frame's queue, and lowers those tried in vain. */
  void recordCutoff(Frame node, int depth) {
    int bonus = Math.min(MOST_HISTORY / 8, 300 * depth * depth);
    addHistory(slot(node, node.move), bonus);
    int tried = Math.min(node.order.firstUnsearched() - 1, MOST_MOVES_LOWERED);
    for (int place = 0; place < tried; place++) {
      addHistory(slot(node, node.moves.get(node.order.indexAt(place))), -bonus);
    }
  }

  /** The nearer the limit, the less is added, so old opinions fade. */
  private void addHistory(int slot, int bonus) {
    history[slot] += bonus - history[slot] * Math.abs(bonus) / MOST_HISTORY;
  }

  /** Takes in what the move being searched has gained, which is infinite if it has won. */
  void recordGain(Frame node, double gain) {
    double size = Math.abs(gain);
    if (Double.isFinite(size)) {
      double step = (Math.min(size, LARGEST_USUAL_SIZES * usualSize) - usualSize) / SIZE_MEMORY;
      usualSize += usualSize == 0 ? size : step;
    }
    int rating = size > 0 ? (int) (gain / usualSize * USUAL_GAIN) : 0;
    rating = Math.max(LEAST_GAIN, Math.min(MOST_GAIN, rating));
    int slot = slot(node, node.move);
    gains[slot] += gains[slot] == 0 ? rating : (rating - gains[slot]) / GAIN_MEMORY;
  }

  private int slot(Frame node, int move) {
    int hash = ((move & identityMask) * 0x9E3779B1) >>> (Integer.SIZE - SLOT_BITS);
    return hash << 1 | node.side >>> 31;
  }
}
