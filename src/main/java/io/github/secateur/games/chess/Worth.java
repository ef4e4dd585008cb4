package io.github.secateur.games.chess;

import java.util.Arrays;

/**
 * What each feature of a position is worth. Each number is a pair: its worth in the opening, and in
 * the ending. They are a least-squares fit, on a logistic scale, to Stockfish 15.1's static
 * evaluation of 130,000 quiet positions, each a few random moves away from a game of its own.
 */
class Worth {
  static final int[] TURN = one(38, 35);
  static final int[] DOUBLED_PAWN = one(-9, -30);
  static final int[] ISOLATED_PAWN = one(-1, -7);
  static final int[] EXPOSED_LAGGING_PAWN = one(-7, -4);
  static final int[] NEAR_COVER = one(2, 15);
  static final int[] FAR_COVER = one(-7, 21);
  static final int[] STORMING_PAWN = one(-9, 0);
  static final int[] OPEN_FILE_BY_KING = one(-20, 13);
  static final int[] OPEN_FILE_AT_KING = one(-12, 0);
  static final int[] BISHOP_PAIR = one(27, 49);
  static final int[] PAWN_ON_BISHOPS_SHADE = one(-5, -2);
  static final int[] OUTPOST = one(20, 22);
  static final int[] ROOK_BEHIND_NO_OWN_PAWN = one(10, 26);
  static final int[] ROOK_BEHIND_NO_PAWN = one(25, -10);

  // By the pawn's rank. The square ahead of a passer is free or held, and the kings are so many
  // steps from it.
  static final int[] CONNECTED =
      pairs(new int[] {0, 7, 15, 8, 12, 19, 34}, new int[] {0, -5, 1, 9, 30, 61, 77});
  static final int[] FREE_PASSER =
      pairs(new int[] {0, 35, 26, 11, 21, 44, 67}, new int[] {0, 25, 38, 41, 52, 112, 134});
  static final int[] HELD_PASSER =
      pairs(new int[] {0, 9, 25, 12, 23, 36, 17}, new int[] {0, 22, 32, 23, 26, 27, -17});
  static final int[] OWN_KING_FROM_PASSER =
      pairs(new int[] {0, -6, 1, 8, 5, -1, -4}, new int[] {0, -6, -7, -10, -16, -11, 3});
  static final int[] OTHER_KING_FROM_PASSER =
      pairs(new int[] {0, -3, -9, -15, -12, -8, 3}, new int[] {0, -2, -1, 14, 28, 34, 36});

  // For a knight, a bishop, a rook and a queen.
  static final int[] MOVE = pairs(new int[] {8, 4, 4, 3}, new int[] {-3, 2, 2, 3});
  static final int[] MISSING_MOVE =
      pairs(new int[] {-1, -5, -2, -5}, new int[] {-13, -16, -17, -14});
  static final int[] SAFE_CHECK = pairs(new int[] {64, 12, 53, 14}, new int[] {22, 40, 21, 106});

  // For the side to move, and for the other.
  static final int[] THREAT_BY_CHEAPER = pairs(new int[] {57, 52}, new int[] {19, 54});
  static final int[] LOOSE_PAWN = pairs(new int[] {30, 12}, new int[] {50, 26});
  static final int[] LOOSE_PIECE = pairs(new int[] {78, 21}, new int[] {69, 29});

  // By half the number of attacks on and around the other king.
  static final int[] PRESSURE =
      pairs(new int[] {-35, -38, -30, -13, 16}, new int[] {-35, -29, -32, -35, -30});
  static final int[] PRESSURE_WITH_QUEEN =
      pairs(
          new int[] {-38, -40, -36, -11, 45, 71, 60, 51},
          new int[] {-81, -38, 9, 54, 74, 61, 47, 36});

  // For each kind from the pawn on: itself, each rank, and each file from the edge inwards.
  static final int[] KIND =
      pairs(new int[] {83, 294, 335, 396, 903, 0}, new int[] {114, 362, 364, 619, 1107, 0});
  static final int[] RANK =
      pairs(
          new int[] {
            0, -15, -19, -10, -7, 14, 35, 0, -10, -1, 1, 18, 19, 19, 7, -71, -4, 6, 5, 9, 7, 10,
            -13, -30, -1, -15, -8, -8, -2, 3, -12, 4, -3, 7, -3, -12, -10, 1, -9, -23, 36, 22, -11,
            -41, -27, 8, 12, 4
          },
          new int[] {
            0, -6, -18, -24, -8, 18, 40, 0, -10, -3, 19, 22, 28, 15, -14, -31, -7, -4, 13, 13, 6, 4,
            1, -8, -14, -9, -3, 3, 12, 8, 23, 24, -33, -28, 14, 32, 48, 25, 14, -9, -62, -26, -13,
            8, 19, 22, 34, 19
          });
  static final int[] FILE =
      pairs(
          new int[] {
            -9, 8, 1, 0, -14, -5, -1, 3, -7, 2, -3, -1, -17, -20, -8, 6, -11, -15, -13, -11, 4, 19,
            -9, -14
          },
          new int[] {
            5, -3, 5, -4, -18, 5, 10, 28, 3, 0, 10, 4, 11, 16, 14, 4, 3, 13, 20, 25, -8, -4, 8, 5
          });

  private static final int[] SQUARES = new int[64 * KIND.length];

  static {
    Worth plain = new Worth();
    Arrays.setAll(SQUARES, i -> plain.ofParts(Piece.PAWN + i / 64, i % 64));
  }

  /** The worth of {@code count} of a term's entry. The fitting overrides it, to count the terms. */
  int of(int[] term, int entry, int count) {
    return term[entry] * count;
  }

  /** The same for a term with one entry. */
  final int of(int[] term, int count) {
    return of(term, 0, count);
  }

  /** A piece on a square, as White sees it: {@link #ofParts}, from a table. */
  int ofSquare(int kind, int square) {
    return SQUARES[64 * (kind - Piece.PAWN) + square];
  }

  final int ofParts(int kind, int square) {
    int piece = kind - Piece.PAWN;
    return of(KIND, piece, 1)
        + of(RANK, 8 * piece + Squares.rank(square), 1)
        + of(FILE, 4 * piece + Squares.fromEdge(Squares.file(square)), 1);
  }

  /** Two 16-bit numbers in one, so that both are added or multiplied at once. */
  static int pair(int opening, int ending) {
    return (ending << 16) + opening;
  }

  static int opening(int pair) {
    return (short) pair;
  }

  static int ending(int pair) {
    return (pair - opening(pair)) >> 16;
  }

  private static int[] one(int opening, int ending) {
    return new int[] {pair(opening, ending)};
  }

  private static int[] pairs(int[] openings, int[] endings) {
    int[] pairs = new int[openings.length];
    for (int i = 0; i < pairs.length; i++) {
      pairs[i] = pair(openings[i], endings[i]);
    }
    return pairs;
  }
}
