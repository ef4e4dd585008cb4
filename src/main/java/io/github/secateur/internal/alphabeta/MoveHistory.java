package io.github.secateur.internal.alphabeta;

import io.github.secateur.internal.negamax.Frame;
import io.github.secateur.internal.negamax.MoveOrder;
import io.github.secateur.internal.table.Hashes;

/** The killer and history heuristics: learns which moves cause cutoffs, where hints say little. */
final class MoveHistory {

  private static final int SLOT_BITS = 11;
  private static final int KILLER = MoveOrder.LEARNED_LIMIT - 1;

  private final int identityMask;
  private int[] credit = {};

  MoveHistory(int identityMask) {
    this.identityMask = identityMask;
  }

  /** Credits the move that just caused a cutoff with {@code depth} plies left. */
  void reward(Frame node, int depth) {
    if (credit.length == 0) {
      return; // So far the game's own hints have left nothing to learn.
    }
    node.killer = node.move & identityMask;
    int slot = slot(node, node.move);
    int weight = Math.min(depth, 32);
    credit[slot] += weight * weight;
    if (credit[slot] >= KILLER) {
      for (int i = 0; i < credit.length; i++) {
        credit[i] /= 2;
      }
    }
  }

  int rank(Frame node, int move) {
    if (credit.length == 0) {
      credit = new int[2 << SLOT_BITS];
    }
    return (move & identityMask) == node.killer ? KILLER : credit[slot(node, move)];
  }

  private int slot(Frame node, int move) {
    int hash = ((move & identityMask) * (int) (Hashes.GOLDEN >>> 32)) >>> (32 - SLOT_BITS);
    return hash << 1 | node.side >>> 31;
  }
}
