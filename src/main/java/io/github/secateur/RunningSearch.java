package io.github.secateur;

import java.util.concurrent.CompletableFuture;

/**
 * A search under way on another thread; see {@link Searcher#start}.
 *
 * @param <M> the type of a move
 */
public interface RunningSearch<M> {
  /**
   * Completes with the result, or with what the search or the listener threw. By then the searcher
   * is free again. Cancelling it ends the search, and waits for that as {@link #stop} does.
   */
  CompletableFuture<Result<M>> result();

  /**
   * Replaces the limits on depth, time, nodes and playouts. The search goes on from where it is,
   * and they count from now. So a search can start with none while the other player is thinking.
   */
  void limit(Limits limits);

  /**
   * Ends the search and returns the best answer so far, or throws what the search threw. Once there
   * is an answer it waits at most 0.2 s for the evaluation in progress, and as long for the
   * listener to catch up. After that the listener is not called again. It may be called more than
   * once, and from the listener.
   *
   * @throws IllegalStateException if there is no answer after 10 s, since the game or the evaluator
   *     is stuck
   */
  Result<M> stop();
}
