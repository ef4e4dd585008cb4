package io.github.secateur.internal.selective;

import io.github.secateur.internal.negamax.BusyMoves;
import io.github.secateur.internal.run.Budget;
import io.github.secateur.internal.table.Tables;
import org.jspecify.annotations.Nullable;

/**
 * What the threads of one selective search share.
 *
 * @param rootPathHash stands in for the root's key in a game that has none
 * @param busy null on one thread
 */
record Setup(Budget budget, Tables tables, long rootPathHash, @Nullable BusyMoves busy) {
  /** What this thread has learned of the game, in this search and earlier ones. */
  Pruning pruning(int thread) {
    return tables.extra(thread, Pruning.BYTES, Pruning::new);
  }
}
