package io.github.secateur.games.chess;

import static io.github.secateur.games.chess.Piece.KING;
import static io.github.secateur.games.chess.Piece.PAWN;
import static io.github.secateur.games.chess.Piece.WHITE;
import static io.github.secateur.games.chess.Squares.first;
import static java.lang.Long.bitCount;

/** The {@link Worth} of one side's pawns, and of the cover that they give its king. */
final class PawnTerms {
  private PawnTerms() {}

  static int of(Worth worth, Board board, int colour) {
    long pawns = board.pieces(colour, PAWN);
    long ahead = ahead(colour, pawns);
    long behind = ahead(colour ^ 1, pawns);
    long opposed = ahead(colour ^ 1, board.pieces(colour ^ 1, PAWN));
    long isolated = pawns & ~Squares.beside(ahead | pawns | behind);
    long lagging = pawns & ~Squares.beside(ahead | pawns);
    long connected = pawns & (Attacks.pawns(colour, pawns) | Squares.beside(pawns));
    int sum =
        worth.of(Worth.DOUBLED_PAWN, bitCount(pawns & ahead))
            + worth.of(Worth.ISOLATED_PAWN, bitCount(isolated))
            + worth.of(Worth.EXPOSED_LAGGING_PAWN, bitCount(lagging & ~opposed));
    for (long rest = pawns; rest != 0; rest &= rest - 1) {
      int square = Squares.seenBy(colour, first(rest));
      sum += worth.ofSquare(PAWN, square);
      sum +=
          Squares.contains(connected, first(rest))
              ? worth.of(Worth.CONNECTED, Squares.rank(square), 1)
              : 0;
    }
    long passed = pawns & ~(opposed | Squares.beside(opposed) | behind);
    for (; passed != 0; passed &= passed - 1) {
      sum += passedPawn(worth, board, colour, first(passed));
    }
    return sum + cover(worth, board, colour, pawns, behind);
  }

  private static int passedPawn(Worth worth, Board board, int colour, int square) {
    int rank = Squares.rank(Squares.seenBy(colour, square));
    int next = square + (colour == WHITE ? 8 : -8);
    boolean isFree =
        board.kindAt(next) == Piece.NONE
            && (rank < 3 || board.attackers(colour ^ 1, next, board.occupied()) == 0);
    return worth.of(isFree ? Worth.FREE_PASSER : Worth.HELD_PASSER, rank, 1)
        + worth.of(Worth.OWN_KING_FROM_PASSER, rank, Squares.distance(board.king(colour), next))
        + worth.of(
            Worth.OTHER_KING_FROM_PASSER, rank, Squares.distance(board.king(colour ^ 1), next));
  }

  private static int cover(Worth worth, Board board, int colour, long pawns, long behindPawns) {
    long king = board.pieces(colour, KING);
    long near = Squares.forward(colour, king | Squares.beside(king));
    long far = Squares.forward(colour, near);
    long storming = (far | Squares.forward(colour, far)) & board.pieces(colour ^ 1, PAWN);
    return worth.of(Worth.NEAR_COVER, bitCount(near & pawns))
        + worth.of(Worth.FAR_COVER, bitCount(far & pawns))
        + worth.of(Worth.STORMING_PAWN, bitCount(storming))
        + worth.of(Worth.OPEN_FILE_BY_KING, bitCount(near & ~(pawns | behindPawns)))
        + ((king & behindPawns) == 0 ? worth.of(Worth.OPEN_FILE_AT_KING, 1) : 0);
  }

  /** The squares in front of {@code set}, as {@code colour}'s pawns move. */
  static long ahead(int colour, long set) {
    long squares = Squares.forward(colour, set);
    for (int shift = 8; shift <= 32; shift *= 2) {
      squares |= colour == WHITE ? squares << shift : squares >>> shift;
    }
    return squares;
  }
}
