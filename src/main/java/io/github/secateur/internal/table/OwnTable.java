package io.github.secateur.internal.table;

import java.util.Arrays;

/** One thread's latest work, small enough for the processor's cache. The newest entry wins. */
public final class OwnTable {
  private final int mostEntries;
  private long[] slots;

  OwnTable(long firstBytes, long mostBytes) {
    this.slots = new long[entriesIn(firstBytes) * Entry.LONGS];
    this.mostEntries = entriesIn(mostBytes);
  }

  /** Fills in {@code found}. Bounds that rest on an evaluation count only within their era. */
  public void probe(long hash, int depth, int era, Entry found) {
    long[] slots = this.slots;
    int at = placeOf(slots, hash);
    long stamped = slots[at + Entry.INFO];
    if (slots[at + Entry.HASH] == hash && stamped != 0) {
      int info = (int) stamped;
      boolean isCurrent = (int) (stamped >>> Integer.SIZE) == era || Entry.isProof(info);
      found.take(
          slots[at + Entry.LOWER],
          slots[at + Entry.UPPER],
          info,
          isCurrent && Entry.holdsAt(info, depth));
    }
  }

  public void store(long hash, long lower, long upper, int info, int era) {
    long[] slots = this.slots;
    int at = placeOf(slots, hash);
    slots[at + Entry.HASH] = hash;
    slots[at + Entry.LOWER] = lower;
    slots[at + Entry.UPPER] = upper;
    slots[at + Entry.INFO] = (long) era << Integer.SIZE | info;
  }

  void clear() {
    Arrays.fill(slots, 0);
  }

  /** Grows, if it is filling up and the memory is to be had. */
  void growIfFull(MemoryPool.Account<?> account) {
    if (slots.length >= mostEntries * Entry.LONGS || !Entry.areFillingUp(slots, 0)) {
      return;
    }
    long[] larger =
        account.newLongs(Math.min(Tables.GROWTH * slots.length, mostEntries * Entry.LONGS));
    if (larger != null) {
      for (int at = 0; at < slots.length; at += Entry.LONGS) {
        if (slots[at + Entry.INFO] != 0) {
          System.arraycopy(slots, at, larger, placeOf(larger, slots[at + Entry.HASH]), Entry.LONGS);
        }
      }
      account.release((long) slots.length * Long.BYTES);
      slots = larger;
    }
  }

  private static int placeOf(long[] slots, long hash) {
    return Entry.LONGS * Entry.placeOf(hash, slots.length >>> 2);
  }

  private static int entriesIn(long bytes) {
    return (int) Math.max(1, bytes / Entry.BYTES);
  }
}
