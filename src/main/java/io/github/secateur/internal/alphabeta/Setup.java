package io.github.secateur.internal.alphabeta;

import io.github.secateur.internal.negamax.BusyMoves;
import io.github.secateur.internal.negamax.WinLog;
import io.github.secateur.internal.run.Budget;
import io.github.secateur.internal.table.Tables;
import org.jspecify.annotations.Nullable;

/**
 * What the threads of one search share.
 *
 * @param wins where to log the wins that are proved, if the caller wants them
 * @param busy null on one thread
 */
record Setup(
    Budget budget, Mode mode, Tables tables, @Nullable WinLog wins, @Nullable BusyMoves busy) {
  Setup(Budget budget, Mode mode, Tables tables, @Nullable WinLog wins) {
    this(budget, mode, tables, wins, tables.threads() > 1 ? new BusyMoves() : null);
  }
}
