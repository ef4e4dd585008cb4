package io.github.secateur.internal.negamax;

import io.github.secateur.internal.run.Budget;
import io.github.secateur.internal.table.Tables;
import org.jspecify.annotations.Nullable;

/**
 * What the threads of one search share.
 *
 * @param wins where to log the wins that are proved, if the caller wants them
 * @param busy null on one thread
 */
public record Setup(Budget budget, Tables tables, @Nullable WinLog wins, @Nullable BusyMoves busy) {
  public Setup(Budget budget, Tables tables, @Nullable WinLog wins) {
    this(budget, tables, wins, tables.threads() > 1 ? new BusyMoves() : null);
  }
}
