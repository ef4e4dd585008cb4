package io.github.secateur.internal.montecarlo;

import io.github.secateur.MoveList;
import io.github.secateur.internal.game.Scores;
import io.github.secateur.internal.run.SeededRandom;

/**
 * The default tree policy: UCB with RAVE and priors.
 *
 * <p>Results are measured as advantages: by how many standard deviations they beat the parent's
 * mean, for the mover.
 */
final class RavePolicy extends TreePolicy {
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

  /** As in UCB2, a choice is repeated: once for each so many visits that the child has had. */
  private static final int VISITS_A_REPEAT = 16;

  /** Past this many visits for each move, a node updates RAVE for ever fewer of its playouts. */
  private static final long RAVE_IN_FULL = 32;

  /** One freak result must not outweigh all the others. */
  private static final float LARGEST_ADVANTAGE = 4;

  private static final int NODE_BITS = Integer.SIZE - 1;
  private static final long NO_BEST = (long) Integer.MIN_VALUE << NODE_BITS;

  private final MoveList promises = new MoveList();
  private boolean hasPromises;

  RavePolicy(Walk walk, SeededRandom random) {
    super(walk, random);
  }

  @Override
  void setPriors(int node, MoveList moves) {
    promises.clear();
    float least = Float.POSITIVE_INFINITY;
    float most = Float.NEGATIVE_INFINITY;
    for (int i = 0; i < moves.size(); i++) {
      promises.add(walk.position.promise(moves.get(i)));
      least = Math.min(least, promises.get(i));
      most = Math.max(most, promises.get(i));
    }
    hasPromises |= most > least;
    int advised = walk.ruleChoice(random);
    float perPoint = most > least ? 1 / (most - least) : 0;
    for (int i = 0; i < moves.size(); i++) {
      int child = tree.firstChild(node) + i;
      float prior = i == advised ? RULE_PRIOR : ((float) promises.get(i) - most) * perPoint;
      tree.setPrior(child, prior - PRIOR_NOISE * random.nextFloat());
      tree.addRave(child, MAST_RESULTS, tree.mast.value(tree.slot(node, child)));
    }
  }

  @Override
  int selectMove(int node) {
    int child = tree.repeatChoice(node);
    if (child == Tree.NONE || tree.isClosed(child)) {
      child = selectByUcb(node);
      tree.setChoice(node, child, child == Tree.NONE ? 0 : tree.visits(child) / VISITS_A_REPEAT);
    }
    return child;
  }

  /**
   * A move's own results are blended with its RAVE results, which count for less as its own grow.
   * So does its prior.
   */
  private int selectByUcb(int node) {
    int count = tree.children(node);
    double perPoint = tree.side(node) / spread.deviation();
    double usual = tree.mean(node);
    float exploration = EXPLORATION * (float) Math.sqrt(log(tree.visits(node) + 2) / count);
    float raveVisits = RAVE_VISITS_A_MOVE * count;
    float average = (float) tree.visits(node) / count;
    long fewestVisits = fewestVisits(average, node == Tree.ROOT);
    float raveExploration = RAVE_EXPLORATION * Math.min(1, average);
    int mostRave = (int) raveVisits;
    float raveEvidence = hasPromises ? 0 : RAVE_EVIDENCE_A_MOVE * count;
    long best = NO_BEST;
    for (int child = tree.firstChild(node), end = tree.end(node); child < end; child++) {
      if (tree.isClosed(child)) {
        continue;
      }
      long visits = tree.visits(child);
      if (visits < fewestVisits) {
        return child;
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
      best = better(best, ucb, child);
    }
    return best == NO_BEST ? Tree.NONE : (int) best & Integer.MAX_VALUE;
  }

  /**
   * The better of the best so far and another child. Each is a UCB value and a node in one long, so
   * that no branch is needed: which child is best cannot be predicted.
   */
  private static long better(long best, float ucb, int child) {
    int bits = Float.floatToRawIntBits(ucb);
    long gain = ((long) (bits ^ (bits >> 31 >>> 1)) << NODE_BITS | child) - best;
    return best + (gain & ~(gain >> 63));
  }

  /**
   * Forced playouts: however bad a move looks, its visits grow with those of the average move. So a
   * bad start drops no move for good. They take at most one playout in 32. Below the root that
   * share dwindles, so that the means come near to minimax's values.
   */
  private static long fewestVisits(float average, boolean isRoot) {
    return (long) (isRoot || average < 4096 ? average / 32 : 2 * Math.sqrt(average));
  }

  @Override
  void backUp(int depth, int[] slots, int plies, double played) {
    spread.add(played);
    double perPoint = 1 / spread.deviation();
    tree.mast.learn(slots, plies, advantage(played, Tree.ROOT, perPoint));
    for (int ply = depth; ply < plies; ply++) {
      tree.mast.markPlayed(slots[ply]);
    }
    double result = played;
    tree.visit(walk.path[depth], result);
    for (int ply = depth - 1; ply >= 0; ply--) {
      int node = walk.path[ply];
      tree.mast.markPlayed(slots[ply]);
      if (tree.side(node) == 0) {
        result = withClosedOutcomes(node, result);
      } else {
        if (isRaveDue(tree.visits(node), tree.children(node))) {
          updateRave(node, advantage(result, node, perPoint));
        }
        result = unlessSecured(node, walk.path[ply + 1], result);
      }
      tree.visit(node, result);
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
  private void updateRave(int node, float advantage) {
    int side = tree.side(node);
    for (int child = tree.firstChild(node), end = tree.end(node); child < end; child++) {
      int times = tree.mast.timesPlayed(Mast.slot(tree.code(child), side));
      tree.addRave(child, times, side * advantage);
    }
  }

  /** A player who is sure of some points would take them, and not a move that looks worse. */
  private double unlessSecured(int node, int child, double result) {
    int side = tree.side(node);
    long secured = tree.atLeast(node, side);
    return Scores.toDouble(secured) > side * tree.mean(child)
        ? tree.scale.of(side * secured)
        : result;
  }

  /** Only open outcomes are played out, so the others join in by their weights. */
  private double withClosedOutcomes(int node, double result) {
    double average = 0;
    double total = 0;
    for (int child = tree.firstChild(node), end = tree.end(node); child < end; child++) {
      double value = tree.isClosed(child) ? tree.scale.of(tree.lower(child)) : result;
      total += tree.weight(child);
      average += (value - average) * (tree.weight(child) / total);
    }
    return average;
  }
}
