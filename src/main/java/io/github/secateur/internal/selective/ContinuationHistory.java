package io.github.secateur.internal.selective;

import io.github.secateur.internal.negamax.Frame;
import io.github.secateur.internal.negamax.MoveOrder;
import org.jspecify.annotations.Nullable;

/**
 * The history heuristic. It rates each move in general, as a reply to the move before, and as a
 * sequel to the mover's own last. A cutoff raises a rating, and lowers those of the moves tried in
 * vain.
 */
final class ContinuationHistory {
  /** The rank of a move that nothing is known of. */
  static final int NO_OPINION = MoveOrder.LEARNED_LIMIT / 2;

  private static final int SLOT_BITS = 15;
  private static final int LIMIT = 1 << 14;
  private static final int MOST_MOVES_LOWERED = 16;

  private final short[] credit = new short[1 << SLOT_BITS];

  // The three contexts of the position in focus.
  private int general;
  private int reply;
  private int sequel;

  /** Makes {@link #rank} speak of this position. */
  void focus(Frame node, int identityMask) {
    Frame parent = node.parent;
    general = context(node, null, 0, identityMask);
    reply = context(node, parent, 1, identityMask);
    sequel = context(node, parent == null ? null : parent.parent, 2, identityMask);
  }

  int rank(int identity) {
    return NO_OPINION
        + credit[slot(general, identity)]
        + credit[slot(reply, identity)]
        + credit[slot(sequel, identity)];
  }

  /** Takes in that the last move taken from the frame's queue caused a cutoff. */
  void reward(Frame node, int depth, int identityMask) {
    focus(node, identityMask);
    int bonus = Math.min(LIMIT / 8, 150 * depth * depth);
    add(node.move & identityMask, bonus);
    int tried = Math.min(node.order.firstUnsearched() - 1, MOST_MOVES_LOWERED);
    for (int place = 0; place < tried; place++) {
      add(node.moves.get(node.order.indexAt(place)) & identityMask, -bonus);
    }
  }

  private void add(int identity, int bonus) {
    addAt(slot(general, identity), bonus);
    addAt(slot(reply, identity), bonus);
    addAt(slot(sequel, identity), bonus);
  }

  /** The nearer the limit, the less is added, so old opinions fade. */
  private void addAt(int slot, int bonus) {
    credit[slot] += (short) (bonus - credit[slot] * Math.abs(bonus) / LIMIT);
  }

  private static int context(Frame node, @Nullable Frame earlier, int kind, int identityMask) {
    int move = earlier == null ? 0 : earlier.move & identityMask;
    return (move * 8 + 2 * kind + (node.side >>> 31)) * 0x85EBCA6B;
  }

  private static int slot(int context, int identity) {
    return (context + identity * 0x9E3779B1) >>> (Integer.SIZE - SLOT_BITS);
  }
}
