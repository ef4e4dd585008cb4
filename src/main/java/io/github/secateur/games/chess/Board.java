package io.github.secateur.games.chess;

import static io.github.secateur.games.chess.Piece.BISHOP;
import static io.github.secateur.games.chess.Piece.KING;
import static io.github.secateur.games.chess.Piece.KNIGHT;
import static io.github.secateur.games.chess.Piece.NONE;
import static io.github.secateur.games.chess.Piece.PAWN;
import static io.github.secateur.games.chess.Piece.QUEEN;
import static io.github.secateur.games.chess.Piece.ROOK;
import static io.github.secateur.games.chess.Squares.bit;

import java.util.Arrays;
import java.util.SplittableRandom;

/** The pieces, the side to move and its rights: all that makes two positions a repetition. */
final class Board {
  // Zobrist keys: one for each colour, kind and square. The first is spare, and marks Black's turn.
  private static final long[] KEYS = new SplittableRandom(64).longs(2 * 8 * 64).toArray();

  /** The squares of each colour, then of each kind. */
  private final long[] sets;

  private final byte[] kinds;
  private long piecesKey;
  private int side;

  /** The rooks that may castle, and the square on which a pawn may capture en passant. */
  private long rights;

  private long checkers;

  /** The rights and the checkers before each move played. */
  private long[] saved;

  private int plies;

  /** An empty board, to {@link #put} pieces on and then {@link #begin}. */
  Board() {
    sets = new long[8];
    kinds = new byte[64];
    saved = new long[2];
  }

  Board(Board other) {
    sets = other.sets.clone();
    kinds = other.kinds.clone();
    piecesKey = other.piecesKey;
    side = other.side;
    rights = other.rights;
    checkers = other.checkers;
    saved = Arrays.copyOf(other.saved, 2 * other.plies + 2);
    plies = other.plies;
  }

  void put(int colour, int kind, int square) {
    toggle(colour, kind, square);
    kinds[square] = (byte) kind;
  }

  /**
   * Gives {@code side} the move. {@code passed} has the square that a pawn just skipped, if any.
   */
  void begin(int side, long castlingRooks, long passed) {
    this.side = side;
    rights = castlingRooks;
    checkers = attackers(side ^ 1, king(side), occupied());
    if (passed != 0 && enPassantCapturers(passed) != 0) {
      // A right that cannot be used does not make a position differ from its repetition.
      rights |= passed;
    }
  }

  void skipTurn() {
    save();
    begin(side ^ 1, castlingRooks(), 0);
  }

  /** Goes back to the other side's turn, and moves no piece. */
  void restore() {
    plies--;
    rights = saved[2 * plies];
    checkers = saved[2 * plies + 1];
    side ^= 1;
  }

  private void save() {
    if (2 * plies == saved.length) {
      saved = Arrays.copyOf(saved, 2 * saved.length);
    }
    saved[2 * plies] = rights;
    saved[2 * plies + 1] = checkers;
    plies++;
  }

  void play(int move) {
    save();
    int from = Move.from(move);
    int to = Move.to(move);
    int mover = Move.mover(move);
    if (Move.victim(move) != NONE) {
      remove(side ^ 1, Move.victim(move), victimSquare(move));
    }
    remove(side, mover, from);
    put(side, Move.arriving(move), to);
    if (Move.isCastling(move)) {
      remove(side, ROOK, castlingCorner(move));
      put(side, ROOK, (from + to) / 2);
    }
    long disturbed = bit(from) | bit(to) | (mover == KING ? Squares.rankOf(side, 0) : 0);
    long passed = mover == PAWN && Math.abs(to - from) == 16 ? bit((from + to) / 2) : 0;
    begin(side ^ 1, castlingRooks() & ~disturbed, passed);
  }

  void undo(int move) {
    restore();
    int from = Move.from(move);
    int to = Move.to(move);
    if (Move.isCastling(move)) {
      remove(side, ROOK, (from + to) / 2);
      put(side, ROOK, castlingCorner(move));
    }
    remove(side, Move.arriving(move), to);
    put(side, Move.mover(move), from);
    if (Move.victim(move) != NONE) {
      put(side ^ 1, Move.victim(move), victimSquare(move));
    }
  }

  int side() {
    return side;
  }

  /** The moves played since {@link #begin}. */
  int plies() {
    return plies;
  }

  long key() {
    return piecesKey ^ rights ^ (side * KEYS[0]);
  }

  long all(int colourOrKind) {
    return sets[colourOrKind];
  }

  long pieces(int colour, int kind) {
    return sets[colour] & sets[kind];
  }

  long occupied() {
    return sets[Piece.WHITE] | sets[Piece.BLACK];
  }

  int king(int colour) {
    return Squares.first(pieces(colour, KING));
  }

  int kindAt(int square) {
    return kinds[square];
  }

  /** The letter of the piece on a square as in FEN, or a dot. */
  char letterAt(int square) {
    return Piece.letter((int) (sets[Piece.BLACK] >>> square) & 1, kinds[square]);
  }

  long castlingRooks() {
    return rights & Squares.BACK_RANKS;
  }

  /** The square on which the mover can capture en passant, as a set: usually empty. */
  long enPassant() {
    return rights & ~Squares.BACK_RANKS;
  }

  /** The pieces that give check to the side to move. */
  long checkers() {
    return checkers;
  }

  /**
   * The pieces of {@code colour} that attack a square, if only {@code occupied} ones were there.
   */
  long attackers(int colour, int square, long occupied) {
    long own = sets[colour] & occupied;
    long attackers =
        (Attacks.pawns(colour ^ 1, bit(square)) & sets[PAWN])
            | (Attacks.knight(square) & sets[KNIGHT])
            | (Attacks.king(square) & sets[KING]);
    long bishops = own & (sets[BISHOP] | sets[QUEEN]) & Attacks.diagonals(square);
    if (bishops != 0) {
      attackers |= bishops & Attacks.bishop(square, occupied);
    }
    long rooks = own & (sets[ROOK] | sets[QUEEN]) & Attacks.straights(square);
    if (rooks != 0) {
      attackers |= rooks & Attacks.rook(square, occupied);
    }
    return attackers & own;
  }

  /** The pieces, of either colour, that alone keep {@code colour}'s king from being in check. */
  long shields(int colour) {
    int king = king(colour);
    long aiming =
        ((sets[BISHOP] | sets[QUEEN]) & Attacks.diagonals(king))
            | ((sets[ROOK] | sets[QUEEN]) & Attacks.straights(king));
    long shields = 0;
    for (long rest = aiming & sets[colour ^ 1]; rest != 0; rest &= rest - 1) {
      long between = Attacks.between(king, Squares.first(rest)) & occupied();
      shields |= Squares.several(between) ? 0 : between;
    }
    return shields;
  }

  /** The mover's pawns that may capture on {@code target}. Two pawns leave a rank, so try each. */
  long enPassantCapturers(long target) {
    long victim = Squares.forward(side ^ 1, target);
    long capturers = 0;
    for (long rest = Squares.beside(victim) & pieces(side, PAWN); rest != 0; rest &= rest - 1) {
      long pawn = Long.lowestOneBit(rest);
      if (attackers(side ^ 1, king(side), occupied() ^ pawn ^ victim ^ target) == 0) {
        capturers |= pawn;
      }
    }
    return capturers;
  }

  private int victimSquare(int move) {
    int to = Move.to(move);
    return Squares.contains(enPassant(), to) ? to ^ 8 : to;
  }

  private static int castlingCorner(int move) {
    return Move.from(move) + (Move.to(move) > Move.from(move) ? 3 : -4);
  }

  private void remove(int colour, int kind, int square) {
    toggle(colour, kind, square);
    kinds[square] = NONE;
  }

  private void toggle(int colour, int kind, int square) {
    sets[colour] ^= bit(square);
    sets[kind] ^= bit(square);
    piecesKey ^= KEYS[(8 * colour + kind) * 64 + square];
  }
}
