package io.github.secateur;

import io.github.secateur.internal.game.GameKind;
import io.github.secateur.internal.minimax.PlainSearch;
import io.github.secateur.internal.run.Algorithm;
import java.util.function.LongSupplier;

/**
 * Plain minimax, which looks at everything: slow, and the definition of the right answer. It is the
 * minimax value at the depth searched, and the first move, in the game's order, that reaches it.
 *
 * <p>It is called as {@link AlphaBeta} is, and honours the same limits and stops. No key or hint
 * enters its search, so comparing the two also tests those.
 */
public final class Minimax {
  private Minimax() {}

  /**
   * Searches to the end of the game.
   *
   * @throws GameException if a line runs past {@link Limits#MAX_PLIES}
   */
  public static <N extends Node<N, M>, M> Result<M> search(N root) {
    return Minimax.<N, M>forNodes().searchOnce(root, Limits.none());
  }

  /** Searches to the end of the game. */
  public static Result<Integer> search(Position root) {
    return forPositions().searchOnce(root, Limits.none());
  }

  /** Searches to the end of the game. */
  public static <M> Result<M> search(MutableBoard<M> root) {
    return Minimax.<MutableBoard<M>, M>forBoards().searchOnce(root, Limits.none());
  }

  /** Searches {@code depth} plies ahead, and asks {@code evaluator} about unfinished positions. */
  public static <N extends Node<N, M>, M> Result<M> search(
      N root, int depth, Evaluator<N> evaluator) {
    return Minimax.<N, M>forNodes(evaluator).searchOnce(root, Limits.depth(depth));
  }

  /** Searches {@code depth} plies ahead, and asks {@code evaluator} about unfinished positions. */
  public static <P extends Position> Result<Integer> search(
      P root, int depth, Evaluator<P> evaluator) {
    return forPositions(evaluator).searchOnce(root, Limits.depth(depth));
  }

  /** Searches {@code depth} plies ahead, and asks {@code evaluator} about unfinished positions. */
  public static <B extends MutableBoard<M>, M> Result<M> search(
      B root, int depth, Evaluator<B> evaluator) {
    return Minimax.<B, M>forBoards(evaluator).searchOnce(root, Limits.depth(depth));
  }

  /** Begins a searcher for a {@link Node} game. */
  public static <N extends Node<N, M>, M> Builder<N, M> forNodes(Evaluator<N> evaluator) {
    return new Builder<>(GameKind.NODE, evaluator);
  }

  /**
   * Begins a searcher that counts unfinished positions as 0. Name the types, as in {@code
   * Minimax.<Nim, Integer>forNodes()}.
   */
  public static <N extends Node<N, M>, M> Builder<N, M> forNodes() {
    return forNodes(GameKind.<N>noEvaluator());
  }

  /** Begins a searcher for a {@link Position} game. */
  public static <P extends Position> Builder<P, Integer> forPositions(Evaluator<P> evaluator) {
    return new Builder<>(GameKind.POSITION, evaluator);
  }

  /** Begins a searcher that counts unfinished positions as 0. */
  public static <P extends Position> Builder<P, Integer> forPositions() {
    return forPositions(GameKind.noEvaluator());
  }

  /** Begins a searcher for a {@link MutableBoard} game. */
  public static <B extends MutableBoard<M>, M> Builder<B, M> forBoards(Evaluator<B> evaluator) {
    return new Builder<>(GameKind.BOARD, evaluator);
  }

  /** Begins a searcher that counts unfinished positions as 0. */
  public static <B extends MutableBoard<M>, M> Builder<B, M> forBoards() {
    return forBoards(GameKind.noEvaluator());
  }

  /**
   * The settings of a searcher. It has one thread and no cache, whatever they say.
   *
   * @param <S> the game's class
   * @param <M> the type of a move
   */
  public static final class Builder<S extends GameState, M> extends SearcherBuilder<S, M> {
    private Builder(GameKind kind, Evaluator<S> evaluator) {
      super(kind, evaluator);
    }

    @Override
    public Builder<S, M> clock(LongSupplier clock) {
      super.clock(clock);
      return this;
    }

    @Override
    Algorithm<M> algorithm() {
      return PlainSearch.algorithm();
    }

    @Override
    Algorithm<Integer> plainAlgorithm(int threads) {
      return PlainSearch.algorithm();
    }
  }
}
