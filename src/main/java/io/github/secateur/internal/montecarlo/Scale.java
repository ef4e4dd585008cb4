package io.github.secateur.internal.montecarlo;

import io.github.secateur.Range;
import io.github.secateur.Score;
import io.github.secateur.internal.game.Scores;

/**
 * Turns the end of a playout into a number to average, and learns their standard deviation. The
 * search measures everything by that, so a game's points may be on any scale.
 */
final class Scale {
  private static final double LARGEST = 1e300; // So that no difference overflows.
  private static final double HASTE = 1e-9;
  private static final int RESULTS_REMEMBERED = 1000;
  private static final int EVALUATIONS_REMEMBERED = 100;

  // In usual evaluations. Many evaluators give a huge number for a likely win.
  private static final double LARGEST_EVALUATION = 3;
  private static final double WIN = 4;

  private Range range = Range.UNBOUNDED;
  private boolean isDeclared;
  private double largestPoints;
  private double usualEvaluation;
  private int evaluations;

  // Results that the tree may hold, beside wins and losses.
  private boolean hasDraws;
  private boolean hasOtherResults;

  // How this search's playouts have ended.
  private long scored;
  private long cutOffs;

  private int results;
  private double least;
  private double most;
  private double mean;
  private double deviation;

  /** Starts afresh, for a game with this range. */
  void reset(Range declared) {
    range = declared;
    isDeclared = Double.isFinite(declared.min()) && Double.isFinite(declared.max());
    largestPoints = 0;
    usualEvaluation = 0;
    evaluations = 0;
    deviation = 0;
    hasDraws = false;
    hasOtherResults = false;
    scored = 0;
    cutOffs = 0;
  }

  Range range() {
    return range;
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
    scored++;
    double result = of(value);
    return Scores.isDecisive(value) ? result + (of(-value) - result) * (HASTE * plies) : result;
  }

  /** What an evaluation counts as: itself, unless it is far larger than most. */
  double ofEvaluation(double evaluation) {
    hasOtherResults = true;
    scored++;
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
    cutOffs++;
    hasOtherResults = true;
    return of(Scores.of(0));
  }

  /** Whether most playouts were cut off, so that the means estimate nothing. */
  boolean isBlind() {
    return cutOffs > scored;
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

  /** Forgets the deviation, which narrows as a game goes on. */
  void beginSearch() {
    cutOffs = isBlind() ? 1 : 0; // A tree that is kept still holds those results.
    scored = 0;
    results = 0;
    least = 0;
    most = 0;
  }

  void record(double result) {
    least = results == 0 || result < least ? result : least;
    most = results == 0 || result > most ? result : most;
    results = Math.min(results + 1, RESULTS_REMEMBERED);
    double rate = 1.0 / results;
    mean = results == 1 ? result : mean + (result - mean) * rate;
    // In widths, since the squares of a game's own numbers might overflow or vanish.
    double width = width();
    double was = results == 1 ? 0 : deviation / width;
    double now = (result - mean) / width;
    deviation = width * Math.sqrt(was * was + (now * now - was * was) * rate);
  }

  /** From the lowest result to the highest. Never 0. */
  double width() {
    return most - least > Double.MIN_NORMAL ? most - least : 1;
  }

  /** The standard deviation of the results, but never so small that the search stops exploring. */
  double deviation() {
    return Math.max(deviation, width() / 10);
  }
}
