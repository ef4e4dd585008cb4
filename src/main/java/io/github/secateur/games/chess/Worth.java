package io.github.secateur.games.chess;

import java.util.Arrays;

/**
 * What each feature of a position is worth. Each number is a pair: its worth in the opening, and in
 * the ending. The benchmarks' {@code FitWeights} prints them. Only their sums mean much: a piece's
 * value is spread over its kind, its rank and its file.
 */
class Worth {
  static final int[] TURN = one(36, 30);
  static final int[] DOUBLED_PAWN = one(-6, -18);
  static final int[] ISOLATED_PAWN = one(-2, -6);
  static final int[] EXPOSED_LAGGING_PAWN = one(-5, -7);
  static final int[] NEAR_COVER = one(1, 7);
  static final int[] FAR_COVER = one(-9, 22);
  static final int[] STORMING_PAWN = one(-11, 2);
  static final int[] OPEN_FILE_BY_KING = one(-22, 10);
  static final int[] OPEN_FILE_AT_KING = one(-9, -6);
  static final int[] BISHOP_PAIR = one(30, 39);
  static final int[] PAWN_ON_BISHOPS_SHADE = one(-4, 0);
  static final int[] OUTPOST = one(20, 15);
  static final int[] ROOK_BEHIND_NO_OWN_PAWN = one(12, 15);
  static final int[] ROOK_BEHIND_NO_PAWN = one(23, -4);

  // By the pawn's rank. The square ahead of a passer is free or held, and the kings are so many
  // steps from it.
  static final int[] CONNECTED =
      pairs(new int[] {0, 7, 14, 8, 15, 46, -12}, new int[] {0, -7, -2, 5, 16, 67, 64});
  static final int[] FREE_PASSER =
      pairs(new int[] {0, 114, 7, -11, 38, 34, 154}, new int[] {0, -26, 74, 73, 70, 58, 140});
  static final int[] HELD_PASSER =
      pairs(new int[] {0, 84, 2, 3, 44, 23, 18}, new int[] {0, -10, 60, 50, 48, -16, -21});
  static final int[] OWN_KING_FROM_PASSER =
      pairs(new int[] {0, -7, 2, 4, -2, 1, -12}, new int[] {0, 6, -11, -13, -21, 1, -11});
  static final int[] OTHER_KING_FROM_PASSER =
      pairs(new int[] {0, -19, -5, -7, -7, -10, 2}, new int[] {0, 3, -6, 8, 24, 28, 31});

  // For a knight, a bishop, a rook and a queen.
  static final int[] MOVE = pairs(new int[] {7, 3, 4, 4}, new int[] {2, 3, 1, 0});
  static final int[] MISSING_MOVE =
      pairs(new int[] {-2, -6, -2, -4}, new int[] {-9, -11, -16, -16});
  static final int[] SAFE_CHECK = pairs(new int[] {70, 10, 57, 16}, new int[] {19, 50, 23, 96});

  // For the side to move, and for the other.
  static final int[] THREAT_BY_CHEAPER = pairs(new int[] {92, 58}, new int[] {125, 55});
  static final int[] LOOSE_PAWN = pairs(new int[] {31, 10}, new int[] {55, 23});
  static final int[] LOOSE_PIECE = pairs(new int[] {101, 25}, new int[] {111, 41});

  // By half the number of attacks on and around the other king.
  static final int[] PRESSURE =
      pairs(new int[] {-92, -96, -100, -82, 6}, new int[] {-22, -24, -19, -18, -50});
  static final int[] PRESSURE_WITH_QUEEN =
      pairs(
          new int[] {-31, -37, -30, -1, 50, 118, 126, 112},
          new int[] {5, 29, 56, 75, 82, 28, 8, 35});

  // For each kind from the pawn on: itself, each rank, and each file from the edge inwards.
  static final int[] KIND =
      pairs(new int[] {69, 270, 307, 361, 782, 0}, new int[] {103, 309, 315, 580, 918, 0});
  static final int[] RANK =
      pairs(
          new int[] {
            0, -7, -9, -1, 1, 25, 88, 0, 5, 11, 17, 31, 34, 28, 16, -25, 7, 20, 20, 26, 27, 22, 7,
            -14, 20, 3, 20, 16, 20, 17, 18, 9, 22, 28, 15, 8, 10, 23, 2, -25, 59, 47, 9, -53, -121,
            -152, -69, -70
          },
          new int[] {
            0, 3, -13, -18, -1, 12, 143, 0, 13, 17, 28, 37, 27, 20, -3, -11, 10, 17, 36, 17, 18, 11,
            4, 9, 10, 27, 11, 24, 13, 28, 42, 47, -4, -7, 50, 73, 77, 53, 47, 75, -58, -20, 1, 14,
            17, 22, 19, -15
          });
  static final int[] FILE =
      pairs(
          new int[] {
            2, 16, 11, 8, 5, 18, 18, 25, 13, 22, 19, 19, 5, 4, 17, 30, 24, 20, 20, 21, 6, 18, -10,
            -13
          },
          new int[] {
            20, 8, 16, 13, 24, 25, 30, 38, 31, 26, 27, 25, 45, 53, 49, 40, 92, 97, 112, 104, -4, -4,
            5, 3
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
