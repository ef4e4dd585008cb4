package io.github.secateur.internal.alphabeta;

/**
 * What one thread of a selective search leaves out. It has no margin in the evaluator's units, and
 * no faith in the order of moves. It counts how often a search has overturned the evaluation, and
 * how often a late move was the best, and is as bold as those odds allow.
 */
final class Selectivity {
  /** The reduction of a move that is not searched at all. */
  static final int SKIP = Integer.MAX_VALUE;

  static final int NO_SITUATION = -1;

  /** About how much memory one takes. */
  static final int BYTES = 100 << 10;

  private static final int DEPTHS = 8;
  private static final int GAPS = 64;
  private static final int MOVE_DEPTHS = 5;
  private static final int MOVE_NUMBERS = 8;
  private static final int MOVE_GAPS = 18;

  // One in so many cuts is searched after all, or a cut that has turned bad would never be noticed.
  private static final int CUTS_PER_TRIAL = 16;

  private static final float[] LOG = new float[64];

  static {
    for (int i = 1; i < LOG.length; i++) {
      LOG[i] = (float) Math.log(i);
    }
  }

  final double[] p = Tune.get();
  final ReplyHistory history = new ReplyHistory();

  /** Whether the game has ever had an opinion of a move. If not, the evaluator is asked. */
  boolean hasSeenPromise;

  private final Odds overturned = new Odds(2 * DEPTHS * GAPS);
  private final Odds lateMoveWins = new Odds(MOVE_DEPTHS * MOVE_NUMBERS * MOVE_GAPS);
  private int cuts;

  /** The situation of a position whose evaluation lies outside a null window, as it must. */
  int situationOf(long evaluation, int depth, long beta) {
    if (depth > p[Tune.RFP_D] || !isNumber(evaluation) || !isNumber(beta)) {
      return NO_SITUATION;
    }
    int side = evaluation >= beta ? 0 : 1;
    return (side * DEPTHS + depth - 1) * GAPS + (halfOctaves(evaluation, beta) & (GAPS - 1));
  }

  /** Whether a search in this situation would so surely agree that the evaluation will do. */
  boolean trustsEvaluation(int situation) {
    double risk = situation < DEPTHS * GAPS ? p[Tune.RFP_P] : p[Tune.RAZ_P];
    return overturned.of(situation) < risk && !isTrial();
  }

  void searched(int situation, boolean overturnedEvaluation) {
    overturned.record(situation, overturnedEvaluation);
  }

  /** The situation of a move that comes after {@code tried} others, none of which was enough. */
  int situationOfMove(long evaluation, int depth, long alpha, int tried) {
    int gap =
        !isNumber(evaluation) || !isNumber(alpha)
            ? MOVE_GAPS - 1
            : evaluation > alpha ? MOVE_GAPS - 2 : (halfOctaves(evaluation, alpha) >> 1) & 15;
    int number = Math.min(MOVE_NUMBERS - 1, tried < 4 ? tried - 1 : 1 + log2(tried));
    int reach = Math.min(MOVE_DEPTHS - 1, depth < 4 ? depth - 1 : depth < 6 ? 3 : 4);
    return (reach * MOVE_NUMBERS + number) * MOVE_GAPS + gap;
  }

  /** By how many plies to search such a move less deeply, or {@link #SKIP}. */
  int reduction(int situation, int depth, int tried, boolean maySkip) {
    float odds = lateMoveWins.of(situation);
    if (maySkip
        && depth <= p[Tune.LMP_D]
        && odds * (p[Tune.LMR_C] * (depth - 1) + 1) < p[Tune.LMP_P]
        && !isTrial()) {
      return SKIP;
    }
    if (depth < 2) {
      return 0;
    }
    // The bits of a float are a straight-line guess at its logarithm.
    float surprise =
        (0x3F800000 - Float.floatToRawIntBits(odds + 1 / 1024f)) * (0.693f / (1 << 23));
    return (int)
        Math.max(
            0,
            p[Tune.LMR_A] * LOG[Math.min(depth, LOG.length - 1)] * (surprise - p[Tune.LMR_B])
                + 0.5);
  }

  void searchedMove(int situation, boolean wasBest) {
    lateMoveWins.record(situation, wasBest);
  }

  private boolean isTrial() {
    return ++cuts % CUTS_PER_TRIAL == 0;
  }

  static boolean isNumber(long score) {
    return Math.abs(score) < Scores.INFINITY;
  }

  /** The distance between two scores on a logarithmic scale, so that any unit will do. */
  private static int halfOctaves(long one, long other) {
    double gap = Math.abs(Scores.toDouble(one) - Scores.toDouble(other));
    // A null window is one bit wide, which must not count as a gap.
    boolean isNone = Math.abs(one - other) <= 1;
    return isNone ? 32 + 16 : (int) (Double.doubleToRawLongBits(gap) >>> 51);
  }

  private static int log2(int number) {
    return Integer.SIZE - 1 - Integer.numberOfLeadingZeros(number);
  }
}
