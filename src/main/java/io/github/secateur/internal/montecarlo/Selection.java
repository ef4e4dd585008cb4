package io.github.secateur.internal.montecarlo;

import io.github.secateur.internal.game.Scores;

/** Chooses the child to go down to. Each method returns its index, or -1 if there is none. */
final class Selection {
  // The more moves a node has, the less it can afford to try each one, and the more it must go by
  // shared results. These count as at most TRUST_A_MOVE visits for each move that it has.
  private static final float CURIOSITY = 3.5f;
  private static final float TRUST_A_MOVE = 3.5f;
  private static final float PRIOR = 1.9f;

  private static final float[] INVERSE_ROOTS = new float[1024];

  static {
    for (int i = 0; i < INVERSE_ROOTS.length; i++) {
      INVERSE_ROOTS[i] = (float) (1 / Math.sqrt(i));
    }
  }

  private final Tree tree;
  private final Dice dice;

  Selection(Tree tree, Dice dice) {
    this.tree = tree;
    this.dice = dice;
  }

  /** UCB1, on results scaled from 0 to 1. Untried moves come first, from a random one on. */
  int byTextbook(int node, double width) {
    int block = tree.block(node);
    int count = tree.children(block);
    if (tree.visits(node) <= count + 1) {
      for (int i = 0, start = dice.below(count); i < count; i++) {
        int index = start + i < count ? start + i : start + i - count;
        if (tree.visits(Tree.child(block, index)) == 0) {
          return index;
        }
      }
    }
    double worth = tree.side(block) / width;
    float curiosity = (float) Math.sqrt(2 * log(tree.visits(node)));
    int best = 0;
    double bestUrge = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < count; i++) {
      int child = Tree.child(block, i);
      double urge = worth * tree.mean(child) + curiosity * inverseRoot(tree.visits(child));
      if (urge > bestUrge) {
        best = i;
        bestUrge = urge;
      }
    }
    return best;
  }

  /**
   * The open move that looks best. Its own results are blended with those of all playouts that had
   * it later on, which count for less as its own grow. Priors and curiosity fade likewise.
   */
  int byUrge(int node, double spread) {
    int block = tree.block(node);
    int count = tree.children(block);
    double worth = tree.side(block) / spread;
    double usual = tree.mean(node);
    float curiosity = CURIOSITY * (float) Math.sqrt(log(tree.visits(node) + 2) / count);
    float trust = TRUST_A_MOVE * count;
    int best = -1;
    float bestUrge = Float.NEGATIVE_INFINITY;
    for (int i = 0; i < count; i++) {
      int child = Tree.child(block, i);
      if (tree.isClosed(child)) {
        continue;
      }
      long visits = tree.visits(child);
      float ownWeight = visits * (trust + tree.sharedCount(child));
      float own = (float) ((tree.mean(child) - usual) * worth);
      float blend =
          (ownWeight * own + trust * tree.sharedSum(child))
              / (ownWeight + trust * tree.sharedCount(child));
      float urge = blend + (curiosity + PRIOR * tree.prior(child)) * inverseRoot(visits + 1);
      if (urge > bestUrge || best < 0) {
        best = i;
        bestUrge = urge;
      }
    }
    return best;
  }

  /** An open outcome of a chance node, each as likely as its weight says. */
  int byChance(int block) {
    int chosen = -1;
    double total = 0;
    for (int i = 0, count = tree.children(block); i < count; i++) {
      int child = Tree.child(block, i);
      if (!tree.isClosed(child)) {
        total += tree.weight(child);
        chosen = chosen < 0 || dice.fraction() * total < tree.weight(child) ? i : chosen;
      }
    }
    return chosen;
  }

  /** The best looking child whose value may yet lie on either side of a point in this window. */
  int toProve(int block, long alpha, long beta) {
    int side = tree.side(block);
    int best = -1;
    for (int i = 0, count = tree.children(block); i < count; i++) {
      int child = Tree.child(block, i);
      if (Math.max(alpha, tree.lower(child)) < Math.min(beta, tree.upper(child))
          && (best < 0 || looksBetter(child, Tree.child(block, best), side))) {
        best = i;
      }
    }
    return best;
  }

  private boolean looksBetter(int child, int other, int side) {
    boolean wins = Scores.isWin(tree.atLeast(child, side));
    return wins != Scores.isWin(tree.atLeast(other, side))
        ? wins
        : tree.visits(child) > tree.visits(other);
  }

  private static float inverseRoot(long count) {
    return count < INVERSE_ROOTS.length
        ? INVERSE_ROOTS[(int) count]
        : 1 / (float) Math.sqrt((float) count);
  }

  /** The natural logarithm to within 0.01, read from a float's bits: the exact one is slow. */
  private static float log(long count) {
    int bits = Float.floatToRawIntBits((float) Math.max(count, 1));
    float fraction = (bits & 0x7F_FFFF) * 0x1p-23f;
    return 0.6931472f * ((bits >> 23) - 127 + fraction + 0.346f * fraction * (1 - fraction));
  }
}
