package io.github.secateur.internal.alphabeta;

import io.github.secateur.Position;
import io.github.secateur.Range;
import io.github.secateur.internal.game.Scores;
import org.jspecify.annotations.Nullable;

/**
 * What one thread of a selective search leaves out. It has no margin in the evaluator's units, and
 * no faith in the order of moves: it is as bold as the odds in its {@link Lessons} allow.
 *
 * <p>Nothing here may make up a win or a loss. So it cuts only under a null window on a number, and
 * skips moves only once another is known not to lose. Tune the constants against {@code AlphaBeta}:
 * two selective searches share their blind spots, so a match between them favours too much pruning.
 */
final class Selectivity {
  /** The reduction of a move that is not searched, nor is any after it. */
  static final int SKIP = Integer.MAX_VALUE;

  private static final int NO_CASE = -1;

  // The odds of being wrong below which a position, or a move, is not searched one ply from the
  // horizon. Mistakes cost more further from it, so the odds must be lower there.
  private static final float POSITION_RISK = 0.009f;
  private static final float MOVE_RISK = 0.004f;
  private static final int MOST_DEPTH_TO_SKIP_MOVES = 5;

  /** Along the best line, moves are skipped only this late in an order that the game gave. */
  private static final int MOVES_BEFORE_SKIPPING_ON_BEST_LINE = 12;

  // A move is reduced by the logarithms of the depth and of the odds against it.
  private static final float REDUCTION_RATE = 0.3f;
  private static final float ODDS_NOT_REDUCED = 0.3f;

  /** Small odds add up over a long list, so each move still to come raises them by this much. */
  private static final float ODDS_A_MOVE_LEFT = 0.03f;

  // One in so many cuts is searched after all, or a cut that has turned bad would never be noticed.
  private static final int CUTS_PER_TRIAL = 16;

  private final AbstractKernel kernel;
  private final Position position;
  private final Lessons lessons;
  private final int identityMask;
  private int cuts;

  Selectivity(AbstractKernel kernel, Lessons lessons) {
    this.kernel = kernel;
    this.position = kernel.position;
    this.lessons = lessons;
    this.identityMask = kernel.game.moveIdentityMask();
    lessons.beginSearch();
  }

  /** The value of a position where a win or a loss is known, though not yet how soon it comes. */
  static @Nullable Value decided(Frame node, long lower, long upper) {
    boolean wins = Scores.isWin(lower);
    return wins || Scores.isLoss(upper)
        ? node.value.is(wins ? lower : upper, Value.ONE_DEPTH)
        : null;
  }

  /** A bound to take in place of searching a player's moves, or null if they must be searched. */
  @Nullable Value foresee(Frame node, int depth, long alpha, long beta) {
    node.positionCase = NO_CASE;
    if (!position.mayStandPat(0) || !Scores.isFinite(kernel.evaluate(node))) {
      return null;
    }
    if (alpha + 1 < beta || !Scores.isFinite(alpha) || !Scores.isFinite(beta) || lessons.isFlat()) {
      return null;
    }
    boolean looksGood = node.evaluation >= beta;
    if (depth <= Lessons.MOST_DEPTH) {
      int which = Lessons.positionCase(node.evaluation, depth, beta);
      if (lessons.overturned.of(which) * (depth + 0.5f) >= 1.5f * POSITION_RISK || isTrial()) {
        node.positionCase = which;
      } else if (looksGood) {
        return node.value.is(beta, Value.ONE_DEPTH);
      } else if (kernel.quiesce(node, 0, alpha, beta, node.evaluation).score <= alpha) {
        return node.value.is(alpha, Value.ONE_DEPTH);
      }
    }
    if (looksGood && depth > 1 && holdsAfterSkipping(node, depth, beta)) {
      searched(node, beta, beta);
      return node.value.is(beta, Value.ONE_DEPTH);
    }
    return null;
  }

  /** Takes in the score of a position that was not foreseen. */
  void searched(Frame node, long score, long beta) {
    if (node.positionCase != NO_CASE) {
      lessons.overturned.record(node.positionCase, (score >= beta) != (node.evaluation >= beta));
    }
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

  /** Whether a much shallower search reaches {@code beta} even though the mover passes. */
  private boolean holdsAfterSkipping(Frame node, int depth, long beta) {
    Frame child = kernel.childOf(node);
    if ((node.parent != null && node.parent.isSkipping) || !position.trySkipTurn()) {
      return false;
    }
    node.played(0);
    node.isSkipping = true;
    long score =
        kernel.visit(0, child, node.side, Math.max(0, depth - 3 - depth / 4), beta - 1, beta).score;
    node.isSkipping = false;
    node.undone();
    position.undoSkipTurn();
    return score >= beta;
  }

  /**
   * By how many plies to search the move just taken from the queue less deeply: -1 to search it
   * more deeply, or {@link #SKIP}. {@code best} is the best score of those {@code tried} before it.
   */
  int reduction(Frame node, int index, int tried, int depth, long alpha, long beta, long best) {
    node.moveCase = NO_CASE;
    boolean isBestLine = alpha + 1 < beta;
    boolean isOnlyMove = node.order.size() == 1;
    if (isOnlyMove || position.isForcing(node.moves.get(index))) {
      return (isOnlyMove || isBestLine) && node.ply + depth < 2 * kernel.rootDepth ? -1 : 0;
    }
    if (tried == 0) {
      return 0;
    }
    long floor = Math.max(alpha, best);
    node.moveCase = Lessons.moveCase(node.evaluation, depth, floor, tried, node.order.lastRank());
    if (lessons.isFlat()) {
      return 0;
    }
    float odds = lessons.lateMoveWins.of(node.moveCase);
    boolean maySkip =
        depth <= MOST_DEPTH_TO_SKIP_MOVES
            && best > -Scores.INFINITY
            && Scores.isFinite(floor)
            && (!isBestLine
                || (lessons.hasSeenPromise && tried >= MOVES_BEFORE_SKIPPING_ON_BEST_LINE));
    if (maySkip && odds * depth < MOVE_RISK && !isTrial()) {
      return SKIP;
    }
    float oddsOfRest = odds * (1 + ODDS_A_MOVE_LEFT * (node.order.size() - tried)) + 1 / 1024f;
    float plies = REDUCTION_RATE * log(depth) * log(ODDS_NOT_REDUCED / oddsOfRest);
    return Math.max(0, Math.min(depth - 2, (int) (plies + 0.5f)));
  }

  /** Takes in the score of the move whose {@link #reduction} was last asked for. */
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

  /**
   * What has been learned of a move, for its place in the order. A game's own promise counts more.
   */
  int rank(Frame node, int move, int promise) {
    if (promise != 0) {
      lessons.hasSeenPromise = true;
      return 0;
    }
    int rank = lessons.history.rank(node, move, identityMask);
    return rank == ReplyHistory.KILLER
        ? rank
        : rank + lessons.gains.rank(move & identityMask, node.side);
  }

  /**
   * What the replies that a game did not call forced are taken to be worth: little, but no loss.
   */
  Value unforcedReplies(Frame node) {
    Range range = position.range();
    return node.value.is(Scores.of(node.side > 0 ? range.min() : -range.max()), Value.ONE_DEPTH);
  }

  private boolean isTrial() {
    return ++cuts % CUTS_PER_TRIAL == 0;
  }

  /** The bits of a float are a straight-line guess at its logarithm, which is close enough. */
  private static float log(float number) {
    return (Float.floatToRawIntBits(number) - Float.floatToRawIntBits(1)) * (0.693f / (1 << 23));
  }
}
