package io.github.secateur.arena;

import io.github.secateur.Evaluator;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * What a {@link Tuner} has learned: a constant plus a weight for each feature. In a game with a
 * finite range, {@code tanh} brings that sum into the range. Immutable.
 *
 * @param <S> the game's class
 */
public final class TunedEvaluator<S> implements Evaluator<S> {
  private static final int DIGITS = 5;

  private final Features<S> features;
  private final Scale scale;
  private final double[] weights;
  private final double constant;

  /** The evaluator that fits best. It is rounded, so that the printed code is this evaluator. */
  TunedEvaluator(Features<S> features, Scale scale, LeastSquares fit) {
    this.features = features;
    this.scale = scale;
    weights = fit.weights();
    for (int i = 0; i < weights.length; i++) {
      weights[i] = round(weights[i], DIGITS);
    }
    // A large constant cancels a feature's large offset, and needs more digits to do so.
    double exact = fit.constant(weights);
    constant = round(exact, DIGITS + (int) Math.log10(1 + Math.abs(exact)));
  }

  private static double round(double value, int digits) {
    return new BigDecimal(value).round(new MathContext(digits)).doubleValue();
  }

  @Override
  public double evaluate(S state) {
    return scale.evaluation(sum(features.of(state)));
  }

  double[] features(S state) {
    return features.of(state);
  }

  double sum(double[] values) {
    double sum = constant;
    for (int i = 0; i < values.length; i++) {
      sum += weights[i] * values[i];
    }
    return sum;
  }

  /** Whether nothing has been learned yet. */
  boolean isBlank() {
    return Arrays.stream(weights).allMatch(weight -> weight == 0);
  }

  /** Each feature's weight by its name, in the order that they were listed. */
  public Map<String, Double> weights() {
    Map<String, Double> named = new LinkedHashMap<>();
    for (int i = 0; i < weights.length; i++) {
      named.put(features.names().get(i), weights[i]);
    }
    return Collections.unmodifiableMap(named);
  }

  /** The sum where every feature is 0. */
  public double constant() {
    return constant;
  }

  /** This evaluator as a Java expression, with the features' names standing for their values. */
  @Override
  public String toString() {
    StringBuilder sum = new StringBuilder().append(constant);
    weights()
        .forEach(
            (name, weight) ->
                sum.append(weight < 0 ? "\n    - " : "\n    + ")
                    .append(Math.abs(weight))
                    .append(" * ")
                    .append(name));
    return scale.code(sum.toString());
  }
}
