package io.github.secateur.internal.alphabeta;

import io.github.secateur.internal.game.Scores;

/** What one thread of a selective search has learned of a game. It lasts from move to move. */
final class Lessons {
  /** About how much memory one takes. */
  static final int BYTES = 112 << 10;

  /** The most depth of a {@link #positionCase}. */
  static final int MOST_DEPTH = 7;

  private static final int TIE_MEMORY = 32;
  private static final float FLAT_TIE_RATE = 0.85f;
  private static final int GAP_BITS = 6;
  private static final int MOVE_GAP_BITS = 4;
  private static final int MOVE_DEPTHS = 5;
  private static final int MOVE_NUMBERS = 8;
  private static final int MOVE_KINDS = 4;

  final ReplyHistory history = new ReplyHistory();

  final Gains gains = new Gains();

  /** How often a search has overturned the evaluation, by {@link #positionCase}. */
  final Odds overturned = new Odds(2 * MOST_DEPTH, GAP_BITS, 2);

  /** How often a late move has been the best so far, by {@link #moveCase}. */
  final Odds lateMoveWins = new Odds(MOVE_DEPTHS * MOVE_NUMBERS * MOVE_KINDS, MOVE_GAP_BITS, 30);

  /** Whether the game has ever had an opinion of a move. */
  boolean hasSeenPromise;

  private float tieRate;

  void beginSearch() {
    tieRate = 1;
  }

  /** Takes in whether a move just before the horizon was exactly as good as the best so far. */
  void recordTie(boolean tied) {
    tieRate += ((tied ? 1 : 0) - tieRate) / TIE_MEMORY;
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
    int group = (evaluation >= beta ? 0 : MOST_DEPTH) + depth - 1;
    return group << GAP_BITS | (halfOctaves(evaluation, beta) & ((1 << GAP_BITS) - 1));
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
        rank < 0 ? 0 : rank <= ReplyHistory.NO_OPINION ? 1 : rank < MoveOrder.LEARNED_LIMIT ? 2 : 3;
    int gap =
        !Scores.isFinite(evaluation) || !Scores.isFinite(alpha)
            ? 0
            : evaluation > alpha ? 1 : 2 + (halfOctaves(evaluation, alpha) >> 1) % 14;
    return ((reach * MOVE_NUMBERS + number) * MOVE_KINDS + kind) << MOVE_GAP_BITS | gap;
  }

  /** The distance between two scores on a logarithmic scale that wraps, so any unit will do. */
  private static int halfOctaves(long one, long other) {
    // Scores one bit apart are equal but for a null window. They get a step that is seldom used.
    double gap =
        Math.abs(one - other) <= 1 ? 0x1p-14 : Scores.toDouble(one) - Scores.toDouble(other);
    return (int) (Double.doubleToRawLongBits(Math.abs(gap)) >>> 51);
  }
}
