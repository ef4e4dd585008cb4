package io.github.secateur.internal.alphabeta;

import io.github.secateur.Range;
import io.github.secateur.internal.table.MemoryPool;
import io.github.secateur.internal.table.Tables;
import org.jspecify.annotations.Nullable;

/** The tables that a searcher keeps from one search to the next, made when first needed. */
final class KeptTables {
  private final int threads;
  private final boolean isFixed;
  private final MemoryPool.Account<Tables> account;
  private @Nullable Tables inUse;
  private @Nullable Range range;
  private int era;

  /** {@code bytes} is 0 for tables that grow within the memory that all searchers share. */
  KeptTables(long bytes, int threads) {
    this.threads = threads;
    this.isFixed = bytes > 0;
    this.account = MemoryPool.accountFor(bytes);
    if (isFixed) {
      account.checkIn(Tables.ofSize(account, bytes, threads));
    }
  }

  /**
   * Begins a search of a game with this range, and returns its era. The evaluator may have changed
   * since the last one, so of earlier eras only moves and proofs are used.
   */
  int beginSearch(Range declared) {
    if (range != null && !declared.equals(range)) {
      forget(); // Wins entered the cached averages as the ends of another range.
    }
    range = declared;
    return ++era;
  }

  /** Takes the tables for the rest of this search. The first call must be on its own thread. */
  Tables open() {
    Tables tables = inUse;
    if (tables == null) {
      Tables kept = account.checkOut();
      tables = kept != null ? kept : Tables.growing(account, threads);
      tables.beginSearch();
      inUse = tables;
    }
    return tables;
  }

  void endSearch() {
    if (inUse != null) {
      account.checkIn(inUse);
      inUse = null;
    }
  }

  void forget() {
    if (range == null) {
      return;
    }
    Tables kept = account.checkOut();
    if (isFixed && kept != null) {
      kept.clear();
    }
    account.checkIn(isFixed ? kept : null);
  }
}
