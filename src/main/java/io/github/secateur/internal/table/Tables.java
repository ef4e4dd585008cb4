package io.github.secateur.internal.table;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongPredicate;

/**
 * A searcher's cache: one large table that all threads share, and a small one for each thread.
 *
 * <p>A probe of the large table waits for main memory, which takes longer than searching a few
 * positions again. So cheap positions live only in the small table, which fits the processor's
 * cache and always has the latest work.
 */
public final class Tables {
  static final int GROWTH = 4;

  private static final long FIRST_BYTES = 16 << 10;
  private static final long OWN_BYTES = 512 << 10;

  private final MemoryPool.Account<?> account;
  private final SharedTable shared;
  private final List<OwnTable> own = new ArrayList<>();

  private Tables(MemoryPool.Account<?> account, long bytes, int threads, long firstBytes) {
    long ownBytes = Math.min(OWN_BYTES, bytes / 4 / threads);
    long sharedBytes = bytes - threads * ownBytes;
    this.account = account;
    shared = new SharedTable(Math.min(firstBytes, sharedBytes), sharedBytes);
    for (int i = 0; i < threads; i++) {
      own.add(new OwnTable(Math.min(firstBytes, ownBytes), ownBytes));
    }
  }

  /** Tables that start small, and grow with use as far as the account allows. */
  public static Tables growing(MemoryPool.Account<?> account, int threads) {
    account.charge((threads + 1) * FIRST_BYTES);
    return new Tables(account, MemoryPool.DEFAULT_CACHE_BYTES, threads, FIRST_BYTES);
  }

  /** Tables of this size in all. */
  public static Tables ofSize(MemoryPool.Account<?> account, long bytes, int threads) {
    return MemoryPool.allocate(bytes, () -> new Tables(account, bytes, threads, bytes));
  }

  public SharedTable shared() {
    return shared;
  }

  public OwnTable own(int thread) {
    return own.get(thread);
  }

  /** Lets the shared table grow, if the time can be spared. Only one thread may call this. */
  public void growSharedIfFull(LongPredicate canSpareNanos) {
    shared.growIfFull(account, canSpareNanos);
  }

  /** Lets a thread's table grow. Only the thread that uses it may call this. */
  public void growOwnIfFull(int thread) {
    own.get(thread).growIfFull(account);
  }

  public void beginSearch() {
    shared.beginSearch();
  }

  public void clear() {
    shared.clear();
    own.forEach(OwnTable::clear);
  }
}
