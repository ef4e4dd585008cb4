package io.github.secateur.games.chess;

/** Squares and sets of squares. */
final class Squares {
  static final long ALL = -1L;
  static final long FILE_A = 0x0101010101010101L;
  static final long FILE_H = FILE_A << 7;
  static final long RANK_1 = 0xFFL;
  static final long BACK_RANKS = RANK_1 | (RANK_1 << 56);
  static final long DARK = 0xAA55AA55AA55AA55L;

  private Squares() {}

  static long bit(int square) {
    return 1L << square;
  }

  static boolean contains(long set, int square) {
    return (set & bit(square)) != 0;
  }

  static int first(long set) {
    return Long.numberOfTrailingZeros(set);
  }

  static boolean several(long set) {
    return (set & (set - 1)) != 0;
  }

  static int file(int square) {
    return square & 7;
  }

  static int rank(int square) {
    return square >> 3;
  }

  /** The square as {@code colour} sees it, with its own back rank first. */
  static int seenBy(int colour, int square) {
    return square ^ (56 * colour);
  }

  /** The squares of a rank, counted from 0 at {@code colour}'s own back rank. */
  static long rankOf(int colour, int rank) {
    return RANK_1 << seenBy(colour, 8 * rank);
  }

  /** The set moved one rank towards {@code colour}'s opponent. */
  static long forward(int colour, long set) {
    return colour == Piece.WHITE ? set << 8 : set >>> 8;
  }

  /** The squares directly left and right of those in the set. */
  static long beside(long set) {
    return ((set & ~FILE_A) >>> 1) | ((set & ~FILE_H) << 1);
  }

  /** From 0 at either edge of the board to 3 in the middle. */
  static int fromEdge(int fileOrRank) {
    return Math.min(fileOrRank, 7 - fileOrRank);
  }

  /** The king's moves from one square to the other. */
  static int distance(int from, int to) {
    return Math.max(Math.abs(file(from) - file(to)), Math.abs(rank(from) - rank(to)));
  }

  static String name(int square) {
    return "" + (char) ('a' + file(square)) + (rank(square) + 1);
  }

  /** The square with a well-formed name such as {@code e4}. */
  static int named(String name) {
    return 8 * (name.charAt(1) - '1') + (name.charAt(0) - 'a');
  }
}
