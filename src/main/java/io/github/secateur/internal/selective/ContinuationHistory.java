package io.github.secateur.internal.selective;

import io.github.secateur.internal.negamax.Frame;
import io.github.secateur.internal.negamax.MoveOrder;

/**
 * The history heuristic. It rates each move in general, as a reply to the move before, and as a
 * sequel to the mover's own last. A cutoff raises a rating, and lowers those of the moves tried in
 * vain.
 */
final class ContinuationHistory {
  /** The rank of a move that nothing is known of. */
  static final int NO_OPINION = MoveOrder.LEARNED_LIMIT / 2;

  /** The rank of the last move to cause a cutoff at the same ply. */
  static final int KILLER = MoveOrder.LEARNED_LIMIT - 1;

  private static final int SLOT_BITS = 15;
  private static final int LIMIT = 1 << 14;

  private final short[] credit = new short[1 << SLOT_BITS];

  /** From 0 to below {@link MoveOrder#LEARNED_LIMIT}. */
  int rank(Frame node, int move, int identityMask) {
    int identity = move & identityMask;
    int sum = 0;
    for (int back = 0; back < 3; back++) {
      sum += credit[slot(node, back, identity, identityMask)];
    }
    return identity == node.killer ? KILLER : NO_OPINION + sum;
  }

  /** Takes in that the last move taken from the frame's queue caused a cutoff. */
  void reward(Frame node, int depth, int identityMask) {
    int bonus = Math.min(LIMIT / 8, 150 * depth * depth);
    node.killer = node.move & identityMask;
    add(node, node.move, bonus, identityMask);
    for (int place = Math.min(node.order.firstUnsearched() - 1, 16) - 1; place >= 0; place--) {
      add(node, node.moves.get(node.order.indexAt(place)), -bonus, identityMask);
    }
  }

  private void add(Frame node, int move, int bonus, int identityMask) {
    for (int back = 0; back < 3; back++) {
      int slot = slot(node, back, move & identityMask, identityMask);
      // The nearer the limit, the less is added, so old opinions fade.
      credit[slot] += (short) (bonus - credit[slot] * Math.abs(bonus) / LIMIT);
    }
  }

  private static int slot(Frame node, int back, int identity, int identityMask) {
    Frame earlier =
        back == 0 ? null : back == 1 || node.parent == null ? node.parent : node.parent.parent;
    int context =
        (earlier == null ? 0 : earlier.move & identityMask) * 8 + 2 * back + (node.side >>> 31);
    return (context * 0x85EBCA6B + identity * 0x9E3779B1) >>> (Integer.SIZE - SLOT_BITS);
  }
}
