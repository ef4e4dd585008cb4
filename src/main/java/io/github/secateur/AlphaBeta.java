package io.github.secateur;

import io.github.secateur.internal.alphabeta.ExactSearch;
import io.github.secateur.internal.game.Door;
import io.github.secateur.internal.game.GameKind;
import io.github.secateur.internal.game.WarmUp;
import java.util.Objects;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The fast exact search. It returns {@link Minimax}'s score and {@code Minimax}'s move at the depth
 * that its result names, whatever it has cached and on any number of threads. Counts, and a line
 * past its first move, may differ.
 *
 * <p>The {@code search} methods answer one question. For a whole game, or for clocks and threads,
 * build a {@link Searcher}.
 */
public final class AlphaBeta {
  private AlphaBeta() {}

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
    return new Door<>(kind, evaluator)
        .searchOnce(new ExactSearch<M>(0, 1, false, null), root, limits);
  }

  /** Begins a searcher for a {@link Node} game. */
  public static <N extends Node<N, M>, M> Builder<N, M> forNodes(Evaluator<N> evaluator) {
    return new Builder<>(GameKind.NODE, evaluator);
  }

  /**
   * Begins a searcher that counts unfinished positions as 0. Name the types, as in {@code
   * AlphaBeta.<Nim, Integer>forNodes()}.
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
   * The settings of a searcher. None of them changes an answer.
   *
   * @param <S> the game's class
   * @param <M> the type of a move
   */
  public static final class Builder<S extends GameState, M> extends SearcherBuilder<S, M> {
    private final Door<S> door;
    private boolean textbook;
    private @Nullable SearchObserver<M> observer;

    private Builder(GameKind kind, Evaluator<S> evaluator) {
      this.door = new Door<>(kind, evaluator);
    }

    /**
     * Turns every speed-up off: moves are searched in the game's order, with no cache and no hints,
     * and pruned on equality. Exactly the leaves of textbook alpha-beta are evaluated.
     */
    public Builder<S, M> textbook() {
      check(threads, tableBytes, true, observer != null);
      textbook = true;
      return this;
    }

    /** Tells {@code observer} of every step of every search. Needs a single thread. */
    public Builder<S, M> observer(SearchObserver<M> observer) {
      check(threads, tableBytes, textbook, true);
      this.observer = Objects.requireNonNull(observer, "observer");
      return this;
    }

    @Override
    public Builder<S, M> threads(int threads) {
      check(threads, tableBytes, textbook, observer != null);
      super.threads(threads);
      return this;
    }

    @Override
    public Builder<S, M> tableBytes(long bytes) {
      check(threads, bytes, textbook, observer != null);
      super.tableBytes(bytes);
      return this;
    }

    @Override
    public Builder<S, M> clock(LongSupplier clock) {
      super.clock(clock);
      return this;
    }

    private static void check(int threads, long tableBytes, boolean textbook, boolean observed) {
      if (textbook && (threads > 1 || tableBytes > 0)) {
        throw new IllegalStateException("The textbook setting has one thread and no table");
      }
      if (observed && threads > 1) {
        throw new IllegalStateException("An observer can follow one thread, not " + threads);
      }
    }

    @Override
    protected Searcher<S, M> build(int threads, long tableBytes, LongSupplier clock) {
      WarmUp.once(AlphaBeta.class, threads, n -> forPositions(WarmUp::evaluate).threads(n).build());
      return door.to(new ExactSearch<>(tableBytes, threads, textbook, observer), clock);
    }
  }
}
