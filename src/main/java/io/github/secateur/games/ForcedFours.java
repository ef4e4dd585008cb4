package io.github.secateur.games;

import static io.github.secateur.games.FourInARow.column;
import static io.github.secateur.games.FourInARow.playable;
import static io.github.secateur.games.FourInARow.safeCells;
import static io.github.secateur.games.FourInARow.threats;

/**
 * Looks for short forced wins in Connect Four, where a table and sorted moves cost more than they
 * save. The mover has no win at once, there are at least {@code plies} empty cells, and {@code
 * safe} is where the mover can play without losing to the reply.
 */
final class ForcedFours {
  /** The most plies for which this is faster than the library's search. */
  static final int MOST_PLIES = 9;

  private static final long CENTRE = column(4);
  private static final long MIDDLE = column(3) | CENTRE | column(5);

  private ForcedFours() {}

  /** Whether the mover can force a win within {@code plies}, an odd number from 3 up. */
  static boolean wins(long mover, long occupied, long safe, int plies) {
    if (plies == 3) {
      return winsInThree(mover, occupied, safe);
    }
    for (long rest = safe; rest != 0; ) {
      long cell = mostCentral(rest);
      rest ^= cell;
      long replies = safeCells(occupied | cell, 0, threats(mover | cell));
      if (loses(mover ^ occupied, occupied | cell, replies, plies - 1)) {
        return true;
      }
    }
    return false;
  }

  /** Whether the opponent can force a win within {@code plies}, an even number from 4 up. */
  private static boolean loses(long mover, long occupied, long safe, int plies) {
    for (long rest = safe; rest != 0; ) {
      long cell = mostCentral(rest);
      rest ^= cell;
      long replies = safeCells(occupied | cell, 0, threats(mover | cell));
      if (!wins(mover ^ occupied, occupied | cell, replies, plies - 1)) {
        return false;
      }
    }
    return true;
  }

  private static long mostCentral(long cells) {
    return Long.lowestOneBit(Bits.prefer(Bits.prefer(cells, MIDDLE), CENTRE));
  }

  /** Whether one of the {@code safe} cells leaves the opponent with no safe reply. */
  private static boolean winsInThree(long mover, long occupied, long safe) {
    // Playing every column at once makes all the threats that any one move could, and shows most
    // moves to be harmless.
    long playable = playable(occupied);
    long atMost = threats(mover | playable);
    long free = playable & ~(atMost >>> 1);
    long suspects = (free & (free - 1)) == 0 ? safe : safe & (atMost | atMost >>> 1);
    for (; suspects != 0; suspects &= suspects - 1) {
      long cell = Long.lowestOneBit(suspects);
      if (safeCells(occupied | cell, 0, threats(mover | cell)) == 0) {
        return true;
      }
    }
    return false;
  }
}
