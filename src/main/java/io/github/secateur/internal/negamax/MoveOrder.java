package io.github.secateur.internal.negamax;

/**
 * The moves of one position that are still to be searched, as indexes into its list; a
 * <em>place</em> is one in this queue. They come in the game's order until they are ranked, and
 * ranking is put off until the table's move has failed.
 */
public final class MoveOrder {
  public static final int NONE = -1;

  /** What has been learned of a move is below this. */
  public static final int LEARNED_LIMIT = 1 << 20;

  // Picking the best each time is quadratic, so very long lists stay in the game's order.
  private static final int MOST_RANKED = 1 << 12;

  // An entry is a rank above the inverted index, so the greatest is the first of the best.
  private static final int INDEX_BITS = 24;
  private static final int INDEX_MASK = (1 << INDEX_BITS) - 1;

  private static final long[] NO_ENTRIES = {};

  private long[] entries = NO_ENTRIES;
  private int size;
  private int next;
  private int rankFrom;
  private boolean ranked;
  private int deferred;
  private boolean secondPass;

  /** Begins a queue for a position with {@code moves} moves. */
  public void reset(int moves) {
    if (moves > entries.length) {
      entries = new long[Math.max(moves, 2 * entries.length)];
    }
    next = 0;
    rankFrom = moves <= MOST_RANKED ? 0 : NONE;
    ranked = false;
    deferred = 0;
    secondPass = false;
  }

  public void put(int place, int index) {
    entries[place] = index ^ INDEX_MASK;
  }

  /** Ends the queue after the first {@code size} places. */
  public void setSize(int size) {
    this.size = size;
  }

  /** Makes a queue of all {@code moves} moves. */
  public void putAll(int moves) {
    reset(moves);
    for (int index = 0; index < moves; index++) {
      put(index, index);
    }
    size = moves;
  }

  /** Makes a queue that is never ranked: {@code first}, if there is such a move, then the rest. */
  public void putUnranked(int moves, int first) {
    putAll(moves);
    rankFrom = NONE;
    if (first > 0 && first < moves) {
      put(first, 0);
      put(0, first);
    }
  }

  public int size() {
    return size;
  }

  /** Puts {@code index} first, if it is in the queue: the table's move may be none of these. */
  public void prefer(int index) {
    for (int i = 0; index != NONE && i < size; i++) {
      if (indexAt(i) == index) {
        entries[i] = entries[0];
        put(0, index);
        rankFrom = rankFrom == NONE ? NONE : 1;
        return;
      }
    }
  }

  /** Whether {@link #rank} is now due for each place from {@link #firstUnsearched} on. */
  public boolean wantsRanking() {
    return next == rankFrom && size - next > 1;
  }

  /** The rank of the move that {@link #next} last gave, which is 0 if it has none. */
  public int lastRank() {
    return (int) Math.min(entries[next - 1] >> INDEX_BITS, Integer.MAX_VALUE);
  }

  public int firstUnsearched() {
    return next;
  }

  public int indexAt(int place) {
    return ~(int) entries[place] & INDEX_MASK;
  }

  /** The game's hint counts most, then what was learned, then the game's order. */
  public void rank(int place, int promise, int learned) {
    long rank = promise > 0 ? (long) promise + LEARNED_LIMIT : promise + learned;
    entries[place] |= rank << INDEX_BITS;
    ranked = true;
  }

  /** The next move to search, or {@link #NONE}. */
  public int next() {
    if (next == size) {
      return nextDeferred();
    }
    if (ranked) {
      bringBestForward();
    }
    return indexAt(next++);
  }

  /** With arithmetic in place of comparisons, whose outcome no processor could predict. */
  private void bringBestForward() {
    long best = entries[next];
    for (int i = next + 1; i < size; i++) {
      long gain = entries[i] - best;
      gain &= ~(gain >> 63);
      entries[i] -= gain;
      best += gain;
    }
    entries[next] = best;
  }

  /** Ends the queue here, but for the moves that were put off. */
  public void dropRest() {
    size = next;
  }

  /** Puts a move off until the others are done. Returns false if its turn has come. */
  public boolean defer(int index) {
    if (!secondPass) {
      put(deferred++, index);
    }
    return !secondPass;
  }

  private int nextDeferred() {
    if (deferred == 0) {
      return NONE;
    }
    size = deferred;
    deferred = 0;
    next = 1;
    rankFrom = NONE;
    ranked = false;
    secondPass = true;
    return indexAt(0);
  }
}
