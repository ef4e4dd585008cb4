package io.github.secateur.internal.ismcts;

import io.github.secateur.PlayoutRule;
import io.github.secateur.internal.table.MemoryPool;
import io.github.secateur.tabletop.TabletopEvaluator;
import org.jspecify.annotations.Nullable;

/**
 * What the builder was told.
 *
 * @param tableBytes 0 for trees that grow within the shared pool
 */
public record Settings<G, M>(
    @Nullable PlayoutRule<G, M> rule,
    @Nullable TabletopEvaluator<G> evaluator,
    int movesBeforeEvaluating,
    long seed,
    int threads,
    long tableBytes) {
  /** The most that one thread's tree may take. */
  long treeBytes() {
    return (tableBytes > 0 ? tableBytes : MemoryPool.DEFAULT_CACHE_BYTES) / threads;
  }
}
