package io.github.secateur.internal.selective;

import io.github.secateur.internal.negamax.BusyMoves;
import io.github.secateur.internal.negamax.WinLog;
import io.github.secateur.internal.run.Budget;
import io.github.secateur.internal.table.Tables;
import org.jspecify.annotations.Nullable;

/**
 * What the threads of one selective search share.
 *
 * @param busy null on one thread
 */
record Setup(Budget budget, Tables tables, @Nullable BusyMoves busy) {
  Setup(Budget budget, Tables tables) {
    this(budget, tables, tables.threads() > 1 ? new BusyMoves() : null);
  }

  /** What this thread has learned of the game, in this search and earlier ones. */
  Pruning pruning(int thread) {
    return tables.extra(thread, Pruning.BYTES, Pruning::new);
  }

  /** The wins behind the proofs that are in the tables. */
  WinLog wins() {
    return tables.extra(WinLog.class, WinLog.BYTES, WinLog::new);
  }
}
