package io.github.secateur.internal.table;

/** A pool with one account, which can tell how much has been charged to it. */
public final class SmallPool {
  private static final long CAPACITY = 1 << 24;

  public final MemoryPool.Account<Object> account = new MemoryPool(CAPACITY).open();

  /** The bytes in use, going by how many more can be reserved. */
  public long used() {
    long free = 0;
    for (long bytes = CAPACITY; bytes > 0; bytes /= 2) {
      free += account.reserve(bytes) ? bytes : 0;
    }
    account.release(free);
    return CAPACITY - free;
  }
}
