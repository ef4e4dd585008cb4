package io.github.secateur.internal.selective;

import io.github.secateur.internal.game.Scores;
import io.github.secateur.internal.negamax.MoveOrder;
import io.github.secateur.internal.negamax.Worker;

/**
 * Decides how boldly one thread prunes and reduces. It has no margin in the evaluator's units, and
 * no faith in the order of moves. Instead it counts how often each kind of cut would have been
 * wrong in this game, and the counts last from move to move.
 *
 * <p>Tune the constants against {@code AlphaBeta}. Two selective searches share their blind spots,
 * so a match between them favours too much pruning.
 */
final class Pruning {
  /** About how much memory one takes. */
  private static final int BYTES = 160 << 10;

  static final int NO_CASE = -1;

  private static final int MOST_FUTILITY_DEPTH = 7;
  private static final int MOST_LATE_MOVE_DEPTH = 5;

  // The odds of being wrong below which a position, or a move, is not searched one ply from the
  // horizon. Mistakes cost more further from it, so the odds must be lower there.
  private static final float POSITION_RISK = 0.009f;
  private static final float MOVE_RISK = 0.004f;

  // The principal variation keeps so many moves of an order that the game gave, or that was
  // learned.
  private static final int PROMISED_MOVES_ON_PV = 12;
  private static final int LEARNED_MOVES_ON_PV = 30;

  // Below a chance node mistakes average out, so far greater odds are allowed.
  private static final float FILTER_RISK = 0.25f;
  private static final float ONE_OUTCOME_RISK = 0.02f;
  private static final int FILTER_PLACES = 8;
  private static final int OUTCOMES_PER_TRIAL = 128;

  // A move is reduced by the logarithms of the depth and of the odds against it.
  private static final float REDUCTION_RATE = 0.3f;
  private static final float ODDS_NOT_REDUCED = 0.3f;

  /** Small odds add up over a long list, so each move still to come raises them by this much. */
  private static final float ODDS_A_MOVE_LEFT = 0.03f;

  // One in so many cuts is searched after all, or a cut that has turned bad would never be noticed.
  private static final int CUTS_PER_TRIAL = 16;

  private static final int TIE_MEMORY = 32;
  private static final float FLAT_TIE_RATE = 0.85f;
  private static final int GAP_BITS = 6;
  private static final int MOVE_GAP_BITS = 4;
  private static final int MOVE_DEPTHS = 5;
  private static final int MOVE_NUMBERS = 8;
  private static final int MOVE_KINDS = 4;

  final MoveRatings ratings;

  /** Whether the game has ever had an opinion of a move. */
  boolean hasSeenPromise;

  /** How often a search has overturned the evaluation, by {@link #positionCase}. */
  private final Odds overturned = new Odds(2 * MOST_FUTILITY_DEPTH, GAP_BITS, 2);

  /** How often a late move has been the best so far, by {@link #moveCase}. */
  private final Odds lateMoveWins =
      new Odds(MOVE_DEPTHS * MOVE_NUMBERS * MOVE_KINDS, MOVE_GAP_BITS, 30);

  /** How often a move has been the best so far, by its place after a search of one ply. */
  private final Odds filteredMoveWins = new Odds(FILTER_PLACES, 0, 1);

  /** How often the outcomes of a chance node at the horizon have differed in value. */
  private final Odds outcomesDiffer = new Odds(1, 0, 1);

  private float tieRate;
  private int cuts;
  private int loneOutcomes;

  private Pruning(int moveIdentityMask) {
    ratings = new MoveRatings(moveIdentityMask);
  }

  /** What the worker's thread has learned of the game, in this search and earlier ones. */
  static Pruning of(Worker worker) {
    return worker
        .setup
        .tables()
        .extra(worker.thread, BYTES, () -> new Pruning(worker.game.moveIdentityMask()));
  }

  void beginSearch() {
    tieRate = 1;
    cuts = 0;
  }

  /**
   * Whether nearly all moves look alike. Then there is nothing to select by, and to prune would
   * only hide the shortest way to what does differ, so that the search dawdled.
   */
  boolean isFlat() {
    return tieRate > FLAT_TIE_RATE;
  }

  /** A position, by its depth and by how far its evaluation lies above or below a null window. */
  static int positionCase(long evaluation, int depth, long beta) {
    if (depth > MOST_FUTILITY_DEPTH) {
      return NO_CASE;
    }
    int group = (evaluation >= beta ? 0 : MOST_FUTILITY_DEPTH) + depth - 1;
    return group << GAP_BITS | (halfOctaves(evaluation, beta) & ((1 << GAP_BITS) - 1));
  }

  /** Whether a search of such a position is too unlikely to overturn its evaluation. */
  boolean isFutile(int positionCase, int depth) {
    return positionCase != NO_CASE
        && overturned.of(positionCase) * (depth + 0.5f) < 1.5f * POSITION_RISK
        && !isTrial();
  }

  void recordPosition(int positionCase, boolean wasOverturned) {
    if (positionCase != NO_CASE) {
      overturned.record(positionCase, wasOverturned);
    }
  }

  /**
   * A move, by its depth, how many were tried before it, what was thought of it, and how far it
   * would have to raise the evaluation.
   */
  static int moveCase(long evaluation, int depth, long alpha, int tried, int rank) {
    int reach = depth < 4 ? depth - 1 : depth < 6 ? 3 : 4;
    int log = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(tried);
    int number = Math.min(MOVE_NUMBERS - 1, tried < 4 ? tried - 1 : 1 + log);
    int kind =
        rank < 0 ? 0 : rank <= MoveRatings.NO_OPINION ? 1 : rank < MoveOrder.LEARNED_LIMIT ? 2 : 3;
    int gap =
        !Scores.isFinite(evaluation) || !Scores.isFinite(alpha)
            ? 0
            : evaluation > alpha ? 1 : 2 + (halfOctaves(evaluation, alpha) >> 1) % 14;
    return ((reach * MOVE_NUMBERS + number) * MOVE_KINDS + kind) << MOVE_GAP_BITS | gap;
  }

  /** Late move pruning: whether to search neither this move nor any after it. */
  boolean prunesLateMove(int moveCase, int depth, int tried, boolean isPv) {
    return depth <= MOST_LATE_MOVE_DEPTH
        && (!isPv || tried >= (hasSeenPromise ? PROMISED_MOVES_ON_PV : LEARNED_MOVES_ON_PV))
        && lateMoveWins.of(moveCase) * depth < MOVE_RISK
        && !isTrial();
  }

  /** Late move reduction: by how many plies to search this move less deeply at first. */
  int lateMoveReduction(int moveCase, int depth, int movesLeft) {
    float oddsOfRest = lateMoveWins.of(moveCase) * (1 + ODDS_A_MOVE_LEFT * movesLeft) + 1 / 1024f;
    float plies = REDUCTION_RATE * log(depth) * log(ODDS_NOT_REDUCED / oddsOfRest);
    return Math.max(0, Math.min(depth - 2, (int) (plies + 0.5f)));
  }

  /** Takes in the score of a late move, and the best score before it. */
  void recordMove(int moveCase, int depth, long score, long floor) {
    if (moveCase != NO_CASE) {
      lateMoveWins.record(moveCase, score > floor);
      if (depth == 1) {
        tieRate += ((score == floor ? 1 : 0) - tieRate) / TIE_MEMORY;
      }
    }
  }

  /** Whether to drop the moves from this place on, in an order by their one-ply values. */
  boolean filtersFrom(int place) {
    return filteredMoveWins.of(Math.min(place, FILTER_PLACES - 1)) < FILTER_RISK && !isTrial();
  }

  void recordFiltered(int place, boolean wasBest) {
    filteredMoveWins.record(Math.min(place, FILTER_PLACES - 1), wasBest);
  }

  /** Whether one outcome may stand for all at the horizon, as where the evaluator ignores dice. */
  boolean takesOneOutcome() {
    return outcomesDiffer.of(0) < ONE_OUTCOME_RISK && ++loneOutcomes % OUTCOMES_PER_TRIAL != 0;
  }

  void recordOutcomes(boolean differ) {
    outcomesDiffer.record(0, differ);
  }

  private boolean isTrial() {
    return ++cuts % CUTS_PER_TRIAL == 0;
  }

  /** The distance between two scores on a logarithmic scale that wraps, so any unit will do. */
  private static int halfOctaves(long one, long other) {
    // Scores one bit apart are equal but for a null window. They get a step that is seldom used.
    double gap =
        Math.abs(one - other) <= 1 ? 0x1p-14 : Scores.toDouble(one) - Scores.toDouble(other);
    return (int) (Double.doubleToRawLongBits(Math.abs(gap)) >>> 51);
  }

  /** The bits of a float are a straight-line guess at its logarithm, which is close enough. */
  private static float log(float number) {
    return (Float.floatToRawIntBits(number) - Float.floatToRawIntBits(1)) * (0.693f / (1 << 23));
  }
}
