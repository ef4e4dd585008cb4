package io.github.secateur.trace;

import io.github.secateur.AlphaBeta;
import io.github.secateur.Evaluator;
import io.github.secateur.GameState;
import io.github.secateur.Limits;
import io.github.secateur.MutableBoard;
import io.github.secateur.Node;
import io.github.secateur.Position;
import io.github.secateur.Result;
import io.github.secateur.Score;
import java.util.List;

/**
 * The steps that one search took, and its answer. They are recorded from {@link AlphaBeta} itself.
 * Print a trace to read it as a walk-through.
 *
 * <p>The {@code of} methods trace the textbook search, and throw {@link TraceTooLongException} past
 * {@link Tracer#DEFAULT_MAX_STEPS}. For any other settings, use a {@link Tracer}.
 *
 * @param <M> the type of a move
 */
public final class Trace<M> {
  private final List<Step<M>> steps;
  private final Result<M> result;
  private final String conclusion;

  Trace(List<Step<M>> steps, Result<M> result, String conclusion) {
    this.steps = steps;
    this.result = result;
    this.conclusion = conclusion;
  }

  /** Traces a search to the end of the game. */
  public static <N extends Node<N, M>, M> Trace<M> of(N root) {
    return textbook(AlphaBeta.<N, M>forNodes(), root, Limits.none());
  }

  /** Traces a search {@code depth} plies ahead. */
  public static <N extends Node<N, M>, M> Trace<M> of(N root, int depth, Evaluator<N> evaluator) {
    return textbook(AlphaBeta.<N, M>forNodes(evaluator), root, Limits.depth(depth));
  }

  /** Traces a search to the end of the game. */
  public static Trace<Integer> of(Position root) {
    return textbook(AlphaBeta.forPositions(), root, Limits.none());
  }

  /** Traces a search {@code depth} plies ahead. */
  public static <P extends Position> Trace<Integer> of(P root, int depth, Evaluator<P> evaluator) {
    return textbook(AlphaBeta.forPositions(evaluator), root, Limits.depth(depth));
  }

  /** Traces a search to the end of the game. */
  public static <M> Trace<M> of(MutableBoard<M> root) {
    return textbook(AlphaBeta.<MutableBoard<M>, M>forBoards(), root, Limits.none());
  }

  /** Traces a search {@code depth} plies ahead. */
  public static <B extends MutableBoard<M>, M> Trace<M> of(
      B root, int depth, Evaluator<B> evaluator) {
    return textbook(AlphaBeta.<B, M>forBoards(evaluator), root, Limits.depth(depth));
  }

  private static <S extends GameState, M> Trace<M> textbook(
      AlphaBeta.Builder<S, M> settings, S root, Limits limits) {
    return Tracer.of(settings.textbook()).trace(root, limits);
  }

  /**
   * A score as steps write it: {@code 4} for 3.9999999999999996, which is only an average's
   * rounding error, and {@code ~0.3333} for a third.
   */
  public static String format(Score score) {
    return Narrator.number(score);
  }

  /** The steps in order. There are none if the search was stopped before its first. */
  public List<Step<M>> steps() {
    return steps;
  }

  /** The answer, which is the same as without a trace. */
  public Result<M> result() {
    return result;
  }

  /** The answer in words: {@code Value 2 for MAX, by the move B. Best line: B D H.} */
  public String conclusion() {
    return conclusion;
  }

  /** The walk-through: a line for each step, with alpha and beta, and then the conclusion. */
  @Override
  public String toString() {
    return Narrator.table(steps) + "\n" + conclusion();
  }
}
