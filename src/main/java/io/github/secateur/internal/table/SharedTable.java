package io.github.secateur.internal.table;

/**
 * The large table, in buckets of two entries that keep the one that cost more work. Threads share
 * it without a lock: an entry torn by two writers fails its checksum, and only its move is used. So
 * does one that rests on an evaluation from another era, which is part of the checksum.
 */
public final class SharedTable extends Table {
  private static final int BUCKET = 2 * Entry.LONGS;

  // A bucket is a cache line. A large array starts on one, and its header takes 16 bytes of that.
  private static final int PADDING = 6;

  // Above an entry's info: the logarithm of its work, the age of its search, then the checksum.
  private static final int WORK_BITS = 5;
  private static final int WORK_MASK = (1 << WORK_BITS) - 1;
  private static final int AGE_SHIFT = Entry.INFO_BITS + WORK_BITS;

  private int age;

  SharedTable(long firstBytes, long mostBytes) {
    super(firstBytes, mostBytes, BUCKET, PADDING);
  }

  /** Fills in {@code found} with the bounds that hold at exactly this depth. */
  public void probe(long hash, int depth, int era, Entry found) {
    if (read(hash, depth, era, found, false) > depth) {
      read(atDepth(hash, depth), depth, era, found, false);
    }
  }

  /** Fills in {@code found} with any proof, or with bounds from this depth or a greater one. */
  public void probeDeeper(long hash, int depth, int era, Entry found) {
    read(hash, depth, era, found, true);
  }

  /** Returns the depth of the entry under {@code hash}, or -1 if there is none. */
  private int read(long hash, int depth, int era, Entry found, boolean takesDeeper) {
    long[] slots = this.slots;
    int first = bucketOf(slots, hash);
    int at = slots[first + Entry.HASH] == hash ? first : first + Entry.LONGS;
    if (slots[at + Entry.HASH] != hash) {
      return -1;
    }
    long lower = slots[at + Entry.LOWER];
    long upper = slots[at + Entry.UPPER];
    long sealed = slots[at + Entry.INFO];
    int info = (int) sealed;
    boolean holds =
        takesDeeper
            ? Entry.isProof(info) || Entry.depthOf(info) >= depth
            : Entry.holdsAt(info, depth);
    found.take(lower, upper, info, holds && sealed == seal(hash, lower, upper, info, era));
    return Entry.depthOf(info);
  }

  /** Stores what a search of {@code work} nodes proved, beside any deeper entry of the position. */
  public void store(long hash, int depth, long lower, long upper, int info, int era, long work) {
    long[] slots = this.slots;
    int at = placeFor(slots, hash);
    if (slots[at + Entry.HASH] == hash && Entry.depthOf((int) slots[at + Entry.INFO]) > depth) {
      long beside = atDepth(hash, depth);
      write(slots, placeFor(slots, beside), beside, lower, upper, info, era, costOfWork(work));
    } else {
      replace(slots, at, hash, lower, upper, info, era, work);
    }
  }

  /** Stores it in the position's one entry, unless this search has been much deeper there. */
  public void storeDeepest(
      long hash, int depth, long lower, long upper, int info, int era, long work) {
    long[] slots = this.slots;
    int at = placeFor(slots, hash);
    int old = (int) slots[at + Entry.INFO];
    boolean isDeeper = isOfThisSearch(old) && !Entry.isProof(old) && Entry.depthOf(old) > depth + 2;
    if (slots[at + Entry.HASH] != hash || !isDeeper || Entry.isProof(info)) {
      replace(slots, at, hash, lower, upper, info, era, work);
    }
  }

  private void replace(
      long[] slots, int at, long hash, long lower, long upper, int info, int era, long work) {
    int oldCost = slots[at + Entry.HASH] == hash ? costOf((int) slots[at + Entry.INFO]) : 0;
    write(slots, at, hash, lower, upper, info, era, Math.max(costOfWork(work), oldCost));
  }

  private void write(
      long[] slots, int at, long hash, long lower, long upper, int info, int era, int cost) {
    slots[at + Entry.HASH] = hash;
    slots[at + Entry.LOWER] = lower;
    slots[at + Entry.UPPER] = upper;
    slots[at + Entry.INFO] = seal(hash, lower, upper, info | cost << Entry.INFO_BITS | age, era);
  }

  /** Marks all entries as old, and so the first to be replaced. */
  void beginSearch() {
    age += 1 << AGE_SHIFT;
  }

  /** A position met at many depths keeps its deepest entry, and the others each get their own. */
  private static long atDepth(long hash, int depth) {
    return Hashes.derive(~hash, depth);
  }

  /** The position's own entry, or else the one in its bucket that is cheaper to lose. */
  @Override
  int placeFor(long[] slots, long hash) {
    int first = bucketOf(slots, hash);
    int second = first + Entry.LONGS;
    if (slots[first + Entry.HASH] == hash) {
      return first;
    }
    boolean cheaper = worth(slots[second + Entry.INFO]) < worth(slots[first + Entry.INFO]);
    return cheaper || slots[second + Entry.HASH] == hash ? second : first;
  }

  /** Any entry of this search is worth more than any older one. */
  private int worth(long sealed) {
    int info = (int) sealed;
    return isOfThisSearch(info) ? costOf(info) << WORK_BITS : costOf(info);
  }

  private boolean isOfThisSearch(int info) {
    return (info ^ age) >>> AGE_SHIFT == 0;
  }

  private static int costOfWork(long work) {
    return Math.min(WORK_MASK, Long.SIZE - Long.numberOfLeadingZeros(work));
  }

  private static int costOf(int info) {
    return (info >>> Entry.INFO_BITS) & WORK_MASK;
  }

  private static int bucketOf(long[] slots, long hash) {
    return PADDING + BUCKET * Entry.placeOf(hash, slots.length / BUCKET);
  }

  /** {@code info} under a checksum of the whole entry, which is never zero. */
  private static long seal(long hash, long lower, long upper, int info, int era) {
    long sum = Long.rotateLeft((hash ^ lower) * Hashes.GOLDEN, 32) ^ upper;
    sum = (Long.rotateLeft(sum * Hashes.GOLDEN, 32) ^ info) * Hashes.GOLDEN;
    long checksum = ((sum >>> 32) | 1) + (Entry.isProof(info) ? 0 : 2L * era);
    return checksum << 32 | (info & 0xFFFFFFFFL);
  }
}
