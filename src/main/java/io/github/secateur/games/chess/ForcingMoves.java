package io.github.secateur.games.chess;

import static io.github.secateur.games.chess.Piece.KING;
import static io.github.secateur.games.chess.Piece.NONE;
import static io.github.secateur.games.chess.Piece.PAWN;
import static io.github.secateur.games.chess.Piece.QUEEN;
import static io.github.secateur.games.chess.Squares.bit;
import static io.github.secateur.games.chess.Squares.first;

import io.github.secateur.MoveList;

/** Captures, promotions and checks: searched first, and searched past the horizon. */
final class ForcingMoves {
  // Past the horizon the search narrows with each ply, so it stays small on the wildest board.
  // Beyond this list, one move that wins material is left, and those run out.
  private static final int[] MOST_NOISY_MOVES = {12, 5, 4, 2, 2};
  private static final int PLIES_WITH_CHECKS = 5;

  private static final int SAFE_CHECK = 1;
  private static final int LOSING_CAPTURE = -1;
  private static final int NO_MOVE = 0;

  private ForcingMoves() {}

  /** Other moves get 0, which leaves their order to what the search has learned. */
  static int promise(Board board, int move) {
    if (Move.victim(move) != NONE || Move.promotion(move) == QUEEN) {
      return Exchange.isSafe(board, move) ? greed(move) : LOSING_CAPTURE;
    }
    boolean checks = Squares.contains(checkingSquares(board, Move.mover(move)), Move.to(move));
    return checks && Exchange.isSafe(board, move) ? SAFE_CHECK : 0;
  }

  /** The rare checks by a castling rook or through a pawn taken en passant are not seen. */
  static boolean isSoundCheck(Board board, int move) {
    int opponent = board.side() ^ 1;
    int king = board.king(opponent);
    int from = Move.from(move);
    int to = Move.to(move);
    if (Squares.contains(Attacks.diagonals(king) | Attacks.straights(king), from)
        && !Squares.contains(Attacks.line(king, from), to)
        && Squares.contains(board.shields(opponent), from)) {
      return true;
    }
    return Squares.contains(checkingSquares(board, Move.arriving(move)), to)
        && Exchange.isSafe(board, move);
  }

  static boolean mayStandPat(Board board, int pliesPastHorizon) {
    return board.checkers() == 0 || pliesPastHorizon > PLIES_WITH_CHECKS;
  }

  /**
   * Adds the captures, promotions to a queen and early checks that lose no material. If there are
   * too many, the greediest is always among those added.
   */
  static void addNoisy(Board board, MoveList moves, int pliesPastHorizon) {
    int side = board.side();
    int most = pliesPastHorizon < MOST_NOISY_MOVES.length ? MOST_NOISY_MOVES[pliesPastHorizon] : 1;
    boolean checks = pliesPastHorizon < PLIES_WITH_CHECKS;
    long pinned = board.shields(side);
    long discoverers = checks ? board.shields(side ^ 1) : 0;
    int greediest = NO_MOVE;
    for (int kind = PAWN; kind <= KING; kind++) {
      long pieces = board.pieces(side, kind);
      long wanted =
          board.all(side ^ 1) | (checks && pieces != 0 ? checkingSquares(board, kind) : 0);
      if (kind == PAWN) {
        wanted |= Squares.BACK_RANKS | board.enPassant();
        pieces &= discoverers | pawnsThatMayReach(board, wanted);
      }
      for (; pieces != 0; pieces &= pieces - 1) {
        int from = first(pieces);
        long discovering =
            Squares.contains(discoverers, from) ? ~Attacks.line(board.king(side ^ 1), from) : 0;
        long targets = LegalMoves.targets(board, kind, from, pinned, wanted | discovering);
        for (; targets != 0; targets &= targets - 1) {
          int move = LegalMoves.move(board, kind, from, first(targets));
          move = LegalMoves.promotes(move) ? Move.promoting(move, QUEEN) : move;
          if (Squares.contains(discovering, first(targets)) || Exchange.isSafe(board, move)) {
            greediest = holdBackGreedier(greediest, move, moves, most - 1);
          }
        }
      }
    }
    if (greediest != NO_MOVE) {
      moves.add(greediest);
    }
  }

  /** Returns the greedier move, and adds the other if the list has room. */
  private static int holdBackGreedier(int held, int move, MoveList moves, int room) {
    if (held == NO_MOVE) {
      return move;
    }
    boolean greedier = greed(move) > greed(held);
    if (moves.size() < room) {
      moves.add(greedier ? held : move);
    }
    return greedier ? move : held;
  }

  /** The most valuable victim first, taken by the least valuable attacker. */
  private static int greed(int move) {
    return 16 * Exchange.gain(move) - Move.mover(move);
  }

  /** The squares from which a piece of the mover's would attack the other king. */
  private static long checkingSquares(Board board, int kind) {
    int opponent = board.side() ^ 1;
    int king = board.king(opponent);
    if (kind == PAWN) {
      return Attacks.pawns(opponent, bit(king));
    }
    return kind == KING ? 0 : Attacks.of(kind, king, board.occupied());
  }

  /** A quick sieve, since few pawns have anything to do. */
  private static long pawnsThatMayReach(Board board, long wanted) {
    int opponent = board.side() ^ 1;
    long empty = ~board.occupied();
    long oneStep = Squares.forward(opponent, wanted & empty);
    long twoSteps = Squares.forward(opponent, oneStep & empty) & Squares.rankOf(board.side(), 1);
    return oneStep | twoSteps | Attacks.pawns(opponent, board.all(opponent) | board.enPassant());
  }
}
