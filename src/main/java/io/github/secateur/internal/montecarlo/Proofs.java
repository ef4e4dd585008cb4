package io.github.secateur.internal.montecarlo;

import io.github.secateur.Range;

/**
 * Backs up what is certain. Each node's value lies between two bounds, and minimax over the
 * children's bounds gives the parent's, since minimax never falls when one of its inputs rises.
 */
final class Proofs {
  private final Tree tree;
  private final Range range;

  Proofs(Tree tree, Range range) {
    this.tree = tree;
    this.range = range;
  }

  /** Narrows a node's bounds by its children's, and closes children. Says if the bounds moved. */
  boolean update(int node) {
    int block = tree.block(node);
    int side = tree.side(block);
    long oldLower = tree.lower(node);
    long oldUpper = tree.upper(node);
    long lower = Math.max(oldLower, side == 0 ? average(block, false) : best(block, side, false));
    long upper = Math.min(oldUpper, side == 0 ? average(block, true) : best(block, side, true));
    tree.setBounds(block, lower, upper);
    long secured = side > 0 ? lower : -upper;
    for (int i = 0, count = tree.children(block); i < count; i++) {
      int child = Tree.child(block, i);
      long hope = Values.earlier(tree.atMost(child, side), 1);
      tree.setClosed(
          child, side == 0 ? tree.isDecided(child) : hope <= secured || Values.isLoss(hope));
    }
    return lower != oldLower || upper != oldUpper;
  }

  private long best(int block, int side, boolean ofUppers) {
    long best = -Values.WON;
    for (int i = 0, count = tree.children(block); i < count; i++) {
      best = Math.max(best, side * bound(Tree.child(block, i), ofUppers));
    }
    return side * best;
  }

  /** Minimax's own arithmetic in its own order, so that the result is the same to the last bit. */
  private long average(int block, boolean ofUppers) {
    long worst = Values.WON;
    long best = -Values.WON;
    double sum = 0;
    double total = 0;
    for (int i = 0, count = tree.children(block); i < count; i++) {
      int child = Tree.child(block, i);
      long value = bound(child, ofUppers);
      worst = Math.min(worst, value);
      best = Math.max(best, value);
      sum += tree.weight(child) * range.clamp(Values.number(value));
      total += tree.weight(child);
    }
    return Values.isWin(worst)
        ? worst
        : Values.isLoss(best) ? best : Values.points(range.clamp(sum / total));
  }

  private long bound(int child, boolean isUpper) {
    return Values.earlier(isUpper ? tree.upper(child) : tree.lower(child), 1);
  }
}
