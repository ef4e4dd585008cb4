package io.github.secateur;

import java.util.OptionalDouble;

/**
 * Estimates an unfinished position at the search's horizon.
 *
 * @param <S> the game's class
 */
@FunctionalInterface
public interface Evaluator<S> {
  /**
   * Returns how good the position is <em>for MAX</em>, whoever is to move: any number but NaN.
   *
   * <p>During one search it must depend on the position alone, and leave it unchanged. Between
   * searches its weights may change. It is never called on a finished game or a chance node, and is
   * called from several threads only if you ask for threads.
   *
   * @throws NoEvaluationException if the position has no value, so that this depth is skipped
   */
  double evaluate(S state);

  /**
   * MAX's chance of winning where this evaluator says {@code value}, from 0 to 1, with a draw as
   * half a win. Empty unless the evaluator has been calibrated, as a tuned one is.
   */
  default OptionalDouble winChance(double value) {
    return OptionalDouble.empty();
  }
}
