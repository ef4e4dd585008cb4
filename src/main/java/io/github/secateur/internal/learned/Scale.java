package io.github.secateur.internal.learned;

import io.github.secateur.Range;

/**
 * Turns a weighted sum into an evaluation. Chance averages evaluations, so in a game with a finite
 * range the sum's tanh is stretched over that range. Otherwise the evaluation is the sum itself.
 */
public record Scale(Range range) {
  private static final double SATURATED = 19;
  private static final int DOUBLINGS = 8;

  /** Within 1e-12 of tanh, from the four operations that every platform rounds alike. */
  public static double tanh(double x) {
    if (Math.abs(x) > SATURATED) {
      return x > 0 ? 1 : -1;
    }
    // A series gives e^y - 1 for a small y, and each doubling of y takes one product.
    double y = Math.abs(x) * (2.0 / (1 << DOUBLINGS));
    double grown = y * (1 + y * (0.5 + y * (1.0 / 6 + y * (1.0 / 24 + y * (1.0 / 120)))));
    for (int i = 0; i < DOUBLINGS; i++) {
      grown *= grown + 2;
    }
    return (x < 0 ? -grown : grown) / (grown + 2);
  }

  /** Whether the range is finite. */
  public boolean isStretched() {
    return Double.isFinite(range.min()) && Double.isFinite(range.max());
  }

  double evaluation(double sum) {
    return range.clamp(isStretched() ? middle() + half() * tanh(sum) : sum);
  }

  /** Where a value lies in a finite range, from -1 to 1. */
  public double place(double value) {
    return (range.clamp(value) - middle()) / Math.max(half(), Double.MIN_VALUE);
  }

  /** The sum that gives this evaluation. The ends of a finite range give a large finite one. */
  public double sum(double evaluation) {
    if (!isStretched()) {
      return evaluation;
    }
    double place = place(evaluation) * (1 - 1e-9);
    return Math.log((1 + place) / (1 - place)) / 2;
  }

  /** {@link #evaluation} as Java code. */
  String code(String sum) {
    String code = sum;
    if (isStretched()) {
      code = "io.github.secateur.learned.LearnedEvaluator.tanh(" + sum + ")";
      code = (half() == 1 ? "" : half() + " * ") + code;
      if (middle() == 0) {
        return code;
      }
      code = middle() + " + " + code;
    }
    code = Double.isFinite(range.min()) ? "Math.max(" + range.min() + ", " + code + ")" : code;
    return Double.isFinite(range.max()) ? "Math.min(" + range.max() + ", " + code + ")" : code;
  }

  private double middle() {
    return range.min() / 2 + range.max() / 2;
  }

  private double half() {
    return range.max() / 2 - range.min() / 2;
  }
}
