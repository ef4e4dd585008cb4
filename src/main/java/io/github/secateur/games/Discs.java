package io.github.secateur.games;

/** Othello's geometry and theory, on bitboards. Bit 0 is A1, bit 1 is B1, and bit 63 is H8. */
final class Discs {
  static final int SQUARES = 64;

  private static final long FILE_A = 0x0101010101010101L;
  private static final long FILE_H = FILE_A << 7;
  private static final long SIDES = FILE_A | FILE_H;
  private static final long ENDS = 0xFF000000000000FFL;
  private static final long EDGE = SIDES | ENDS;
  static final long CORNERS = SIDES & ENDS;
  private static final long A1_QUARTER = 0x0F0F0F0FL;
  private static final long FIRST_OF_EACH_QUARTER = 0x0000001100000011L;

  // Eight to a square: the four rays towards higher bits, then the four towards lower ones.
  private static final long[] RAYS = rays();

  private Discs() {}

  /** Where {@code mover} can play. */
  static long legal(long mover, long opponent) {
    long inner = opponent & ~SIDES; // Keeps a run from wrapping round the board.
    return (pastRuns(mover, inner, 1)
            | pastRuns(mover, inner, 7)
            | pastRuns(mover, opponent, 8)
            | pastRuns(mover, inner, 9))
        & ~(mover | opponent);
  }

  /** The squares just past each run of {@code over} that starts next to {@code from}. */
  private static long pastRuns(long from, long over, int step) {
    long up = over & (from << step);
    long down = over & (from >>> step);
    up |= over & (up << step);
    down |= over & (down >>> step);
    // A run has at most six discs: two more steps, of two discs each.
    long upPairs = over & (over << step);
    long downPairs = upPairs >>> step;
    up |= upPairs & (up << (2 * step));
    down |= downPairs & (down >>> (2 * step));
    up |= upPairs & (up << (2 * step));
    down |= downPairs & (down >>> (2 * step));
    return (up << step) | (down >>> step);
  }

  /** The discs that {@code mover} turns over by playing on {@code square}. */
  static long flips(long mover, long opponent, int square) {
    int rays = 8 * (square & (SQUARES - 1)); // The mask spares the checks of the index.
    return runUp(mover, opponent, RAYS[rays])
        | runUp(mover, opponent, RAYS[rays + 1])
        | runUp(mover, opponent, RAYS[rays + 2])
        | runUp(mover, opponent, RAYS[rays + 3])
        | runDown(mover, opponent, RAYS[rays + 4])
        | runDown(mover, opponent, RAYS[rays + 5])
        | runDown(mover, opponent, RAYS[rays + 6])
        | runDown(mover, opponent, RAYS[rays + 7]);
  }

  private static long runUp(long mover, long opponent, long ray) {
    // The carry runs along the opponent's discs. Unless it ends on the mover's, this is -1.
    long belowEnd = (((opponent | ~ray) + 1) & ray & mover) - 1;
    return ray & belowEnd & ~(belowEnd >> 63);
  }

  private static long runDown(long mover, long opponent, long ray) {
    long end = (Long.MIN_VALUE >>> Long.numberOfLeadingZeros(ray & ~opponent)) & mover;
    return ray & (-end << 1);
  }

  /**
   * Some of {@code own} that can never be turned over. Along each of its four lines, such a disc is
   * at the edge or next to another one like it, or its row or column is full.
   */
  static long stable(long own, long occupied) {
    if ((own & CORNERS) == 0) {
      return 0;
    }
    long safeAcross = SIDES | fullRows(occupied);
    long safeDown = ENDS | fullColumns(occupied);
    long stable = own & CORNERS;
    for (long before = 0; stable != before; ) {
      before = stable;
      // A shift that wraps round the board lands on an edge, which is safe in any case.
      stable =
          own
              & (safeAcross | beside(stable, 1))
              & (safeDown | beside(stable, 8))
              & (EDGE | (beside(stable, 7) & beside(stable, 9)));
    }
    return stable;
  }

  private static long beside(long discs, int step) {
    return (discs << step) | (discs >>> step);
  }

  private static long fullRows(long occupied) {
    long full = occupied & (occupied >>> 4);
    full &= full >>> 2;
    full &= full >>> 1;
    return (full & FILE_A) * 0xFF;
  }

  private static long fullColumns(long occupied) {
    long full = occupied & Long.rotateLeft(occupied, 32);
    full &= Long.rotateLeft(full, 16);
    return full & Long.rotateLeft(full, 8);
  }

  /** The quarters of the board that have an odd number of {@code empty} squares. */
  static long oddQuarters(long empty) {
    long sums = empty ^ (empty >>> 1);
    sums ^= sums >>> 2;
    sums ^= sums >>> 8;
    sums ^= sums >>> 16;
    return (sums & FIRST_OF_EACH_QUARTER) * A1_QUARTER;
  }

  /** The points of {@code own} in a finished game. */
  static int points(long own, long other) {
    int lead = Long.bitCount(own) - Long.bitCount(other);
    return lead + Integer.signum(lead) * Long.bitCount(~(own | other));
  }

  /** The squares that touch an empty corner diagonally, and so tend to give it away. */
  static long risky(long empty) {
    long open = empty & CORNERS;
    return (beside(open, 7) | beside(open, 9)) & ~EDGE;
  }

  static int corners(long squares) {
    return Long.bitCount(squares & CORNERS);
  }

  /** The empty squares next to {@code discs}: where their opponent may have moves later. */
  static long frontier(long discs, long empty) {
    long inner = discs & ~SIDES;
    return empty & (beside(inner, 1) | beside(inner, 7) | beside(discs, 8) | beside(inner, 9));
  }

  private static long[] rays() {
    int[] across = {1, -1, 0, 1, -1, 1, 0, -1};
    int[] down = {0, 1, 1, 1, 0, -1, -1, -1};
    long[] rays = new long[8 * SQUARES];
    for (int i = 0; i < rays.length; i++) {
      int direction = i % 8;
      int column = (i / 8) % 8 + across[direction];
      int row = i / 64 + down[direction];
      while (column >= 0 && column < 8 && row >= 0 && row < 8) {
        rays[i] |= 1L << (8 * row + column);
        column += across[direction];
        row += down[direction];
      }
    }
    return rays;
  }
}
