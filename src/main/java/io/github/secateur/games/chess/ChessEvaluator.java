package io.github.secateur.games.chess;

import static io.github.secateur.games.chess.Piece.BISHOP;
import static io.github.secateur.games.chess.Piece.BLACK;
import static io.github.secateur.games.chess.Piece.KING;
import static io.github.secateur.games.chess.Piece.KNIGHT;
import static io.github.secateur.games.chess.Piece.PAWN;
import static io.github.secateur.games.chess.Piece.QUEEN;
import static io.github.secateur.games.chess.Piece.ROOK;
import static io.github.secateur.games.chess.Piece.WHITE;
import static java.lang.Long.bitCount;

import io.github.secateur.Evaluator;

/**
 * Judges a chess position for White, in whole hundredths of a pawn: material, placement, mobility,
 * threats, pawn structure and the safety of the kings. It has no state, and treats both colours
 * alike.
 */
public final class ChessEvaluator implements Evaluator<Chess> {
  static final int OPENING_PHASE = 24;
  private static final Worth WORTH = new Worth();
  private static final int HUNTED_STEP = Worth.pair(12, 12);
  private static final int HUNTING_FORCE = Worth.pair(350, 350);

  /** Makes an evaluator. */
  public ChessEvaluator() {}

  @Override
  public double evaluate(Chess chess) {
    Board board = chess.board();
    int sum = side(WORTH, board, WHITE) - side(WORTH, board, BLACK);
    int phase = phase(board);
    int score =
        (Worth.opening(sum) * phase + Worth.ending(sum) * (OPENING_PHASE - phase)) / OPENING_PHASE;
    int leader = score > 0 ? WHITE : BLACK;
    if (board.pieces(leader, PAWN) == 0 && isHardToWinWithoutPawns(board, leader)) {
      score /= 8;
    }
    // A lead fades as the fifty-move rule nears, which urges the leader to make progress.
    int faded = score * (148 - Math.max(20, Math.min(100, chess.halfmoveClock()))) / 128;
    return faded;
  }

  /** From 0 with only kings and pawns, up to {@link #OPENING_PHASE}. */
  static int phase(Board board) {
    return Math.min(OPENING_PHASE, force(board, WHITE) + force(board, BLACK));
  }

  static int side(Worth worth, Board board, int colour) {
    if (isHunted(board, colour)) {
      // A lone king is mated at the edge, with the other king close by.
      int king = board.king(colour);
      int steps = 2 * centrality(king) + Squares.distance(king, board.king(colour ^ 1));
      return HUNTED_STEP * steps;
    }
    int sum =
        PawnTerms.of(worth, board, colour) + (board.side() == colour ? worth.of(Worth.TURN, 1) : 0);
    return sum
        + (isHunted(board, colour ^ 1)
            ? HUNTING_FORCE * (1 + force(board, colour))
            : PieceTerms.of(worth, board, colour));
  }

  /**
   * The fitted terms do not lead to a mate, so they are left out when that is all there is to do.
   */
  private static boolean isHunted(Board board, int colour) {
    return !Squares.several(board.all(colour)) && force(board, colour ^ 1) > 1;
  }

  /** A side's pieces: 1 for a knight or a bishop, 2 for a rook, 4 for a queen. */
  private static int force(Board board, int colour) {
    return bitCount(board.all(colour) & (board.all(KNIGHT) | board.all(BISHOP)))
        + 2 * bitCount(board.pieces(colour, ROOK))
        + 4 * bitCount(board.pieces(colour, QUEEN));
  }

  private static boolean isHardToWinWithoutPawns(Board board, int leader) {
    long pieces = board.all(leader) & ~board.all(KING);
    boolean twoKnights = pieces == board.pieces(leader, KNIGHT) && bitCount(pieces) == 2;
    return twoKnights || force(board, leader) - force(board, leader ^ 1) <= 1;
  }

  /** From 0 in a corner to 6 in the centre. */
  private static int centrality(int square) {
    return Squares.fromEdge(Squares.file(square)) + Squares.fromEdge(Squares.rank(square));
  }
}
