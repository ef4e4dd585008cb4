package io.github.secateur.games;

/**
 * What a Gomoku stone makes along one line, from worst to best. An open four can be completed in
 * two places and a four in one; each lesser shape is one stone short of the shape two above it.
 */
final class Shape {
  static final int DEAD = 0;
  static final int TWO = 3;
  static final int OPEN_TWO = 4;
  static final int THREE = 5;
  static final int OPEN_THREE = 6;
  static final int FOUR = 7;
  static final int OPEN_FOUR = 8;
  static final int FIVE = 9;

  /** How many cells on each side of a stone can share a five with it. */
  static final int REACH = 4;

  private static final int AROUND = 2 * REACH;
  private static final int ALL = (1 << AROUND) - 1;
  private static final byte[] TABLE = new byte[1 << (2 * AROUND)];

  static {
    for (int blocked = 0; blocked <= ALL; blocked++) {
      for (int own = ALL; own >= 0; own--) { // Downwards, so that fuller lines come first.
        if ((own & blocked) == 0) {
          TABLE[blocked << AROUND | own] = (byte) derive(own, blocked);
        }
      }
    }
  }

  private Shape() {}

  /** The shape of a stone, from a bit for each of the four cells before it and the four after. */
  static int of(int own, int blocked) {
    return TABLE[blocked << AROUND | own];
  }

  private static int derive(int own, int blocked) {
    if ((own & own >> 1 & own >> 2 & own >> 3) != 0) {
      return FIVE; // Any four neighbours in a row reach the stone in the middle.
    }
    int fives = 0;
    int best = DEAD;
    for (int empty = ALL & ~(own | blocked); empty != 0; empty &= empty - 1) {
      int next = of(own | Integer.lowestOneBit(empty), blocked);
      fives += next == FIVE ? 1 : 0;
      best = Math.max(best, next);
    }
    return fives > 1 ? OPEN_FOUR : Math.max(DEAD, best - 2);
  }
}
