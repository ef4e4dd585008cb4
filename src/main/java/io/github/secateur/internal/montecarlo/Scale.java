package io.github.secateur.internal.montecarlo;

import io.github.secateur.Range;

/**
 * Turns the end of a playout into a number to average, and learns how widely those numbers spread.
 * The search measures everything by that spread, so a game's points may be on any scale.
 */
final class Scale {
  private static final double LARGEST = 1e300; // So that no difference overflows.
  private static final int MEMORY = 1000;

  private final boolean isDeclared;
  private double win = 1;
  private double loss = -1;
  private boolean hasPoints;
  private double usualEvaluation;
  private int evaluations;

  private int results;
  private double least;
  private double most;
  private double mean;
  private double deviation;

  Scale(Range range) {
    isDeclared = Double.isFinite(range.min()) && Double.isFinite(range.max());
    if (isDeclared) {
      win = Math.min(range.max(), LARGEST);
      loss = Math.max(range.min(), -LARGEST);
    }
  }

  /** What one of the {@link Values} counts as. */
  double of(long value) {
    double points = Values.number(value);
    if (!isDeclared && points != 0 && Double.isFinite(points)) {
      hasPoints = true;
      win = Math.max(win, Math.min(2 * Math.abs(points), LARGEST));
      loss = -win;
    }
    return Math.max(loss, Math.min(win, points));
  }

  /** What an evaluation counts as: points where the game has any, or else less than a win. */
  double ofEvaluation(double evaluation) {
    if (isDeclared || hasPoints || evaluation == 0 || Math.abs(evaluation) > LARGEST) {
      return of(Values.points(evaluation));
    }
    evaluations = Math.min(evaluations + 1, MEMORY);
    usualEvaluation += (Math.abs(evaluation) - usualEvaluation) / evaluations;
    return evaluation / (Math.abs(evaluation) + usualEvaluation);
  }

  /** Forgets the spread, which narrows as a game goes on. */
  void beginSearch() {
    results = 0;
    least = 0;
    most = 0;
  }

  void record(double result) {
    least = results == 0 || result < least ? result : least;
    most = results == 0 || result > most ? result : most;
    results = Math.min(results + 1, MEMORY);
    double rate = 1.0 / results;
    mean += (result - mean) * rate;
    deviation += (Math.abs(result - mean) - deviation) * rate;
  }

  /** From the lowest result to the highest. Never 0. */
  double width() {
    return most - least > Double.MIN_NORMAL ? most - least : 1;
  }

  /** A usual difference between results: for wins and losses, their standard deviation. */
  double spread() {
    double half = width() / 2;
    return half * Math.sqrt(Math.max(deviation / half, 0.01));
  }
}
