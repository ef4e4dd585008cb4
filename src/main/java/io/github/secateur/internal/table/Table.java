package io.github.secateur.internal.table;

import java.util.Arrays;
import java.util.function.LongPredicate;

/** An array of {@linkplain Entry entries} that starts small and grows as it fills. */
abstract class Table {
  static final int GROWTH = 4;

  private static final int SAMPLED_ENTRIES = 32;
  private static final int NANOS_TO_GROW_A_BYTE = 4;
  private static final int LONGS_BETWEEN_CHECKS = 1 << 14;

  long[] slots;

  private final int padding;
  private final long mostBytes;

  /** It holds whole buckets, at least one, and they begin after {@code padding} longs. */
  Table(long firstBytes, long mostBytes, int bucketLongs, int padding) {
    int bucketBytes = bucketLongs * Long.BYTES;
    this.slots = new long[padding + (int) Math.max(1, firstBytes / bucketBytes) * bucketLongs];
    this.mostBytes = mostBytes / bucketBytes * bucketBytes;
    this.padding = padding;
  }

  /** Where in {@code slots} to write the entry for this hash. */
  abstract int placeFor(long[] slots, long hash);

  final void clear() {
    Arrays.fill(slots, 0);
  }

  /** Grows, if it is filling up, the memory is to be had, and so are the nanoseconds. */
  final void growIfFull(MemoryPool.Account<?> account, LongPredicate canSpare) {
    long bytes = (long) (slots.length - padding) * Long.BYTES;
    long wanted = Math.min(GROWTH * bytes, mostBytes);
    if (wanted <= bytes || !isFillingUp() || !canSpare.test(wanted * NANOS_TO_GROW_A_BYTE)) {
      return;
    }
    long[] larger = account.newLongs(padding + (int) (wanted / Long.BYTES));
    if (larger != null) {
      long[] dropped = larger;
      if (copyTo(larger, canSpare)) {
        dropped = slots;
        slots = larger;
      }
      account.release((long) dropped.length * Long.BYTES);
    }
  }

  /** Hashes spread evenly, so the first few entries speak for all. */
  private boolean isFillingUp() {
    int used = 0;
    for (int i = 0; i < SAMPLED_ENTRIES; i++) {
      used += slots[padding + i * Entry.LONGS + Entry.INFO] != 0 ? 1 : 0;
    }
    return used > SAMPLED_ENTRIES / 4;
  }

  private boolean copyTo(long[] larger, LongPredicate canSpare) {
    for (int at = padding; at < slots.length; at += Entry.LONGS) {
      if (at % LONGS_BETWEEN_CHECKS == padding && !canSpare.test(0)) {
        return false; // Somebody is waiting for the answer.
      }
      if (slots[at + Entry.INFO] != 0) {
        System.arraycopy(slots, at, larger, placeFor(larger, slots[at + Entry.HASH]), Entry.LONGS);
      }
    }
    return true;
  }
}
