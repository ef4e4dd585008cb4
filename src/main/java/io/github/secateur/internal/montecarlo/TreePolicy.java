package io.github.secateur.internal.montecarlo;

import io.github.secateur.MoveList;
import io.github.secateur.internal.run.SeededRandom;

/**
 * Which child a playout goes down to, and the statistics that decide it. This class is the
 * textbook's UCT, and {@link RavePolicy} is the default.
 */
class TreePolicy {
  private static final float[] INVERSE_ROOTS = new float[1024];

  static {
    for (int i = 0; i < INVERSE_ROOTS.length; i++) {
      INVERSE_ROOTS[i] = (float) (1 / Math.sqrt(i));
    }
  }

  final Walk walk;
  final Tree tree;
  final SeededRandom random;
  final Spread spread = new Spread();

  TreePolicy(Walk walk, SeededRandom random) {
    this.walk = walk;
    this.tree = walk.tree;
    this.random = random;
  }

  /** Starts the new children of a player's node off. The walk is at that node. */
  void setPriors(int node, MoveList moves) {}

  /** The child to go down to, or {@link Tree#NONE} if all are closed. */
  final int select(int node) {
    return tree.side(node) == 0 ? selectOutcome(node) : selectMove(node);
  }

  /** An open outcome of a chance node, each as likely as its weight says. */
  private int selectOutcome(int node) {
    int chosen = Tree.NONE;
    double total = 0;
    for (int child = tree.firstChild(node), end = tree.end(node); child < end; child++) {
      if (!tree.isClosed(child)) {
        total += tree.weight(child);
        if (chosen == Tree.NONE || random.nextDouble() * total < tree.weight(child)) {
          chosen = child;
        }
      }
    }
    return chosen;
  }

  /** UCB1, on results scaled from 0 to 1. Untried moves come first, from a random one on. */
  int selectMove(int node) {
    int first = tree.firstChild(node);
    int count = tree.children(node);
    if (tree.visits(node) <= count + 1) {
      for (int i = 0, start = random.nextInt(count); i < count; i++) {
        int child = first + (start + i < count ? start + i : start + i - count);
        if (tree.visits(child) == 0) {
          return child;
        }
      }
    }
    double perPoint = tree.side(node) / spread.width();
    double exploration = Math.sqrt(2 * log(tree.visits(node)));
    int best = first;
    double bestUcb = Double.NEGATIVE_INFINITY;
    for (int child = first; child < first + count; child++) {
      double ucb = perPoint * tree.mean(child) + exploration * inverseRoot(tree.visits(child));
      if (ucb > bestUcb) {
        best = child;
        bestUcb = ucb;
      }
    }
    return best;
  }

  /**
   * Counts a playout in the nodes of the walk's path.
   *
   * @param depth the ply at which it left the tree
   * @param slots the {@link Mast} slots of its moves, of which there are {@code plies}
   */
  void backUp(int depth, int[] slots, int plies, double result) {
    spread.add(result);
    for (int ply = depth; ply >= 0; ply--) {
      tree.visit(walk.path[ply], result);
    }
  }

  static float inverseRoot(long count) {
    return count < INVERSE_ROOTS.length
        ? INVERSE_ROOTS[(int) count]
        : 1 / (float) Math.sqrt((float) count);
  }

  /** The natural logarithm to within 0.01, read from a float's bits: the exact one is slow. */
  static float log(long count) {
    int bits = Float.floatToRawIntBits((float) Math.max(count, 1));
    float fraction = (bits & 0x7F_FFFF) * 0x1p-23f;
    return 0.6931472f * ((bits >> 23) - 127 + fraction + 0.346f * fraction * (1 - fraction));
  }
}
