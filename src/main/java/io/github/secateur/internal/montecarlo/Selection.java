package io.github.secateur.internal.montecarlo;

/** Chooses the child to go down to. Each method returns its index, or -1 if there is none. */
final class Selection {
  private final Tree tree;
  private final Dice dice;
  private final Tune tune;

  Selection(Tree tree, Dice dice, Tune tune) {
    this.tree = tree;
    this.dice = dice;
    this.tune = tune;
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
    float curiosity = 2 * log(tree.visits(node));
    int best = 0;
    double bestUrge = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < count; i++) {
      int child = Tree.child(block, i);
      double urge = worth * tree.mean(child) + (float) Math.sqrt(curiosity / tree.visits(child));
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
    float curiosity = (float) (tune.c * Math.sqrt(log(tree.visits(node) + 2)));
    float trust = (float) (tune.k + tune.kw * count);
    float prior = (float) tune.prior;
    int best = -1;
    float bestUrge = Float.NEGATIVE_INFINITY;
    for (int i = 0; i < count; i++) {
      int child = Tree.child(block, i);
      if (tree.isClosed(child)) {
        continue;
      }
      float visits = tree.visits(child);
      float own = visits * (float) ((tree.mean(child) - usual) * worth);
      float share = trust / (trust + tree.sharedCount(child));
      float blend =
          (own + share * tree.sharedSum(child))
              / (visits + share * tree.sharedCount(child) + 0.01f);
      float urge = blend + (curiosity + prior * tree.prior(child)) / (float) Math.sqrt(visits + 1);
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
    boolean wins = Values.isWin(tree.atLeast(child, side));
    return wins != Values.isWin(tree.atLeast(other, side))
        ? wins
        : tree.visits(child) > tree.visits(other);
  }

  /** The natural logarithm to within 0.01, read from a float's bits: the exact one is slow. */
  private static float log(long count) {
    int bits = Float.floatToRawIntBits((float) Math.max(count, 1));
    float fraction = (bits & 0x7F_FFFF) * 0x1p-23f;
    return 0.6931472f * ((bits >> 23) - 127 + fraction + 0.346f * fraction * (1 - fraction));
  }
}
