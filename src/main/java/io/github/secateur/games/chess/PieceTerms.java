package io.github.secateur.games.chess;

import static io.github.secateur.games.chess.Piece.BISHOP;
import static io.github.secateur.games.chess.Piece.KING;
import static io.github.secateur.games.chess.Piece.KNIGHT;
import static io.github.secateur.games.chess.Piece.PAWN;
import static io.github.secateur.games.chess.Piece.QUEEN;
import static io.github.secateur.games.chess.Piece.ROOK;
import static io.github.secateur.games.chess.Squares.first;
import static java.lang.Long.bitCount;

/** The {@link Worth} of one side's pieces: where they stand, and what they attack. */
final class PieceTerms {
  private static final int FEW_MOVES = 4;

  private PieceTerms() {}

  static int of(Worth worth, Board board, int colour) {
    int other = colour ^ 1;
    int target = board.king(other);
    long guarded = Attacks.pawns(other, board.pieces(other, PAWN));
    long free = ~(board.pieces(colour, PAWN) | board.pieces(colour, KING) | guarded);
    long ring = Attacks.king(target);
    long zone = ring | Squares.forward(other, ring);
    long prey = board.all(other) & ~board.all(KING);
    long byPawns = Attacks.pawns(colour, board.pieces(colour, PAWN));
    long attacked = Attacks.king(board.king(colour));
    long byCheaper = byPawns & ~board.all(PAWN);
    int sum = 0;
    int pressure = 0;
    for (int kind = KNIGHT; kind <= QUEEN; kind++) {
      long reach = 0;
      for (long rest = board.pieces(colour, kind); rest != 0; rest &= rest - 1) {
        long attacks = Attacks.of(kind, first(rest), board.occupied());
        int moves = bitCount(attacks & free);
        sum += worth.ofSquare(kind, Squares.seenBy(colour, first(rest)));
        sum += worth.of(Worth.MOVE, kind - KNIGHT, moves);
        sum += worth.of(Worth.MISSING_MOVE, kind - KNIGHT, Math.max(0, FEW_MOVES - moves));
        pressure += bitCount(attacks & ring) + ((attacks & zone) == 0 ? 0 : 1);
        reach |= attacks;
      }
      if (reach != 0) {
        long checks = reach & Attacks.of(kind, target, board.occupied()) & ~board.all(colour);
        sum +=
            isAnyLoose(board, other, checks & ~guarded & ~ring)
                ? worth.of(Worth.SAFE_CHECK, kind - KNIGHT, 1)
                : 0;
        byCheaper |= reach & dearerThan(kind, board);
        attacked |= reach;
      }
    }
    boolean hasQueen = board.pieces(colour, QUEEN) != 0;
    int[] attack = hasQueen ? Worth.PRESSURE_WITH_QUEEN : Worth.PRESSURE;
    sum += worth.of(attack, Math.min(attack.length - 1, (pressure + 1) / 2), 1);
    int turn = board.side() == colour ? 0 : 1;
    sum += worth.of(Worth.THREAT_BY_CHEAPER, turn, bitCount(prey & byCheaper));
    long exposed = prey & (attacked | byPawns) & ~guarded & ~byCheaper;
    sum +=
        isAnyLoose(board, other, exposed & board.all(PAWN))
            ? worth.of(Worth.LOOSE_PAWN, turn, 1)
            : 0;
    sum +=
        isAnyLoose(board, other, exposed & ~board.all(PAWN))
            ? worth.of(Worth.LOOSE_PIECE, turn, 1)
            : 0;
    return sum + posts(worth, board, colour, byPawns);
  }

  private static long dearerThan(int kind, Board board) {
    return (kind < ROOK ? board.all(ROOK) : 0) | (kind < QUEEN ? board.all(QUEEN) : 0);
  }

  /** Whether one of these squares has no defender of this colour. */
  private static boolean isAnyLoose(Board board, int colour, long squares) {
    long rest = squares;
    while (rest != 0 && board.attackers(colour, first(rest), board.occupied()) != 0) {
      rest &= rest - 1;
    }
    return rest != 0;
  }

  /** How the pieces stand among the pawns. */
  private static int posts(Worth worth, Board board, int colour, long byPawns) {
    long pawns = board.pieces(colour, PAWN);
    long bishops = board.pieces(colour, BISHOP);
    long shade =
        ((bishops & Squares.DARK) == 0 ? 0 : Squares.DARK)
            | ((bishops & ~Squares.DARK) == 0 ? 0 : ~Squares.DARK);
    long theirs = board.pieces(colour ^ 1, PAWN);
    long outposts = byPawns & ~Squares.beside(PawnTerms.ahead(colour ^ 1, theirs));
    long rooks = board.pieces(colour, ROOK) & ~PawnTerms.ahead(colour ^ 1, pawns);
    return worth.ofSquare(KING, Squares.seenBy(colour, board.king(colour)))
        + (Squares.several(bishops) ? worth.of(Worth.BISHOP_PAIR, 1) : 0)
        + worth.of(Worth.PAWN_ON_BISHOPS_SHADE, bitCount(pawns & shade))
        + worth.of(Worth.OUTPOST, bitCount(outposts & (bishops | board.pieces(colour, KNIGHT))))
        + worth.of(Worth.ROOK_BEHIND_NO_OWN_PAWN, bitCount(rooks))
        + worth.of(
            Worth.ROOK_BEHIND_NO_PAWN, bitCount(rooks & ~PawnTerms.ahead(colour ^ 1, theirs)));
  }
}
