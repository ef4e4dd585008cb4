package io.github.secateur.internal.montecarlo;

import io.github.secateur.Range;
import io.github.secateur.internal.game.Scores;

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
      long hope = Scores.sooner(tree.atMost(child, side), -1);
      tree.setClosed(
          child, side == 0 ? tree.isDecided(child) : hope <= secured || Scores.isLoss(hope));
    }
    return lower != oldLower || upper != oldUpper;
  }

  private long best(int block, int side, boolean ofUppers) {
    long best = -Scores.WIN;
    for (int i = 0, count = tree.children(block); i < count; i++) {
      best = Math.max(best, side * bound(Tree.child(block, i), ofUppers));
    }
    return side * best;
  }

  /** Minimax's own arithmetic in its own order, so that the result is the same to the last bit. */
  private long average(int block, boolean ofUppers) {
    long worst = Scores.WIN;
    long best = -Scores.WIN;
    double sum = 0;
    double total = 0;
    for (int i = 0, count = tree.children(block); i < count; i++) {
      int child = Tree.child(block, i);
      long value = bound(child, ofUppers);
      worst = Math.min(worst, value);
      best = Math.max(best, value);
      sum += tree.weight(child) * range.clamp(Scores.toDouble(value));
      total += tree.weight(child);
    }
    return Scores.isWin(worst)
        ? worst
        : Scores.isLoss(best) ? best : Scores.of(range.clamp(sum / total));
  }

  private long bound(int child, boolean isUpper) {
    return Scores.sooner(isUpper ? tree.upper(child) : tree.lower(child), -1);
  }
}
