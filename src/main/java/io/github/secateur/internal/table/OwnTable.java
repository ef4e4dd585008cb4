package io.github.secateur.internal.table;

/** One thread's latest work, small enough for the processor's cache. The newest entry wins. */
public final class OwnTable extends Table {
  OwnTable(long firstBytes, long mostBytes) {
    super(firstBytes, mostBytes, Entry.LONGS, /* padding= */ 0);
  }

  /** Fills in {@code found}. Bounds that rest on an evaluation count only within their era. */
  public void probe(long hash, int depth, int era, Entry found) {
    long[] slots = this.slots;
    int at = placeFor(slots, hash);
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
    int at = placeFor(slots, hash);
    slots[at + Entry.HASH] = hash;
    slots[at + Entry.LOWER] = lower;
    slots[at + Entry.UPPER] = upper;
    slots[at + Entry.INFO] = (long) era << Integer.SIZE | info;
  }

  @Override
  int placeFor(long[] slots, long hash) {
    return Entry.LONGS * Entry.placeOf(hash, slots.length >>> 2);
  }
}
