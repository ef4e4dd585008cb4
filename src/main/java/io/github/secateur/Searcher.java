package io.github.secateur;

import java.util.function.Consumer;

/**
 * Finds a move. Build one with {@link AlphaBeta}, {@link Selective}, {@link MonteCarlo} or {@link
 * Minimax}; each says what its answers promise. To play against people, wrap it in an {@link
 * Opponent}.
 *
 * <p>Keep a searcher for a whole game, since it remembers what it has learned. It runs one search
 * at a time, and throws {@link IllegalStateException} if asked for a second at once.
 *
 * <p>Interrupting the searching thread ends the search with the best answer so far. An exception
 * from the game, the evaluator or a listener, on any thread, arrives as it was thrown. However a
 * search ends, the root is as it was, no thread is left running, and the searcher can be used
 * again.
 *
 * @param <S> the game's class
 * @param <M> the type of a move: {@code Integer} for a position
 */
public interface Searcher<S, M> {
  /**
   * Searches to the end of the game.
   *
   * @throws GameException if a line runs past {@link Limits#MAX_PLIES}
   */
  default Result<M> search(S root) {
    return search(root, Limits.none());
  }

  /** Searches until the position is solved or a limit is reached. */
  Result<M> search(S root, Limits limits);

  /** Searches, and tells {@code listener} of each answer on the way: one for each depth. */
  Result<M> search(S root, Limits limits, Consumer<? super Result<M>> listener);

  /**
   * Starts a search on a thread of its own and returns at once. A mutable game is copied first, so
   * the caller may go on using it. A {@link MutableBoard}'s lines then have more than their first
   * move only if its moves have {@code equals}, since the rest are the copy's.
   */
  default RunningSearch<M> start(S root, Limits limits) {
    return start(root, limits, result -> {});
  }

  /**
   * Starts a search that tells {@code listener} of each answer. The listener is called, and the
   * result then completed, on a thread that does not search, so the search never waits for either.
   */
  RunningSearch<M> start(S root, Limits limits, Consumer<? super Result<M>> listener);

  /** Forgets all that is cached. Needed only if the rules have changed. */
  void forget();
}
