package io.github.secateur.internal.montecarlo;

import io.github.secateur.MoveList;
import io.github.secateur.internal.game.Scores;
import io.github.secateur.internal.run.SeededRandom;

/**
 * Which child a playout goes down to, and the statistics that decide it: UCB with RAVE and priors,
 * or for the textbook plain UCB1.
 *
 * <p>Results are measured as advantages: by how many standard deviations they beat the parent's
 * mean, for the mover.
 */
final class TreePolicy {
  /** The UCB constant. It is divided by the root of the number of moves, to narrow wide nodes. */
  private static final float EXPLORATION = 3.5f;

  /**
   * The same for RAVE's results. It leads to the moves that no playout has had at any ply, and
   * applies in full once a node has had as many visits as it has moves.
   */
  private static final float RAVE_EXPLORATION = 1;

  /** RAVE counts as at most this many visits for each move that the node has. */
  private static final float RAVE_VISITS_A_MOVE = 3.5f;

  /**
   * How much a RAVE result lessens the need to explore, in visits, for each move that the node has.
   * A wide node cannot afford to try every move that RAVE has already judged. Where the game has
   * promises, they narrow the node already, and a low one would keep a move from being tried.
   */
  private static final float RAVE_EVIDENCE_A_MOVE = 0.006f;

  /** A new move's MAST value counts as this many RAVE results. */
  private static final int MAST_RESULTS = 8;

  private static final float PRIOR_WEIGHT = 1.9f;

  /** The prior of the move that the playout rule picks. A promise gives from -1 to 0. */
  private static final float RULE_PRIOR = 1;

  /** The random part of a prior, so that the order of a game's list never decides among moves. */
  private static final float PRIOR_NOISE = 1f / 64;

  /** A choice is repeated once for each so many visits that the child has had. */
  private static final int VISITS_A_REPEAT = 16;

  /** Past this many visits for each move, a node updates RAVE for ever fewer of its playouts. */
  private static final long RAVE_IN_FULL = 32;

  /** One freak result must not outweigh all the others. */
  private static final float LARGEST_ADVANTAGE = 4;

  private static final int INDEX_BITS = 25;
  private static final long NO_BEST = (long) Integer.MIN_VALUE << INDEX_BITS;

  private static final float[] INVERSE_ROOTS = new float[1024];

  static {
    for (int i = 0; i < INVERSE_ROOTS.length; i++) {
      INVERSE_ROOTS[i] = (float) (1 / Math.sqrt(i));
    }
  }

  private final Tree tree;
  private final Mast mast;
  private final Scale scale;
  private final SeededRandom random;
  private final boolean textbook;
  private final MoveList promises = new MoveList();
  private boolean hasPromises;

  TreePolicy(Tree tree, SeededRandom random, boolean textbook) {
    this.tree = tree;
    this.mast = tree.mast;
    this.scale = tree.scale;
    this.random = random;
    this.textbook = textbook;
  }

  /** Gives a new chance node's outcomes their weights. */
  void setWeights(int block, Walk walk, MoveList moves) {
    walk.guard.rangeForChance();
    double total = 0;
    for (int i = 0; i < moves.size(); i++) {
      double weight = walk.guard.weight(moves.get(i), total);
      tree.setWeight(Tree.child(block, i), weight);
      total += weight;
    }
  }

  /** Starts a player's new moves off with priors and their MAST values. */
  void setPriors(int block, Walk walk, MoveList moves) {
    promises.clear();
    float least = Float.POSITIVE_INFINITY;
    float most = Float.NEGATIVE_INFINITY;
    for (int i = 0; i < moves.size(); i++) {
      int promise = walk.promise(moves.get(i));
      promises.add(promise);
      least = Math.min(least, promise);
      most = Math.max(most, promise);
    }
    hasPromises |= most > least;
    int advised = walk.ruleChoice(moves, random);
    float perPoint = most > least ? 1 / (most - least) : 0;
    int side = tree.side(block);
    for (int i = 0; i < moves.size(); i++) {
      int child = Tree.child(block, i);
      float prior = i == advised ? RULE_PRIOR : ((float) promises.get(i) - most) * perPoint;
      tree.setPrior(child, prior - PRIOR_NOISE * random.nextFloat());
      tree.addRave(
          child, MAST_RESULTS, Tree.raveResult(mast.value(Mast.slot(tree.code(child), side))));
    }
  }

  /** The index of the child to go down to, or -1 if none is open. */
  int select(int node) {
    int block = tree.block(node);
    if (tree.side(block) == 0) {
      return selectByWeight(block);
    }
    if (textbook) {
      return selectByUcb1(node, block);
    }
    // As in UCB2, a choice holds for an epoch, which saves most of the work near the root.
    int index = tree.repeatChoice(block);
    if (index < 0) {
      index = selectByUcbWithRave(node, block);
      tree.setChoice(
          block, index, index < 0 ? 0 : tree.visits(Tree.child(block, index)) / VISITS_A_REPEAT);
    }
    return index;
  }

  /** UCB1, on results scaled from 0 to 1. Untried moves come first, from a random one on. */
  private int selectByUcb1(int node, int block) {
    int count = tree.children(block);
    if (tree.visits(node) <= count + 1) {
      for (int i = 0, start = random.nextInt(count); i < count; i++) {
        int index = start + i < count ? start + i : start + i - count;
        if (tree.visits(Tree.child(block, index)) == 0) {
          return index;
        }
      }
    }
    double perPoint = tree.side(block) / scale.width();
    double exploration = Math.sqrt(2 * log(tree.visits(node)));
    int best = 0;
    double bestUcb = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < count; i++) {
      int child = Tree.child(block, i);
      double ucb = perPoint * tree.mean(child) + exploration * inverseRoot(tree.visits(child));
      if (ucb > bestUcb) {
        best = i;
        bestUcb = ucb;
      }
    }
    return best;
  }

  /**
   * A move's own results are blended with its RAVE results, which count for less as its own grow.
   * So does its prior.
   */
  private int selectByUcbWithRave(int node, int block) {
    int count = tree.children(block);
    double perPoint = tree.side(block) / scale.deviation();
    double usual = tree.mean(node);
    float exploration = EXPLORATION * (float) Math.sqrt(log(tree.visits(node) + 2) / count);
    float raveVisits = RAVE_VISITS_A_MOVE * count;
    float average = (float) tree.visits(node) / count;
    long fewestVisits = fewestVisits(average, node == Tree.ROOT);
    float raveExploration = RAVE_EXPLORATION * Math.min(1, average);
    int mostRave = (int) raveVisits;
    float raveEvidence = hasPromises ? 0 : RAVE_EVIDENCE_A_MOVE * count;
    long best = NO_BEST;
    for (int i = 0; i < count; i++) {
      int child = Tree.child(block, i);
      if (tree.isClosed(child)) {
        continue;
      }
      long visits = tree.visits(child);
      if (visits < fewestVisits) {
        return i;
      }
      float raveCount = tree.raveCount(child);
      float ownWeight = visits * (raveVisits + raveCount);
      float own = (float) ((tree.mean(child) - usual) * perPoint);
      float value =
          (ownWeight * own + raveVisits * tree.raveSum(child))
              / (ownWeight + raveVisits * raveCount);
      int raveResults = tree.raveCount(child) - MAST_RESULTS;
      long evidence = visits + (long) (Math.min(raveResults, mostRave) * raveEvidence);
      float ucb =
          value
              + exploration * inverseRoot(evidence + 1)
              + raveExploration * inverseRoot(raveResults + 1)
              + PRIOR_WEIGHT * tree.prior(child) * inverseRoot(visits + 1);
      best = better(best, ucb, i);
    }
    return indexOf(best);
  }

  /**
   * The better of the best so far and another child. Each is a UCB value and an index in one long,
   * so that no branch is needed: which child is best cannot be predicted.
   */
  private static long better(long best, float ucb, int index) {
    int bits = Float.floatToRawIntBits(ucb);
    long gain = ((long) (bits ^ (bits >> 31 >>> 1)) << INDEX_BITS | (index + 1)) - best;
    return best + (gain & ~(gain >> 63));
  }

  private static int indexOf(long best) {
    return (int) (best & ((1 << INDEX_BITS) - 1)) - 1;
  }

  /**
   * Forced playouts: however bad a move looks, its visits grow with those of the average move. So a
   * bad start drops no move for good. They take at most one playout in 32. Below the root that
   * share dwindles, so that the means come near to minimax's values.
   */
  private static long fewestVisits(float average, boolean isRoot) {
    return (long) (isRoot || average < 4096 ? average / 32 : 2 * Math.sqrt(average));
  }

  /** An open outcome of a chance node, each as likely as its weight says. */
  private int selectByWeight(int block) {
    int chosen = -1;
    double total = 0;
    for (int i = 0, count = tree.children(block); i < count; i++) {
      int child = Tree.child(block, i);
      if (!tree.isClosed(child)) {
        total += tree.weight(child);
        chosen = chosen < 0 || random.nextDouble() * total < tree.weight(child) ? i : chosen;
      }
    }
    return chosen;
  }

  /**
   * Counts a playout in the nodes of its path.
   *
   * @param leaf the ply at which it left the tree
   * @param slots the {@link Mast} slots of its moves, of which there are {@code plies}
   */
  void backUp(int[] path, int leaf, int[] slots, int plies, double played) {
    scale.record(played);
    if (textbook) {
      for (int ply = leaf; ply >= 0; ply--) {
        tree.visit(path[ply], played);
      }
      return;
    }
    double perPoint = 1 / scale.deviation();
    mast.learn(slots, plies, advantage(played, Tree.ROOT, perPoint));
    for (int ply = leaf; ply < plies; ply++) {
      mast.markPlayed(slots[ply]);
    }
    double result = played;
    double childMean = tree.visit(path[leaf], result);
    for (int ply = leaf - 1; ply >= 0; ply--) {
      int node = path[ply];
      int block = tree.block(node);
      mast.markPlayed(slots[ply]);
      if (tree.side(block) == 0) {
        result = withClosedOutcomes(block, result);
      } else {
        if (isRaveDue(tree.visits(node), tree.children(block))) {
          updateRave(block, advantage(result, node, perPoint));
        }
        result = unlessSecured(node, childMean, result);
      }
      childMean = tree.visit(node, result);
    }
  }

  /** For MAX. */
  private float advantage(double result, int node, double perPoint) {
    float advantage = tree.visits(node) == 0 ? 0 : (float) ((result - tree.mean(node)) * perPoint);
    return Math.max(-LARGEST_ADVANTAGE, Math.min(LARGEST_ADVANTAGE, advantage));
  }

  private static boolean isRaveDue(long visits, int moves) {
    int halvings =
        Long.numberOfLeadingZeros(RAVE_IN_FULL * moves) - Long.numberOfLeadingZeros(visits);
    return Long.numberOfTrailingZeros(visits) >= halvings && visits < Tree.MOST_RAVE_RESULTS;
  }

  /** All moves as first: credits each of the node's moves that its player made at any later ply. */
  private void updateRave(int block, float advantage) {
    int side = tree.side(block);
    long result = Tree.raveResult(side * advantage);
    for (int i = 0, count = tree.children(block); i < count; i++) {
      int child = Tree.child(block, i);
      tree.addRave(child, mast.timesPlayed(Mast.slot(tree.code(child), side)), result);
    }
  }

  /** A player who is sure of some points would take them, and not a move that looks worse. */
  private double unlessSecured(int node, double childMean, double result) {
    int side = tree.side(tree.block(node));
    long secured = tree.atLeast(node, side);
    return Scores.toDouble(secured) > side * childMean ? scale.of(side * secured) : result;
  }

  /** Only open outcomes are played out, so the others join in by their weights. */
  private double withClosedOutcomes(int block, double result) {
    double average = 0;
    double total = 0;
    for (int i = 0, count = tree.children(block); i < count; i++) {
      int child = Tree.child(block, i);
      double value = tree.isClosed(child) ? scale.of(tree.lower(child)) : result;
      total += tree.weight(child);
      average += (value - average) * (tree.weight(child) / total);
    }
    return average;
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
