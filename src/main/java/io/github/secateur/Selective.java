package io.github.secateur;

import io.github.secateur.internal.game.Door;
import io.github.secateur.internal.game.GameKind;
import io.github.secateur.internal.game.WarmUp;
import io.github.secateur.internal.selective.SelectiveSearch;
import java.util.function.LongSupplier;

/**
 * The strongest play with an evaluator. It looks deeper than {@link AlphaBeta} in the same time, by
 * looking less far down the lines that are unlikely to matter, and learns from the game which those
 * are. So its score is an {@linkplain Result#estimate estimate}, and a depth is only nominal.
 *
 * <p>A win or a loss that it reports is true within the plies that it says, and {@link
 * Result#solved} comes only with {@link Minimax}'s score. Given time it solves what {@code
 * AlphaBeta} solves, and with no limit at all it is that search. Of equal moves it keeps the one
 * that was best at a lesser depth. Under a limit on depth, a win may come back unsolved.
 *
 * <p>A searcher keeps the proof of a win that it has announced. Ask the same searcher for the
 * following moves, and the win comes nearer with each of them.
 */
public final class Selective {
  private Selective() {}

  /** Begins a searcher for a {@link Node} game. */
  public static <N extends Node<N, M>, M> Builder<N, M> forNodes(Evaluator<N> evaluator) {
    return new Builder<>(GameKind.NODE, evaluator);
  }

  /**
   * Begins a searcher that counts unfinished positions as 0. Name the types, as in {@code
   * Selective.<Nim, Integer>forNodes()}.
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
   * The settings of a searcher.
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
    protected Searcher<S, M> build(int threads, long tableBytes, LongSupplier clock) {
      WarmUp.once(Selective.class, threads, n -> forPositions(WarmUp::evaluate).threads(n).build());
      return door.to(new SelectiveSearch<>(tableBytes, threads), clock);
    }
  }
}
