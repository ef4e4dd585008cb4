package io.github.secateur.arena;

import io.github.secateur.internal.learned.Model;
import io.github.secateur.learned.LearnedEvaluator;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * What a {@link Tuner} has learned, and how it did against the baseline. Immutable.
 *
 * @param <S> the game's class
 */
public final class TunedEvaluator<S> implements LearnedEvaluator<S> {
  final Model<S> model;
  private final Optional<Standings> againstBaseline;

  TunedEvaluator(Model<S> model, Optional<Standings> againstBaseline) {
    this.model = model;
    this.againstBaseline = againstBaseline;
  }

  /**
   * Its match against the evaluator that was named in {@link Tuner#against} or {@link Tuner#from},
   * with both searching as in self-play. Empty if none was named, or no game was finished.
   */
  public Optional<Standings> againstBaseline() {
    return againstBaseline;
  }

  @Override
  public double evaluate(S state) {
    return model.evaluate(state);
  }

  @Override
  public OptionalDouble winChance(double value) {
    return model.winChance(value);
  }

  @Override
  public void save(OutputStream out) throws IOException {
    model.save(out);
  }

  @Override
  public long games() {
    return model.games();
  }

  @Override
  public Map<String, Double> weights() {
    return model.weights();
  }

  @Override
  public double constant() {
    return model.constant();
  }

  /**
   * With features alone, this evaluator as a Java expression, in which their names stand for their
   * values. With a grid, a short description.
   */
  @Override
  public String toString() {
    return model.toString();
  }
}
