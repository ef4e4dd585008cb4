package io.github.secateur.games;

import io.github.secateur.MoveList;
import io.github.secateur.MutableBoard;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.learned.Inputs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * English draughts, or checkers: a {@link MutableBoard} with moves of its own class. Black is MAX,
 * moves first, and starts on squares 1 to 12.
 *
 * <p>Capturing is compulsory, and a player who cannot move has lost. The third occurrence of a
 * position is a draw, as are forty moves each in which only kings move and nothing is captured.
 */
public final class Draughts implements MutableBoard<Draughts.Move> {
  /** A step, or all the jumps of one turn. */
  public static final class Move {
    private final int route;

    private Move(int route) {
      this.route = route;
    }

    /** The squares on which the piece stands, from first to last, each from 1 to 32. */
    public List<Integer> squares() {
      List<Integer> squares = new ArrayList<>();
      for (int legs = 0; legs <= Route.legs(route); legs++) {
        squares.add(Route.number(Route.after(route, legs)));
      }
      return squares;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Move that && route == that.route;
    }

    @Override
    public int hashCode() {
      return route;
    }

    /** Such as {@code 11-15}, or {@code 9x18x27} for a capture. */
    @Override
    public String toString() {
      StringJoiner name = new StringJoiner(Route.jumps(route) ? "x" : "-");
      squares().forEach(square -> name.add(square.toString()));
      return name.toString();
    }
  }

  private final Checkerboard board;
  private final MoveList routes = new MoveList();

  /** The start of the game. */
  public Draughts() {
    this(Checkerboard.start());
  }

  private Draughts(Checkerboard board) {
    this.board = board;
  }

  /**
   * The position of PDN's FEN tag: the side to move, then each side's squares, with K for a king,
   * such as {@code B:W21-32:B1-11,K18}. A man on the far row is read as a king.
   *
   * @throws IllegalArgumentException naming what is wrong with the text
   */
  public static Draughts of(String fen) {
    return new Draughts(DraughtsFen.parse(fen));
  }

  @Override
  public Player player() {
    return board.player();
  }

  @Override
  public Outcome outcome() {
    return board.outcome();
  }

  /** The moves, in the order of their squares. */
  @Override
  public List<Move> moves() {
    routes.clear();
    board.addMoves(routes);
    Move[] moves = new Move[routes.size()];
    for (int i = 0; i < moves.length; i++) {
      moves[i] = new Move(routes.get(i));
    }
    return Arrays.asList(moves);
  }

  @Override
  public void play(Move move) {
    board.play(move.route);
  }

  @Override
  public void undo(Move move) {
    board.undo();
  }

  @Override
  public Draughts copy() {
    return new Draughts(new Checkerboard(board));
  }

  @Override
  public long key() {
    return board.key();
  }

  @Override
  public int promise(Move move) {
    return board.promise(move.route);
  }

  /** Nobody may decline a capture, so the search follows them past its horizon. */
  @Override
  public boolean mayStandPat(int pliesPastHorizon) {
    return !board.mustCapture();
  }

  /**
   * The board as a tuner sees it: 0 for no piece, 1 and 2 for Black's and White's men, 3 and 4 for
   * kings.
   */
  public Inputs<Draughts> grid() {
    return Inputs.grid(8, 8, 5, Draughts::cell);
  }

  private int cell(int row, int column) {
    if ((row + column) % 2 == 0) {
      return 0;
    }
    int bit = 4 * row + column / 2 + row / 2;
    return (int)
        ((board.black() >>> bit & 1)
            + 2 * ((board.white() >>> bit & 1) + (board.kings() >>> bit & 1)));
  }

  /**
   * Black's lead, at 100 for a man and 130 for a king, with a little for the centre, the back row,
   * advanced men, free pieces, and trading when ahead.
   */
  public double evaluate() {
    return board.evaluate();
  }

  /** The board as lines of text beside its squares' numbers. Kings are in capitals. */
  public String diagram() {
    StringJoiner rows = new StringJoiner("\n");
    for (int row = 0; row < 8; row++) {
      StringBuilder pieces = new StringBuilder(row % 2 == 0 ? "  " : "");
      StringBuilder numbers = new StringBuilder();
      for (int square = 4 * row + 1; square <= 4 * row + 4; square++) {
        pieces.append(letter(Route.squares(square, square))).append("   ");
        numbers.append(square < 10 ? "   " : "  ").append(square);
      }
      rows.add(pieces.append(numbers));
    }
    return rows.toString();
  }

  private char letter(long square) {
    char man = (board.black() & square) != 0 ? 'b' : (board.white() & square) != 0 ? 'w' : '.';
    return (board.kings() & square) != 0 ? Character.toUpperCase(man) : man;
  }

  /** The position as {@link #of} reads it. */
  @Override
  public String toString() {
    return DraughtsFen.write(board);
  }
}
