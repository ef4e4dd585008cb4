package io.github.secateur.games;

import static io.github.secateur.games.FourInARow.BOARD;
import static io.github.secateur.games.FourInARow.BOTTOM;
import static io.github.secateur.games.FourInARow.EVEN_ROWS;
import static io.github.secateur.games.FourInARow.ODD_ROWS;
import static io.github.secateur.games.FourInARow.ROWS;
import static io.github.secateur.games.FourInARow.hasFour;
import static io.github.secateur.games.FourInARow.playable;

/**
 * Connect Four's follow-up strategy, which Victor Allis called claimeven: the opponent answers each
 * move on top of it. That fixes who gets each cell, so the result can be read off the board.
 */
final class Claimeven {
  /** The mover could win against the strategy. */
  static final int FAILS = -1;

  /** The strategy keeps the mover from winning, and proves no more. */
  static final int HOLDS = 0;

  private Claimeven() {}

  /**
   * {@link #FAILS}, {@link #HOLDS}, or the plies within which the opponent wins by following up.
   */
  static int result(long mover, long occupied, long opponentThreats, int empty) {
    long answers = answers(occupied, opponentThreats, empty);
    if (answers == 0) {
      return FAILS;
    }
    // A column ends at its lowest answer that would win, or else above its top row.
    long ends = (answers & opponentThreats) | BOTTOM << ROWS;
    long belowEnds = (ends - BOTTOM) & ~ends & ~occupied;
    if (hasFour(mover | (belowEnds & ~answers))) {
      return FAILS;
    }
    int winningColumns = Long.bitCount(ends & ~(ends - BOTTOM) & BOARD);
    if (winningColumns > 0) {
      // At worst, all else is filled before the mover must play right under a winning answer.
      return (Long.bitCount(belowEnds) - winningColumns + 2) & ~1;
    }
    return hasFour((mover ^ occupied) | answers) ? empty & ~1 : HOLDS;
  }

  /** The same for the mover, who first plays one of the {@code safe} cells and then follows up. */
  static int afterAMove(long mover, long occupied, long safe, int empty) {
    int best = FAILS;
    for (long rest = safe; rest != 0; rest &= rest - 1) {
      long cell = Long.lowestOneBit(rest);
      long threats = FourInARow.threats(mover | cell);
      int result = result(mover ^ occupied, occupied | cell, threats, empty - 1);
      if (result > HOLDS) {
        return result + 1;
      }
      best = Math.max(best, result);
    }
    return best;
  }

  /**
   * The cells that the opponent is sure to get, or 0 if they would run out of answers. Those are
   * the even rows, where playable cells pair up as answers to each other. With an odd number of
   * cells left, the opponent must take the odd rows of one column, and needs a threat there.
   */
  private static long answers(long occupied, long opponentThreats, int empty) {
    long later = BOARD & ~occupied & ~playable(occupied);
    if ((empty & 1) == 0) {
      return later & EVEN_ROWS;
    }
    long odd = opponentThreats & later & ODD_ROWS;
    return odd == 0 ? 0 : later & (EVEN_ROWS ^ FourInARow.columnOf(Long.lowestOneBit(odd)));
  }
}
