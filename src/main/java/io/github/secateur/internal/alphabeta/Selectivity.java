package io.github.secateur.internal.alphabeta;

import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Position;
import io.github.secateur.Range;
import org.jspecify.annotations.Nullable;

/**
 * What a selective search leaves out. It has no margin in the evaluator's units, and no faith in
 * the order of moves: it is as bold as the odds in its {@link Lessons} allow.
 *
 * <p>Nothing here may make up a win or a loss. So it cuts only under a null window on a number, and
 * skips a move only once another is known not to lose.
 */
final class Selectivity {
  /** The reduction of a move that is not searched, nor is any after it. */
  static final int SKIP = Integer.MAX_VALUE;

  private static final int NO_CASE = -1;

  // One in so many cuts is searched after all, or a cut that has turned bad would never be noticed.
  private static final int CUTS_PER_TRIAL = 16;

  private final AbstractKernel kernel;
  private final Position position;
  private final Lessons lessons;
  private final int identityMask;
  final double[] p;
  private int cuts;

  Selectivity(AbstractKernel kernel, Lessons lessons) {
    this.kernel = kernel;
    this.position = kernel.position;
    this.lessons = lessons;
    this.identityMask = kernel.game.moveIdentityMask();
    this.p = lessons.p;
    lessons.beginSearch();
  }

  /** The value of a position where a win or a loss is known, though not yet how soon it comes. */
  static @Nullable Value decided(Frame node, long lower, long upper) {
    boolean wins = lower > Scores.INFINITY;
    return wins || upper < -Scores.INFINITY
        ? node.value.is(wins ? lower : upper, Value.ONE_DEPTH)
        : null;
  }

  /** A bound to take in place of searching a player's moves, or null if they must be searched. */
  @Nullable Value foresee(Frame node, int depth, long alpha, long beta) {
    node.positionCase = NO_CASE;
    if (!position.mayStandPat(0)
        || !Scores.isFinite(kernel.evaluate(node))
        || !isNullWindow(alpha, beta)) {
      return null;
    }
    if (lessons.isFlat()) {
      return null;
    }
    boolean looksGood = node.evaluation >= beta;
    if (depth <= p[Tune.RFP_D]) {
      int which = Lessons.positionCase(node.evaluation, depth, beta);
      double risk = (looksGood ? p[Tune.RFP_P] : p[Tune.RAZ_P]) / (1 + p[Tune.RFP_C] * (depth - 1));
      if (lessons.overturned.of(which) >= risk || isTrial()) {
        node.positionCase = which;
      } else if (looksGood) {
        return node.value.is(beta, Value.ONE_DEPTH);
      } else if (kernel.quiesce(node, 0, alpha, beta, node.evaluation).score <= alpha) {
        return node.value.is(alpha, Value.ONE_DEPTH);
      }
    }
    if (looksGood && depth > 1 && holdsAfterSkipping(node, depth, beta)) {
      searched(node, true, beta);
      return node.value.is(beta, Value.ONE_DEPTH);
    }
    return null;
  }

  /** Takes in how the search of a position that was not foreseen has turned out. */
  void searched(Frame node, boolean reachedBeta, long beta) {
    if (node.positionCase != NO_CASE) {
      lessons.overturned.record(node.positionCase, reachedBeta != (node.evaluation >= beta));
    }
  }

  private static boolean isNullWindow(long alpha, long beta) {
    return alpha + 1 == beta && Scores.isFinite(alpha) && Scores.isFinite(beta);
  }

  /** Takes in the mover's evaluation of a position, and so what the move to it has gained. */
  void evaluated(Frame node, long evaluation) {
    node.evaluation = evaluation;
    Frame parent = node.parent;
    if (parent != null && Scores.isFinite(parent.evaluation) && !parent.isSkipping) {
      double after = Scores.toDouble(node.side == parent.side ? evaluation : -evaluation);
      lessons.gains.record(
          parent.move & identityMask, parent.side, after - Scores.toDouble(parent.evaluation));
    }
  }

  boolean isFlat() {
    return lessons.isFlat();
  }

  private boolean isTrial() {
    return ++cuts % CUTS_PER_TRIAL == 0;
  }

  /** Whether a shallower search reaches {@code beta} even though the mover passes. */
  private boolean holdsAfterSkipping(Frame node, int depth, long beta) {
    Frame child = kernel.childOf(node);
    if (p[Tune.NULL_R] == 0
        || (node.parent != null && node.parent.isSkipping)
        || !position.trySkipTurn()) {
      return false;
    }
    node.played(0);
    node.isSkipping = true;
    int left = Math.max(0, depth - (int) (p[Tune.NULL_R] + depth / p[Tune.NULL_D]));
    long score = kernel.visit(0, child, node.side, left, beta - 1, beta).score;
    node.isSkipping = false;
    node.undone();
    position.undoSkipTurn();
    return score >= beta;
  }

  /**
   * By how many plies to search the move just taken from the queue less deeply, or {@link #SKIP}.
   * For a forcing move it is -1. {@code best} is the best score of those {@code tried} before it.
   */
  int reduction(Frame node, int index, int tried, int depth, long alpha, long beta, long best) {
    node.moveCase = NO_CASE;
    boolean forcing = position.isForcing(node.moves.get(index));
    if (forcing || (node.order.size() == 1 && p[Tune.SINGLE] > 0)) {
      return node.ply + depth < 2 * kernel.rootDepth && (!forcing || p[Tune.EXT] > 0) ? -1 : 0;
    }
    if (tried == 0) {
      return 0;
    }
    node.moveCase =
        Lessons.moveCase(
            node.evaluation, depth, Math.max(alpha, best), tried, node.order.lastRank());
    if (lessons.isFlat()) {
      return 0;
    }
    float odds = lessons.lateMoveWins.of(node.moveCase);
    if (depth <= p[Tune.LMP_D]
        && odds * (p[Tune.LMR_C] * (depth - 1) + 1) < p[Tune.LMP_P]
        && best > -Scores.INFINITY
        && Scores.isFinite(Math.max(alpha, best))
        && (alpha + 1 == beta || p[Tune.LEAF] > 0)
        && !isTrial()) {
      return SKIP;
    }
    double plies =
        p[Tune.LMR_A] * log(depth) * (-log(odds + 1 / 1024f) - p[Tune.LMR_B])
            - (alpha + 1 < beta ? p[Tune.PV_R] : 0);
    return Math.max(0, Math.min(depth - 1 - (int) p[Tune.MIN_LEFT], (int) (plies + 0.5)));
  }

  /** Takes in how the move whose {@link #reduction} was last asked for has turned out. */
  void searchedMove(Frame node, int depth, long score, long floor, long beta) {
    if (node.moveCase != NO_CASE) {
      lessons.lateMoveWins.record(node.moveCase, score > floor);
      if (depth == 1) {
        lessons.recordTie(score == floor);
      }
    }
    if (score >= beta) {
      lessons.history.reward(node, depth, identityMask);
    }
  }

  /** The bits of a float are a straight-line guess at its logarithm, which is close enough. */
  private static float log(float number) {
    return (Float.floatToRawIntBits(number) - Float.floatToRawIntBits(1)) * (0.693f / (1 << 23));
  }

  /** What to add to a move's promise, for its place in the order. */
  int rank(Frame node, int move, int promise, int depth) {
    if (promise != 0) {
      lessons.hasSeenPromise = true;
      return 0;
    }
    int rank = lessons.history.rank(node, move, identityMask);
    if (rank == ReplyHistory.KILLER) {
      return rank;
    }
    if (!lessons.hasSeenPromise
        && Scores.isFinite(node.evaluation)
        && (depth >= p[Tune.EVAL_D]
            || (node.ply == 1 && depth == kernel.rootDepth - 1 && depth > 1))) {
      measureGain(node, move);
    }
    return rank + (int) (p[Tune.GAIN_W] * lessons.gains.of(move & identityMask, node.side));
  }

  private void measureGain(Frame node, int move) {
    Frame child = kernel.childOf(node);
    kernel.meter.countNode();
    position.play(move);
    node.played(move);
    Outcome outcome = position.outcome();
    if (outcome.isOver()) {
      lessons.gains.record(
          move & identityMask,
          node.side,
          node.side * outcome.value() - Scores.toDouble(node.evaluation));
    } else if (position.player() != Player.CHANCE) {
      child.setPlayer(position.player());
      kernel.evaluate(child);
    }
    node.undone();
    position.undo(move);
  }

  /**
   * What the replies that a game did not call forced are taken to be worth: little, but no loss.
   */
  Value unforcedReplies(Frame node) {
    Range range = position.range();
    return node.value.is(Scores.of(node.side > 0 ? range.min() : -range.max()), Value.ONE_DEPTH);
  }
}
