package io.github.secateur;

import io.github.secateur.internal.game.Door;
import io.github.secateur.internal.game.GameKind;
import io.github.secateur.internal.game.WarmUp;
import io.github.secateur.internal.minimax.PlainSearch;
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
    return once(GameKind.NODE, GameKind.noEvaluator(), root, Limits.none());
  }

  /** Searches to the end of the game. */
  public static Result<Integer> search(Position root) {
    return once(GameKind.POSITION, GameKind.noEvaluator(), root, Limits.none());
  }

  /** Searches to the end of the game. */
  public static <M> Result<M> search(MutableBoard<M> root) {
    return once(GameKind.BOARD, GameKind.noEvaluator(), root, Limits.none());
  }

  /** Searches {@code depth} plies ahead, and asks {@code evaluator} about unfinished positions. */
  public static <N extends Node<N, M>, M> Result<M> search(
      N root, int depth, Evaluator<N> evaluator) {
    return once(GameKind.NODE, evaluator, root, Limits.depth(depth));
  }

  /** Searches {@code depth} plies ahead, and asks {@code evaluator} about unfinished positions. */
  public static <P extends Position> Result<Integer> search(
      P root, int depth, Evaluator<P> evaluator) {
    return once(GameKind.POSITION, evaluator, root, Limits.depth(depth));
  }

  /** Searches {@code depth} plies ahead, and asks {@code evaluator} about unfinished positions. */
  public static <B extends MutableBoard<M>, M> Result<M> search(
      B root, int depth, Evaluator<B> evaluator) {
    return once(GameKind.BOARD, evaluator, root, Limits.depth(depth));
  }

  private static <S extends GameState, M> Result<M> once(
      GameKind kind, Evaluator<S> evaluator, S root, Limits limits) {
    return new Door<>(kind, evaluator).searchOnce(PlainSearch.<M>algorithm(), root, limits);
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
    private final Door<S> door;

    private Builder(GameKind kind, Evaluator<S> evaluator) {
      this.door = new Door<>(kind, evaluator);
    }

    @Override
    public Builder<S, M> clock(LongSupplier clock) {
      super.clock(clock);
      return this;
    }

    @Override
    protected Searcher<S, M> build(int threads, long tableBytes, LongSupplier clock) {
      WarmUp.once(Minimax.class, 1, n -> forPositions(WarmUp::evaluate).threads(n).build());
      return door.to(PlainSearch.algorithm(), clock);
    }
  }
}
