package io.github.secateur.games.chess;

import io.github.secateur.History;
import io.github.secateur.MoveList;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Position;
import io.github.secateur.learned.Inputs;

/**
 * A game of chess, with White as MAX. Search it with a {@link ChessEvaluator}.
 *
 * <p>The game ends by mate, and is drawn by stalemate, by the third occurrence of a position, after
 * fifty moves each with no capture or pawn move, or when the material left allows no mate. Nobody
 * has to claim a draw.
 */
public final class Chess implements Position {
  private static final String START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
  private static final int FIFTY_MOVES = 100;
  private static final int NEAR_FIFTY_MOVES = 80;
  private static final int FEWEST_PLIES_TO_THREEFOLD = 8;

  private final Board board;
  private final History history;

  /** The plies of the game before the board was set up. */
  private final int earlierPlies;

  private final boolean callsDraws;

  Chess(Board board, History history, int earlierPlies, boolean callsDraws) {
    this.callsDraws = callsDraws;
    this.board = board;
    this.history = history;
    this.earlierPlies = earlierPlies;
  }

  /** The start of a game. */
  public static Chess start() {
    return parse(START);
  }

  /**
   * Reads a position in FEN, with or without its two counters, or a line of {@link Epd}.
   *
   * @throws IllegalArgumentException naming the cause, if it is malformed or impossible
   */
  public static Chess parse(String text) {
    return Epd.parse(text).position();
  }

  /** A move as UCI writes it: {@code e2e4}, {@code e1g1} for castling, {@code e7e8q}. */
  public static String moveName(int move) {
    return Notation.uci(move);
  }

  /**
   * The legal move with this name, in UCI's notation or in standard algebraic ({@code Nf3}, {@code
   * O-O}, {@code exd8=Q+}).
   *
   * @throws IllegalArgumentException if that is no legal move, or more than one
   */
  public int parseMove(String name) {
    return Notation.parse(this, name);
  }

  /**
   * A copy that only mate and stalemate can end. Published perft counts assume that, and so play on
   * even with bare kings.
   */
  public Chess ignoringDraws() {
    return new Chess(new Board(board), history.copy(), earlierPlies, false);
  }

  /**
   * The board as a tuner sees it: 0 for an empty square, 1 to 6 for White's pawn to king, 7 to 12
   * for Black's.
   */
  public Inputs<Chess> grid() {
    return Inputs.grid(8, 8, 13, Chess::cell);
  }

  private int cell(int row, int column) {
    int square = 8 * row + column;
    int kind = board.kindAt(square);
    int first = Squares.contains(board.all(Piece.WHITE), square) ? 1 : 7;
    return kind == Piece.NONE ? 0 : first + kind - Piece.PAWN;
  }

  /** Whether the side to move is in check. */
  public boolean inCheck() {
    return board.checkers() != 0;
  }

  @Override
  public Player player() {
    return board.side() == Piece.WHITE ? Player.MAX : Player.MIN;
  }

  @Override
  public Outcome outcome() {
    if (!LegalMoves.exist(board)) {
      return inCheck() ? Outcome.winFor(player().opponent()) : Outcome.draw();
    }
    int plies = halfmoveClock();
    boolean drawn =
        plies >= FIFTY_MOVES
            || (plies >= FEWEST_PLIES_TO_THREEFOLD && history.occurrences() >= 3)
            || lacksMatingMaterial();
    return drawn && callsDraws ? Outcome.draw() : Outcome.undecided();
  }

  /** Adds the legal moves, even after a draw that players could leave unclaimed and play on. */
  @Override
  public void moves(MoveList moves) {
    LegalMoves.addAll(board, moves);
  }

  @Override
  public void play(int move) {
    board.play(move);
    history.play(board.key(), Move.mover(move) == Piece.PAWN || Move.victim(move) != Piece.NONE);
  }

  @Override
  public void undo(int move) {
    history.undo();
    board.undo(move);
  }

  @Override
  public Chess copy() {
    return new Chess(new Board(board), history.copy(), earlierPlies, callsDraws);
  }

  @Override
  public long key() {
    return callsDraws ? history.key() : ~history.key();
  }

  @Override
  public int promise(int move) {
    return ForcingMoves.promise(board, move);
  }

  @Override
  public boolean mayStandPat(int pliesPastHorizon) {
    return ForcingMoves.mayStandPat(board, pliesPastHorizon);
  }

  @Override
  public void noisyMoves(MoveList moves, int pliesPastHorizon) {
    ForcingMoves.addNoisy(board, moves, pliesPastHorizon);
  }

  /** Whether the move is a check that loses no material, or a discovered one. */
  @Override
  public boolean isForcing(int move) {
    return ForcingMoves.isSoundCheck(board, move);
  }

  /** Not in check, nor with only pawns, where having to move often hurts. */
  @Override
  public boolean trySkipTurn() {
    long pieces = board.all(board.side()) & ~(board.all(Piece.PAWN) | board.all(Piece.KING));
    if (inCheck() || pieces == 0 || halfmoveClock() >= NEAR_FIFTY_MOVES) {
      return false;
    }
    board.skipTurn();
    // No real line repeats a position through a pass. Starting afresh also stops the clock, which
    // is why there is no skipping near its end.
    history.play(board.key(), true);
    return true;
  }

  @Override
  public void undoSkipTurn() {
    history.undo();
    board.restore();
  }

  /** The board as lines of text, with White at the bottom and in capitals. */
  public String diagram() {
    StringBuilder text = new StringBuilder();
    for (int rank = 7; rank >= 0; rank--) {
      text.append(rank + 1).append(' ');
      for (int file = 0; file < 8; file++) {
        text.append(' ').append(board.letterAt(8 * rank + file));
      }
      text.append('\n');
    }
    return text.append("   a b c d e f g h").toString();
  }

  /** The position in FEN. It names an en passant square only if the capture is legal. */
  @Override
  public String toString() {
    return Fen.write(board)
        + " "
        + halfmoveClock()
        + " "
        + (1 + (earlierPlies + board.plies()) / 2);
  }

  Board board() {
    return board;
  }

  int halfmoveClock() {
    return history.reversiblePlies();
  }

  /** Besides the kings, at most one knight, or only bishops that all stand on one colour. */
  private boolean lacksMatingMaterial() {
    if ((board.all(Piece.PAWN) | board.all(Piece.ROOK) | board.all(Piece.QUEEN)) != 0) {
      return false;
    }
    long bishops = board.all(Piece.BISHOP);
    long knights = board.all(Piece.KNIGHT);
    return knights == 0
        ? (bishops & Squares.DARK) == 0 || (bishops & ~Squares.DARK) == 0
        : !Squares.several(knights | bishops);
  }
}
