package io.github.secateur.arena;

import io.github.secateur.Range;

/**
 * What a weighted sum of features means in a game.
 *
 * <p>Where games end with points, and have no finite range, the sum predicts the points. Otherwise
 * its tanh predicts the result, from -1 for MAX's worst to 1 for MAX's best. Chance averages
 * evaluations, so with a finite range they are that prediction, stretched over the range.
 *
 * @param range the game's
 * @param mostPoints the widest margin that a game has ended with: 0 if all were won or drawn
 */
record Scale(Range range, double mostPoints) {
  Scale after(PlayedGame<?> game) {
    double margin = Math.abs(game.value());
    return Double.isFinite(margin) && margin > mostPoints ? new Scale(range, margin) : this;
  }

  private boolean isStretched() {
    return Double.isFinite(range.min()) && Double.isFinite(range.max());
  }

  private boolean predictsPoints() {
    return mostPoints > 0 && !isStretched();
  }

  double prediction(double sum) {
    return predictsPoints() ? sum : Math.tanh(sum);
  }

  /** How fast the prediction moves with the sum. Never near 0, where a fit would overshoot. */
  double slope(double sum) {
    return predictsPoints() ? 1 : Math.max(0.05, 1 - Math.pow(Math.tanh(sum), 2));
  }

  /** What a search's score, or a game's result, says that the prediction should be. */
  double target(double score) {
    if (Double.isInfinite(score)) {
      return Math.signum(score) * (predictsPoints() ? mostPoints : 1);
    }
    return isStretched()
        ? (range.clamp(score) - middle()) / Math.max(half(), Double.MIN_VALUE)
        : prediction(score);
  }

  double evaluation(double sum) {
    return range.clamp(isStretched() ? middle() + half() * Math.tanh(sum) : sum);
  }

  /** {@link #evaluation} as Java code. */
  String code(String sum) {
    String code = sum;
    if (isStretched()) {
      code = (half() == 1 ? "" : half() + " * ") + "Math.tanh(" + sum + ")";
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
