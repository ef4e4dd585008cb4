package io.github.secateur.internal.alphabeta;

import io.github.secateur.internal.run.Budget;
import org.jspecify.annotations.Nullable;

/**
 * What the threads of one search share.
 *
 * @param era tells this search's bounds and made-up keys from those of earlier ones
 * @param busy null on one thread
 */
record Setup(Budget budget, Mode mode, KeptTables tables, int era, @Nullable BusyMoves busy) {}
