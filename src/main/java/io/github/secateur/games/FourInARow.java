package io.github.secateur.games;

import io.github.secateur.Bounds;
import io.github.secateur.Player;

/**
 * Connect Four's geometry and theory, on bitboards. A column takes seven bits, from the bottom up;
 * the seventh stays empty, so that no line wraps into the next column. A side's threats are the
 * cells, full or not, that would complete four with its stones.
 */
final class FourInARow {
  static final int COLUMNS = 7;
  static final int ROWS = 6;
  static final int CELLS = COLUMNS * ROWS;

  static final long BOTTOM = 0x40810204081L;
  static final long BOARD = BOTTOM * 0b111111;
  static final long ODD_ROWS = BOTTOM * 0b010101;
  static final long EVEN_ROWS = BOTTOM * 0b101010;

  private static final int ACROSS = ROWS + 1;
  private static final int[] STONE_WORTH = {0, 0, 1, 3, 1, 0, 0};

  // With more empty cells than this, the deeper arguments seldom repay their cost.
  private static final int THEORY_FROM_EMPTY = 24;

  private FourInARow() {}

  static long column(int column) {
    return 0b111111L << (ACROSS * (column - 1));
  }

  static long columnOf(long cell) {
    return column(Long.numberOfTrailingZeros(cell) / ACROSS + 1);
  }

  /** The lowest empty cell of each column that is not full. */
  static long playable(long occupied) {
    return (occupied + BOTTOM) & BOARD;
  }

  /** A bit for each full column, with bit 0 for column 1. */
  static int fullColumns(long occupied) {
    long tops = occupied >>> (ROWS - 1) & BOTTOM;
    // The product holds a copy of each column's bit, shifted to lie side by side from bit 36.
    return (int) ((tops * 0x1041041041L) >>> 36) & 0b1111111;
  }

  static long threats(long stones) {
    long above = stones << 1 & stones << 2 & stones << 3;
    return (above | gaps(stones, ACROSS) | gaps(stones, ACROSS - 1) | gaps(stones, ACROSS + 1))
        & BOARD;
  }

  private static long gaps(long stones, int step) {
    long pairs = stones & stones >>> step;
    long afterPair = pairs << (2 * step) & (stones << (3 * step) | stones >>> step);
    long beforePair = pairs >>> step & (stones >>> (3 * step) | stones << step);
    return afterPair | beforePair;
  }

  /** Where the mover can play without losing to the reply. */
  static long safeCells(long occupied, long moverThreats, long opponentThreats) {
    long playable = playable(occupied);
    long forced = playable & opponentThreats;
    // With no branch to mispredict: any cell if none is forced, and none if two are.
    long blocks = (forced | (playable & ~(-forced >> 63))) & ~(-(forced & (forced - 1)) >> 63);
    return (blocks & ~(opponentThreats >>> 1)) | (playable & moverThreats);
  }

  /**
   * Weighs the threats that the mover would then have, but for those right above one of the
   * opponent's. Never 0, so that ties go to the centre.
   */
  static int promise(long mover, long occupied, long opponentThreats, long cell) {
    long after = occupied | cell;
    long threats = threats(mover | cell) & ~after & ~((opponentThreats & ~after) << 1);
    long soon = playable(after) * 0b11;
    // As the board fills, the odd rows tend to go to the first player and the even to the second.
    long ownRows = ODD_ROWS << (Long.bitCount(occupied) & 1);
    return 1
        + 6 * Long.bitCount(threats)
        + 4 * Long.bitCount(threats & soon)
        + 3 * Long.bitCount(threats & ownRows);
  }

  /**
   * Folding gives a position and its mirror image one key, while few enough stones are down for
   * both to come up.
   */
  static long key(long mover, long occupied, int played, boolean foldsMirrors) {
    long key = mover + occupied;
    if (!foldsMirrors || played > 14) {
      return key;
    }
    long left = 0b1111111;
    long mirror = key & left << (3 * ACROSS);
    for (int column = 0; column < 3; column++) {
      int distance = (COLUMNS - 1 - 2 * column) * ACROSS;
      long bits = left << (column * ACROSS);
      mirror |= (key & bits) << distance | (key >>> distance & bits);
    }
    return Math.min(key, mirror);
  }

  /** What a stone in this column adds to its side's evaluation. */
  static int stoneWorth(int column) {
    return STONE_WORTH[column - 1];
  }

  /** The mover's lead in the evaluation, given their lead in {@link #stoneWorth}. */
  static int evaluate(int stoneLead, long occupied, long moverThreats, long opponentThreats) {
    return stoneLead
        + 16
            * (Long.bitCount(moverThreats & ~occupied)
                - Long.bitCount(opponentThreats & ~occupied));
  }

  static void bounds(
      Bounds bounds,
      Player player,
      long mover,
      long occupied,
      long moverThreats,
      long opponentThreats,
      int empty) {
    Player opponent = player.opponent();
    bounds.endsWithin(empty);
    if ((playable(occupied) & moverThreats) != 0) {
      bounds.winsWithin(player, 1);
      return;
    }
    long safe = safeCells(occupied, 0, opponentThreats);
    if (safe == 0) {
      bounds.winsWithin(opponent, 2);
      bounds.cannotWinBefore(opponent, 2);
      return;
    }
    cannotWinBefore(bounds, opponent, 4, empty);
    boolean late = empty <= THEORY_FROM_EMPTY;
    if (late
        && state(
            bounds, opponent, Claimeven.result(mover, occupied, opponentThreats, empty), empty)) {
      return;
    }
    int asked = bounds.winAsked(player);
    boolean asksShortWin = asked > 0 && asked <= ForcedFours.MOST_PLIES;
    // Late in the game, a win in three is worth looking for unasked.
    int reach = asksShortWin ? asked : late ? 3 : 1;
    int plies = (Math.min(reach, empty) - 1) | 1; // The mover's wins take an odd number.
    if (plies > 1 && ForcedFours.wins(mover, occupied, safe, plies)) {
      bounds.winsWithin(player, plies);
      bounds.cannotWinBefore(player, 3);
      return;
    }
    cannotWinBefore(bounds, player, plies + 2, empty);
    if (late && !asksShortWin) {
      state(bounds, player, Claimeven.afterAMove(mover, occupied, safe, empty), empty);
    }
  }

  /** States a result of {@link Claimeven} for {@code follower}, and tells whether there was one. */
  private static boolean state(Bounds bounds, Player follower, int result, int empty) {
    if (result == Claimeven.FAILS) {
      return false;
    }
    cannotWinBefore(bounds, follower.opponent(), CELLS + 1, empty);
    if (result != Claimeven.HOLDS) {
      bounds.winsWithin(follower, result);
    }
    return true;
  }

  private static void cannotWinBefore(Bounds bounds, Player player, int plies, int empty) {
    bounds.cannotWinBefore(player, plies);
    if (plies > empty && player == Player.MAX) {
      bounds.atMost(0);
    } else if (plies > empty) {
      bounds.atLeast(0);
    }
  }

  static boolean hasFour(long stones) {
    return (fours(stones, 1)
            | fours(stones, ACROSS)
            | fours(stones, ACROSS - 1)
            | fours(stones, ACROSS + 1))
        != 0;
  }

  private static long fours(long stones, int step) {
    long pairs = stones & stones >>> step;
    return pairs & pairs >>> (2 * step);
  }
}
