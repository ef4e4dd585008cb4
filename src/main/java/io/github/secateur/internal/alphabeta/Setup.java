package io.github.secateur.internal.alphabeta;

import io.github.secateur.internal.negamax.BusyMoves;
import io.github.secateur.internal.run.Budget;
import io.github.secateur.internal.table.Hashes;
import io.github.secateur.internal.table.Tables;
import org.jspecify.annotations.Nullable;

/**
 * What the threads of one search share.
 *
 * @param rootPathHash stands in for the root's key in a game that has none
 * @param busy null on one thread
 */
record Setup(Budget budget, Mode mode, Tables tables, long rootPathHash, @Nullable BusyMoves busy) {
  Setup(Budget budget, Mode mode, Tables tables) {
    this(
        budget,
        mode,
        tables,
        Hashes.derive(Hashes.GOLDEN, tables.era()),
        tables.threads() > 1 ? new BusyMoves() : null);
  }
}
