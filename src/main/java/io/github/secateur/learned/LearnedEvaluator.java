package io.github.secateur.learned;

import io.github.secateur.Evaluator;
import io.github.secateur.internal.learned.ModelFile;
import io.github.secateur.internal.learned.Scale;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;

/**
 * An evaluator that a tuner has learned. It is safe on threads, and its value depends on the
 * position alone, to the last bit and on every platform. Its {@link #winChance} is fitted to the
 * results of self-play, with a draw as half a win.
 *
 * @param <S> the game's class
 */
public interface LearnedEvaluator<S> extends Evaluator<S> {
  /**
   * Reads what {@link #save} wrote, and leaves the stream open.
   *
   * @param inputs the same grid and features that it was tuned with
   * @throws IOException naming the cause, if the file is damaged or is for other inputs
   */
  static <S> LearnedEvaluator<S> load(InputStream in, Inputs<S> inputs) throws IOException {
    return ModelFile.read(in, inputs);
  }

  /** Writes this evaluator in a compressed form, and leaves the stream open. */
  void save(OutputStream out) throws IOException;

  /** How many games it has learned from, with those of the evaluator that it went on from. */
  long games();

  /** Each feature's weight by its name, in the order that they were listed. */
  Map<String, Double> weights();

  /** What is added to the weighted features and the grid's patterns. */
  double constant();

  /**
   * The {@code tanh} that keeps a learned evaluator inside a finite range. Unlike {@link
   * Math#tanh}, it gives the same bits on every platform.
   */
  static double tanh(double x) {
    return Scale.tanh(x);
  }
}
