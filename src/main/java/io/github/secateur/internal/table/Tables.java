package io.github.secateur.internal.table;

import io.github.secateur.Range;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A searcher's cache: one large table that all threads share, and a small one for each thread. It
 * is made when first needed, and lasts from search to search unless the {@link MemoryPool} takes it
 * back in between.
 *
 * <p>A probe of the large table waits for main memory, which takes longer than searching a few
 * positions again. So cheap positions live only in the small table, which fits the processor's
 * cache and always has the latest work.
 */
public final class Tables {
  private static final long FIRST_BYTES = 16 << 10;
  private static final long OWN_BYTES = 512 << 10;

  private final int threads;
  private final boolean isFixed;
  private final MemoryPool.Account<Contents> account;
  private @Nullable Contents inUse;
  private @Nullable Range range;
  private int era;

  /** Between searches only the account holds this, so that the pool can drop it. */
  private static final class Contents {
    final SharedTable shared;
    final List<OwnTable> own = new ArrayList<>();
    final Map<Object, Object> extras = new HashMap<>();

    Contents(long bytes, long firstBytes, int threads) {
      long ownBytes = Math.min(OWN_BYTES, bytes / 4 / threads);
      long sharedBytes = bytes - threads * ownBytes;
      shared = new SharedTable(Math.min(firstBytes, sharedBytes), sharedBytes);
      for (int i = 0; i < threads; i++) {
        own.add(new OwnTable(Math.min(firstBytes, ownBytes), ownBytes));
      }
    }
  }

  /** {@code bytes} is 0 for tables that grow within the memory that all searchers share. */
  public Tables(long bytes, int threads) {
    this(bytes, threads, MemoryPool.accountFor(bytes));
  }

  Tables(long bytes, int threads, MemoryPool.Account<Contents> account) {
    this.threads = threads;
    this.isFixed = bytes > 0;
    this.account = account;
    if (isFixed) {
      account.checkIn(MemoryPool.allocate(bytes, () -> new Contents(bytes, bytes, threads)));
    }
  }

  public int threads() {
    return threads;
  }

  /** Begins a search of a game with this range. End it with {@link #endSearch}. */
  public void beginSearch(Range declared) {
    if (range != null && !declared.equals(range)) {
      forget(); // Wins entered the cached averages as the ends of another range.
    }
    range = declared;
    era++;
  }

  /**
   * The number of this search. The evaluator may have changed since the last one, so of earlier
   * eras only moves and proofs are used.
   */
  public int era() {
    return era;
  }

  /** Stands in for the root's key in a game that has none. Each search has its own. */
  public long rootPathHash() {
    return Hashes.derive(Hashes.GOLDEN, era);
  }

  public SharedTable shared() {
    return contents().shared;
  }

  public OwnTable own(int thread) {
    return contents().own.get(thread);
  }

  /** Something else of about this size that is kept, and dropped, with the tables. */
  @SuppressWarnings("unchecked") // Each name is used for one type.
  public synchronized <T> T extra(Object name, long bytes, Supplier<T> fresh) {
    Map<Object, Object> extras = contents().extras;
    if (!extras.containsKey(name)) {
      account.charge(bytes);
      extras.put(name, fresh.get());
    }
    return (T) Objects.requireNonNull(extras.get(name));
  }

  /** Lets the shared table grow, if the time can be spared. Only one thread may call this. */
  public void growSharedIfFull(LongPredicate canSpareNanos) {
    shared().growIfFull(account, canSpareNanos);
  }

  /** Lets a thread's table grow. Only the thread that uses it may call this. */
  public void growOwnIfFull(int thread) {
    own(thread).growIfFull(account, nanos -> true); // It is too small to take long.
  }

  private synchronized Contents contents() {
    Contents contents = inUse;
    if (contents == null) {
      contents = account.checkOut();
      if (contents == null) {
        account.charge((threads + 1) * FIRST_BYTES);
        contents = new Contents(MemoryPool.DEFAULT_CACHE_BYTES, FIRST_BYTES, threads);
      }
      contents.shared.beginSearch();
      inUse = contents;
    }
    return contents;
  }

  public void endSearch() {
    if (inUse != null) {
      account.checkIn(inUse);
      inUse = null;
    }
  }

  /** Empties tables of a fixed size, and gives back the memory of others. */
  public void forget() {
    if (range == null) {
      return;
    }
    Contents contents = account.checkOut();
    if (isFixed && contents != null) {
      contents.shared.clear();
      contents.own.forEach(Table::clear);
      contents.extras.clear();
    }
    account.checkIn(isFixed ? contents : null);
  }
}
