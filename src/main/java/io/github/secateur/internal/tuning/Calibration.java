package io.github.secateur.internal.tuning;

import io.github.secateur.internal.learned.Formula;
import io.github.secateur.internal.learned.Odds;
import io.github.secateur.internal.learned.Scale;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** A logistic regression of the latest games' results on an evaluator's scores. */
final class Calibration {
  private static final int MOST_FORECASTS = 1 << 14;
  private static final int NEWTON_STEPS = 8;

  private record Forecast(double sum, double result, double importance) {}

  private final Scale scale;
  private final Deque<Forecast> forecasts = new ArrayDeque<>();

  Calibration(Scale scale) {
    this.scale = scale;
  }

  /** Notes a score, and whether MAX then won (1), drew (0) or lost (-1). */
  void add(double score, double result, double importance) {
    if (score > scale.range().min() && score < scale.range().max()) {
      forecasts.add(new Forecast(scale.sum(score), result, importance));
    }
    if (forecasts.size() > MOST_FORECASTS) {
      forecasts.remove();
    }
  }

  /** The curve that fits best, unless higher scores did not win more often. */
  Optional<Odds> fit() {
    Link tanh = new Link(scale, 1, false);
    Formula line = new Formula(0, new double[1]);
    for (int step = 0; step < NEWTON_STEPS; step++) {
      LeastSquares fit = new LeastSquares(new double[1]);
      for (Forecast forecast : forecasts) {
        double[] input = {forecast.sum()};
        double sum = line.sum(input);
        double importance = forecast.importance() * tanh.slope(sum);
        fit.add(input, sum + tanh.correction(sum, forecast.result()), importance);
      }
      line = fit.solve(0, 0, () -> false).get();
    }
    return Optional.of(new Odds(line.weight(0), line.constant())).filter(odds -> odds.slope() > 0);
  }
}
