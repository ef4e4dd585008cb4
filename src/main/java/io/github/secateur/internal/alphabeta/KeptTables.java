package io.github.secateur.internal.alphabeta;

import io.github.secateur.Range;
import io.github.secateur.internal.table.MemoryPool;
import io.github.secateur.internal.table.Tables;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tables that a searcher keeps from one search to the next, made when first needed. */
final class KeptTables {
  private final int threads;
  private final boolean isFixed;
  private final MemoryPool.Account<Kept> account;
  private @Nullable Kept inUse;
  private @Nullable Range range;
  private int era;

  private static final class Kept {
    final Tables tables;
    final List<Lessons> lessons = new ArrayList<>(0);

    Kept(Tables tables) {
      this.tables = tables;
    }
  }

  /** {@code bytes} is 0 for tables that grow within the memory that all searchers share. */
  KeptTables(long bytes, int threads) {
    this.threads = threads;
    this.isFixed = bytes > 0;
    this.account = MemoryPool.accountFor(bytes);
    if (isFixed) {
      account.checkIn(new Kept(Tables.ofSize(account, bytes, threads)));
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
    return kept().tables;
  }

  /** What this thread of a selective search has learned so far. */
  synchronized Lessons lessons(int thread) {
    List<Lessons> lessons = kept().lessons;
    while (lessons.size() <= thread) {
      account.charge(Lessons.BYTES);
      lessons.add(new Lessons());
    }
    return lessons.get(thread);
  }

  private Kept kept() {
    Kept kept = inUse;
    if (kept == null) {
      Kept idle = account.checkOut();
      kept = idle != null ? idle : new Kept(Tables.growing(account, threads));
      kept.tables.beginSearch();
      inUse = kept;
    }
    return kept;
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
    Kept kept = account.checkOut();
    if (isFixed && kept != null) {
      kept.tables.clear();
      kept.lessons.clear();
    }
    account.checkIn(isFixed ? kept : null);
  }
}
