package io.github.secateur.internal.tuning;

import io.github.secateur.internal.learned.Odds;
import io.github.secateur.internal.learned.Scale;

/** A logistic regression of the latest games' results on an evaluator's scores. */
final class Calibration {
  private static final int MOST_SCORES = 1 << 14;
  private static final int NEWTON_STEPS = 8;
  // Keeps the curve finite where the scores foretell every result.
  private static final double PRIOR = 1;

  private final Scale scale;
  private final double[] sums = new double[MOST_SCORES];
  private final double[] results = new double[MOST_SCORES];
  private final double[] importances = new double[MOST_SCORES];
  private long added;

  Calibration(Scale scale) {
    this.scale = scale;
  }

  /** Notes a score, and whether MAX then won (1), drew (0.5) or lost (0). */
  void add(double score, double result, double importance) {
    if (score > scale.range().min() && score < scale.range().max()) {
      int place = (int) (added++ % MOST_SCORES);
      sums[place] = scale.sum(score);
      results[place] = result;
      importances[place] = importance;
    }
  }

  /** Fits the scores since the last fit. With none that differ from 0, returns {@code old}. */
  Odds fit(Odds old) {
    int count = (int) Math.min(added, MOST_SCORES);
    added = 0;
    double size = 0;
    for (int i = 0; i < count; i++) {
      size += Math.abs(sums[i]) / count;
    }
    if (!(size > 0)) {
      return old;
    }
    double slope = 0;
    double offset = 0;
    for (int step = 0; step < NEWTON_STEPS; step++) {
      double bySlope = -PRIOR * slope;
      double byOffset = -PRIOR * offset;
      double xx = PRIOR;
      double x1 = 0;
      double ones = PRIOR;
      for (int i = 0; i < count; i++) {
        double x = sums[i] / size;
        double predicted = Scale.tanh(slope * x + offset);
        double error = importances[i] * (2 * results[i] - 1 - predicted);
        double curvature = importances[i] * (1 - predicted * predicted);
        bySlope += error * x;
        byOffset += error;
        xx += curvature * x * x;
        x1 += curvature * x;
        ones += curvature;
      }
      double determinant = xx * ones - x1 * x1;
      slope += (ones * bySlope - x1 * byOffset) / determinant;
      offset += (xx * byOffset - x1 * bySlope) / determinant;
    }
    return slope > 0 && Double.isFinite(slope + offset) ? new Odds(slope / size, offset) : old;
  }
}
