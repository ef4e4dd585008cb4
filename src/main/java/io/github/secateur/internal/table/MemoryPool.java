package io.github.secateur.internal.table;

import io.github.secateur.internal.platform.Platform;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The memory that all default caches share. A cache in use may grow while the pool has room. To
 * make room, the caches that have been idle longest are dropped, which costs only time.
 */
public final class MemoryPool {
  private static final long HEAP_BYTES = Platform.CURRENT.heapBytes();

  /** The pool of every searcher that was given no size. */
  public static final MemoryPool SHARED = new MemoryPool(HEAP_BYTES / 4);

  /** The most that one default cache grows to. */
  public static final long DEFAULT_CACHE_BYTES = Math.min(64 << 20, HEAP_BYTES / 8);

  private final long capacity;
  private final Set<Holding> idle = new LinkedHashSet<>();
  private final ReferenceQueue<Account<?>> abandoned = new ReferenceQueue<>();
  private long used;
  private long idleBytes;

  /** An idle account's bytes. It is weak, so that a searcher that nobody holds can be collected. */
  private static final class Holding extends WeakReference<Account<?>> {
    final long bytes;

    Holding(Account<?> account, ReferenceQueue<Account<?>> queue) {
      super(account, queue);
      this.bytes = account.bytes;
    }
  }

  MemoryPool(long capacity) {
    this.capacity = capacity;
  }

  /** A searcher's account: in the shared pool if {@code fixedBytes} is 0, or else in no pool. */
  public static <T> Account<T> accountFor(long fixedBytes) {
    return (fixedBytes == 0 ? SHARED : new MemoryPool(Long.MAX_VALUE)).open();
  }

  /** Makes a cache of a fixed size, or says that it does not fit. */
  public static <T> T allocate(long bytes, Supplier<T> cache) {
    try {
      return cache.get();
    } catch (OutOfMemoryError e) {
      throw new IllegalArgumentException(
          "A table of "
              + (bytes >> 20)
              + " MB does not fit in what is free of the "
              + (HEAP_BYTES >> 20)
              + " MB heap. Ask for a smaller table, or raise -Xmx.",
          e);
    }
  }

  <T> Account<T> open() {
    return new Account<>();
  }

  /** Returns the bytes that were counted as idle. */
  private long stopIdling(@Nullable Holding holding) {
    long bytes = holding != null && idle.remove(holding) ? holding.bytes : 0;
    idleBytes -= bytes;
    return bytes;
  }

  private void makeRoom(long bytes) {
    for (Reference<?> gone = abandoned.poll(); gone != null; gone = abandoned.poll()) {
      used -= stopIdling((Holding) gone);
    }
    while (used + bytes > capacity && !idle.isEmpty()) {
      Holding holding = idle.iterator().next();
      used -= stopIdling(holding);
      Account<?> account = holding.get();
      if (account != null) {
        account.empty();
      }
    }
  }

  /** One searcher's share. It holds the searcher's cache between searches, and nothing else may. */
  public final class Account<T> {
    private @Nullable T cache;
    private @Nullable Holding holding;
    private long bytes;
    private int refusedLength = Integer.MAX_VALUE;

    private Account() {}

    /** Takes the cache for a search: null if there is none yet, or if it was dropped. */
    public @Nullable T checkOut() {
      synchronized (MemoryPool.this) {
        stopIdling(holding);
        holding = null;
        T taken = cache;
        cache = null;
        return taken;
      }
    }

    /** Hands the cache back after a search, or with null gives up all its memory. */
    public void checkIn(@Nullable T kept) {
      synchronized (MemoryPool.this) {
        cache = kept;
        if (kept == null) {
          release(bytes);
        } else if (bytes > 0) {
          holding = new Holding(this, abandoned);
          idle.add(holding);
          idleBytes += bytes;
        }
      }
    }

    /** Counts the few bytes that a cache cannot do without, whether or not there is room. */
    public void charge(long more) {
      synchronized (MemoryPool.this) {
        makeRoom(more);
        used += more;
        bytes += more;
      }
    }

    /** Counts more bytes, if there is room for them. */
    public boolean reserve(long more) {
      synchronized (MemoryPool.this) {
        boolean fits = used - idleBytes + more <= capacity;
        if (fits) {
          charge(more);
        }
        return fits;
      }
    }

    public void release(long fewer) {
      synchronized (MemoryPool.this) {
        used -= fewer;
        bytes -= fewer;
      }
    }

    /** Reserves and makes an array: null if the pool or the heap has no room for it. */
    public long @Nullable [] newLongs(int length) {
      long size = (long) length * Long.BYTES;
      if (length >= refusedLength || !reserve(size)) {
        return null;
      }
      try {
        return new long[length];
      } catch (OutOfMemoryError heapIsFull) {
        refusedLength = length; // Each try costs a full collection.
        synchronized (MemoryPool.this) {
          makeRoom(capacity); // The program needs the memory more than any idle cache.
        }
        release(size);
        return null;
      }
    }

    private void empty() {
      cache = null;
      holding = null;
      bytes = 0;
    }
  }
}
