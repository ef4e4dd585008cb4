package io.github.secateur.internal.montecarlo;

import io.github.secateur.Range;
import io.github.secateur.Score;
import io.github.secateur.internal.game.Scores;

/** Turns the end of a playout into a number to average, and a mean of those into a score. */
final class Scale {
  private static final double LARGEST = 1e300; // So that no difference overflows.
  private static final double HASTE = 1e-9;
  private static final int EVALUATIONS_REMEMBERED = 100;

  // In usual evaluations. Many evaluators give a huge number for a likely win.
  private static final double LARGEST_EVALUATION = 3;
  private static final double WIN = 4;

  final Range range;
  private final boolean isDeclared;
  private double largestPoints;
  private double usualEvaluation;
  private int evaluations;

  // Results that the tree may hold, beside wins and losses.
  private boolean hasDraws;
  private boolean hasOtherResults;

  /** How many more of this search's playouts have been cut off than have been scored. */
  private long excessCutOffs;

  Scale(Range range) {
    this.range = range;
    this.isDeclared = Double.isFinite(range.min()) && Double.isFinite(range.max());
  }

  void beginSearch() {
    excessCutOffs = isBlind() ? 1 : 0; // A tree that is kept still holds those results.
  }

  /** What one of the {@link Scores} counts as. */
  double of(long value) {
    double points = Scores.toDouble(value);
    if (isDeclared) {
      return within(LARGEST, range.clamp(points));
    }
    if (Double.isFinite(points)) {
      largestPoints = Math.max(largestPoints, Math.min(Math.abs(points), LARGEST));
    }
    return within(
        Math.max(2 * largestPoints, evaluations == 0 ? 1 : WIN * usualEvaluation), points);
  }

  /**
   * What a playout's ending counts as. A win counts a trace less for each ply, which shows the way
   * where every playout wins, as in many puzzles.
   */
  double ofEnding(long value, int plies) {
    excessCutOffs--;
    double result = of(value);
    return Scores.isDecisive(value) ? result + (of(-value) - result) * (HASTE * plies) : result;
  }

  /** What an evaluation counts as: itself, unless it is far larger than most. */
  double ofEvaluation(double evaluation) {
    hasOtherResults = true;
    excessCutOffs--;
    if (isDeclared || evaluation == 0 || Double.isInfinite(evaluation)) {
      return of(Scores.of(evaluation));
    }
    double counted =
        within(evaluations == 0 ? LARGEST : LARGEST_EVALUATION * usualEvaluation, evaluation);
    evaluations = Math.min(evaluations + 1, EVALUATIONS_REMEMBERED);
    usualEvaluation += (Math.min(Math.abs(counted), LARGEST) - usualEvaluation) / evaluations;
    return counted;
  }

  /** What a playout that never ended counts as. Nobody has won it, so it steers like a draw. */
  double ofCutOff() {
    excessCutOffs++;
    hasOtherResults = true;
    return of(Scores.of(0));
  }

  /** Whether most playouts were cut off, so that the means estimate nothing. */
  boolean isBlind() {
    return excessCutOffs > 0;
  }

  /** Takes note of how a game has ended, in a playout or in the tree. */
  void noteEnding(long ending) {
    hasDraws |= ending == 0;
    hasOtherResults |= ending != 0 && !Scores.isDecisive(ending);
  }

  /** A mean result as a score. It has a chance of winning if only wins and draws went into it. */
  Score toScore(long mean) {
    double win = of(Scores.WIN);
    double loss = of(-Scores.WIN);
    boolean isShareOfWins = !hasOtherResults && win > loss && (!hasDraws || win == -loss);
    double chance = (Scores.toDouble(mean) - loss) / (win - loss);
    Score score = Scores.toScore(mean);
    return isShareOfWins ? score.withWinChance(Math.max(0, Math.min(1, chance))) : score;
  }

  private static double within(double limit, double value) {
    return Math.max(-limit, Math.min(limit, value));
  }
}
