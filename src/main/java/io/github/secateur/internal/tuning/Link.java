package io.github.secateur.internal.tuning;

import io.github.secateur.internal.learned.Scale;

/**
 * Ties a weighted sum to the prediction that is fitted, as in a generalised linear model. The
 * prediction runs from -1 for MAX's worst result to 1 for MAX's best.
 *
 * <p>It is a tanh, so that close games count most. Features alone predict points on a straight
 * line, since people read their weights.
 *
 * @param unit the sum whose prediction is 1, or tanh(1)
 */
record Link(Scale scale, double unit, boolean isStraight) {
  static Link of(Scale scale, Survey survey, boolean hasGrid) {
    if (scale.isStretched()) {
      return new Link(scale, 1, false);
    }
    return hasGrid || survey.widestMargin == 0
        ? new Link(scale, survey.usualMargin(), false)
        : new Link(scale, survey.widestMargin, true);
  }

  double prediction(double sum) {
    return isStraight ? sum / unit : Scale.tanh(sum / unit);
  }

  /** How fast the prediction moves with the sum, per unit. Not near 0, or a fit would overshoot. */
  double slope(double sum) {
    double prediction = prediction(sum);
    return isStraight ? 1 : Math.max(0.05, 1 - prediction * prediction);
  }

  /** What Newton's method would add to the sum, for it to predict the target. */
  double correction(double sum, double target) {
    return unit * (target - prediction(sum)) / slope(sum);
  }

  /** What a search's score, or a game's result, says that the prediction should be. */
  double target(double score) {
    if (Double.isInfinite(score)) {
      return Math.signum(score);
    }
    return scale.isStretched() ? scale.place(score) : prediction(score);
  }
}
