package io.github.secateur.internal.table;

/**
 * What the tables know of one position: a probe fills it in. This class also has the layout of a
 * stored entry, which is four longs: a hash, a lower and an upper bound, and an {@code info}.
 */
public final class Entry {
  /** The {@link #holdsFrom} of bounds that hold only at the depth where they were found. */
  public static final int ONE_DEPTH = 1 << 20;

  public static final int NO_MOVE = -1;

  static final int HASH = 0;
  static final int LOWER = 1;
  static final int UPPER = 2;
  static final int INFO = 3;
  static final int LONGS = 4;
  static final int BYTES = LONGS * Long.BYTES;

  /** The bits of an info, which is never 0. The rest of its long is the table's own. */
  static final int INFO_BITS = 23;

  // From bit 0: the best move's place + 1, the depth, and whether it holds at greater depths too.
  private static final int MOVE_MASK = (1 << 10) - 1;
  private static final int DEPTH_SHIFT = 10;
  private static final int DEPTH_MASK = (1 << 12) - 1;
  private static final int AND_DEEPER = 1 << 22;

  public long lower;
  public long upper;

  /** The least depth from which on the bounds hold, or {@link #ONE_DEPTH}. */
  public int holdsFrom;

  /** The place of the best move last time, or {@link #NO_MOVE}. */
  public int move;

  /** Knows nothing: the value lies between {@code -open} and {@code open}. */
  public void clear(long open) {
    lower = -open;
    upper = open;
    holdsFrom = 0;
    move = NO_MOVE;
  }

  /** Takes a stored entry's move, and its bounds if they are {@code usable}. */
  void take(long storedLower, long storedUpper, int info, boolean usable) {
    move = (info & MOVE_MASK) - 1;
    if (usable) {
      lower = storedLower;
      upper = storedUpper;
      holdsFrom = isProof(info) ? depthOf(info) : ONE_DEPTH;
    }
  }

  /** The info of bounds that were found at {@code depth}, which is at least 1. */
  public static int info(int depth, int holdsFrom, int move) {
    int reach =
        holdsFrom > DEPTH_MASK ? depth << DEPTH_SHIFT : AND_DEEPER | holdsFrom << DEPTH_SHIFT;
    return reach | (move < MOVE_MASK ? move + 1 : 0);
  }

  /**
   * Bounds hold at the depth they were found at. Only if they never met the horizon do they hold at
   * others: at every depth that sees all that they saw. This is why a table changes no answer.
   */
  static boolean holdsAt(int info, int depth) {
    return depthOf(info) == depth || (isProof(info) && depthOf(info) < depth);
  }

  /** Whether the bounds rest on no evaluation, and so outlast a change of the evaluator. */
  static boolean isProof(int info) {
    return (info & AND_DEEPER) != 0;
  }

  static int depthOf(int info) {
    return (info >>> DEPTH_SHIFT) & DEPTH_MASK;
  }

  /** Which of {@code places} a hash falls in. */
  static int placeOf(long hash, int places) {
    return (int) (((hash >>> 32) * places) >>> 32);
  }
}
