package io.github.secateur.games;

import io.github.secateur.Bounds;
import io.github.secateur.MoveList;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Position;
import io.github.secateur.learned.Inputs;

/**
 * Connect Four on bitboards: a {@link Position} with a key and every kind of hint. A move is a
 * column from 1 to 7, and the first player is MAX.
 */
public final class ConnectFour implements Position {
  private static final int CELLS = FourInARow.CELLS;

  private static final int[] CENTRE_FIRST = {4, 3, 5, 2, 6, 1, 7};

  // The moves for each set of full columns. Looking them up needs no branch.
  private static final int[][] OPEN_COLUMNS = openColumns();

  private long mover;
  private long occupied;
  private int played;
  private final long[] earlierThreats = new long[CELLS]; // The mover's, before each move.
  private long moverThreats;
  private long opponentThreats;
  private boolean won;
  private int stoneLead; // For the mover, in the evaluation.
  private boolean foldsMirrors;

  /** The empty board. */
  public ConnectFour() {}

  /**
   * The position after these columns, such as {@code 4453} or {@code 4 4 5 3}.
   *
   * @throws IllegalArgumentException naming the first move that cannot be played
   */
  public static ConnectFour of(String columns) {
    ConnectFour board = new ConnectFour();
    for (int symbol : columns.replaceAll("[\\h\\v,]", "").codePoints().toArray()) {
      String move = "move " + (board.played + 1) + " ";
      if (symbol < '1' || symbol > '7') {
        throw new IllegalArgumentException(
            move + "is '" + Character.toString(symbol) + "', not a column from 1 to 7");
      }
      if (board.outcome().isOver()) {
        throw new IllegalArgumentException(move + "comes after the end of the game");
      }
      if (board.cell(symbol - '0') == 0) {
        throw new IllegalArgumentException(
            move + "is in column " + (char) symbol + ", which is full");
      }
      board.play(symbol - '0');
    }
    return board;
  }

  /** The stones of MAX or MIN. Column 1 has bits 0 to 5 from the bottom, column 2 bits 7 to 12. */
  public long stones(Player player) {
    return player == player() ? mover : mover ^ occupied;
  }

  @Override
  public Player player() {
    return (played & 1) == 0 ? Player.MAX : Player.MIN;
  }

  @Override
  public Outcome outcome() {
    if (won) {
      return Outcome.winFor(player().opponent());
    }
    return played == CELLS ? Outcome.draw() : Outcome.undecided();
  }

  @Override
  public void moves(MoveList moves) {
    int[] open = OPEN_COLUMNS[FourInARow.fullColumns(occupied)];
    moves.addAll(open, open.length);
  }

  private static int[][] openColumns() {
    int[][] lists = new int[1 << FourInARow.COLUMNS][];
    for (int full = 0; full < lists.length; full++) {
      lists[full] = new int[FourInARow.COLUMNS - Integer.bitCount(full)];
      int count = 0;
      for (int column : CENTRE_FIRST) {
        if ((full >> (column - 1) & 1) == 0) {
          lists[full][count++] = column;
        }
      }
    }
    return lists;
  }

  @Override
  public void play(int column) {
    long cell = cell(column);
    long stones = mover | cell;
    won = (moverThreats & cell) != 0;
    earlierThreats[played++] = moverThreats;
    moverThreats = opponentThreats;
    opponentThreats = FourInARow.threats(stones);
    occupied |= cell;
    stoneLead = -stoneLead - FourInARow.stoneWorth(column);
    mover = stones ^ occupied;
  }

  @Override
  public void undo(int column) {
    long cell = Long.highestOneBit(occupied & FourInARow.column(column));
    mover ^= occupied ^ cell;
    occupied ^= cell;
    stoneLead = -stoneLead - FourInARow.stoneWorth(column);
    opponentThreats = moverThreats;
    moverThreats = earlierThreats[--played];
    won = false;
  }

  @Override
  public ConnectFour copy() {
    ConnectFour copy = new ConnectFour();
    copy.mover = mover;
    copy.occupied = occupied;
    copy.played = played;
    copy.moverThreats = moverThreats;
    copy.opponentThreats = opponentThreats;
    copy.won = won;
    copy.foldsMirrors = foldsMirrors;
    copy.stoneLead = stoneLead;
    System.arraycopy(earlierThreats, 0, copy.earlierThreats, 0, played);
    return copy;
  }

  /**
   * A copy whose key is also its mirror image's. Only for symmetric evaluators, as {@link
   * #evaluate} is.
   */
  public ConnectFour foldingMirrors() {
    ConnectFour copy = copy();
    copy.foldsMirrors = true;
    return copy;
  }

  @Override
  public long key() {
    return FourInARow.key(mover, occupied, played, foldsMirrors);
  }

  @Override
  public void bounds(Bounds bounds) {
    FourInARow.bounds(
        bounds, player(), mover, occupied, moverThreats, opponentThreats, CELLS - played);
  }

  @Override
  public int losesWithin(int column) {
    return (cell(column) & FourInARow.safeCells(occupied, moverThreats, opponentThreats)) == 0
        ? 2
        : 0;
  }

  @Override
  public int promise(int column) {
    return FourInARow.promise(mover, occupied, opponentThreats, cell(column));
  }

  /** The board as a tuner sees it: 0 for an empty cell, 1 for MAX's stone and 2 for MIN's. */
  public Inputs<ConnectFour> grid() {
    return Inputs.grid(FourInARow.ROWS, FourInARow.COLUMNS, 3, ConnectFour::kind);
  }

  private int kind(int row, int column) {
    int bit = (FourInARow.ROWS + 1) * column + row;
    return (int) (2 * (occupied >>> bit & 1) - (stones(Player.MAX) >>> bit & 1));
  }

  /**
   * For each side, 16 for every empty cell that would complete four, 3 for every stone in column 4,
   * and 1 for every stone in columns 3 and 5: MAX's total less MIN's.
   */
  public double evaluate() {
    int forMover = FourInARow.evaluate(stoneLead, occupied, moverThreats, opponentThreats);
    return (played & 1) == 0 ? forMover : -forMover;
  }

  private long cell(int column) {
    return FourInARow.playable(occupied) & FourInARow.column(column);
  }

  /** The board, with X for the first player. */
  @Override
  public String toString() {
    long first = (played & 1) == 0 ? mover : mover ^ occupied;
    StringBuilder board = new StringBuilder();
    for (int row = FourInARow.ROWS - 1; row >= 0; row--) {
      for (int column = 1; column <= FourInARow.COLUMNS; column++) {
        long cell = Long.lowestOneBit(FourInARow.column(column)) << row;
        board.append((occupied & cell) == 0 ? '.' : (first & cell) != 0 ? 'X' : 'O');
        board.append(column < FourInARow.COLUMNS ? ' ' : '\n');
      }
    }
    return board.append("1 2 3 4 5 6 7").toString();
  }
}
