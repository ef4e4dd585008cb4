package io.github.secateur.games;

import io.github.secateur.Bounds;
import io.github.secateur.MoveList;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Position;
import io.github.secateur.learned.Inputs;
import java.util.SplittableRandom;

/**
 * Gomoku on 15 by 15 cells: a {@link Position} with hundreds of moves, of which few matter. Five or
 * more in a row win. X is MAX and moves first. A move is 16 times its row plus its column, both
 * counted from 1.
 */
public final class Gomoku implements Position {
  private static final int SIZE = ThreatMap.SIZE;
  private static final int NEVER = Integer.MAX_VALUE;
  private static final int CERTAIN_WIN = 3000;
  private static final int GREATEST_LEAD = 2900;
  private static final long[] KEYS = new SplittableRandom(5).longs(2 * Grid.CELLS).toArray();

  private final Grid grid;
  private final ThreatMap threats;
  private int mover;
  private int emptyCells;
  private long key;
  private boolean won;

  /** The empty board. */
  public Gomoku() {
    grid = new Grid(SIZE, Gomoku::remoteness);
    threats = new ThreatMap();
    emptyCells = SIZE * SIZE;
  }

  private Gomoku(Gomoku other) {
    grid = new Grid(other.grid);
    threats = new ThreatMap(other.threats);
    mover = other.mover;
    emptyCells = other.emptyCells;
    key = other.key;
    won = other.won;
  }

  private static int remoteness(int cell) {
    int down = Grid.row(cell) - (SIZE + 1) / 2;
    int across = Grid.column(cell) - (SIZE + 1) / 2;
    return down * down + across * across;
  }

  /** Such as {@code h8}, the centre: the column from {@code a} to {@code o}, then the row. */
  public static String moveName(int move) {
    return Grid.name(move);
  }

  @Override
  public Player player() {
    return mover == 0 ? Player.MAX : Player.MIN;
  }

  @Override
  public Outcome outcome() {
    if (won) {
      return Outcome.winFor(player().opponent());
    }
    return emptyCells == 0 ? Outcome.draw() : Outcome.undecided();
  }

  /** Adds the empty cells, from the centre outwards. */
  @Override
  public void moves(MoveList moves) {
    grid.addEmptyCells(moves);
  }

  @Override
  public void play(int cell) {
    won = threats.at(mover, cell) == Threat.FIVE;
    toggleStone(cell);
    emptyCells--;
    changeTurn();
  }

  @Override
  public void undo(int cell) {
    changeTurn();
    emptyCells++;
    toggleStone(cell);
    won = false;
  }

  private void toggleStone(int cell) {
    grid.toggle(cell);
    threats.toggle(mover, cell);
    key ^= KEYS[2 * cell + mover];
  }

  void changeTurn() {
    mover = waiter();
    key = ~key;
  }

  private int waiter() {
    return 1 - mover;
  }

  @Override
  public Gomoku copy() {
    return new Gomoku(this);
  }

  @Override
  public long key() {
    return key;
  }

  @Override
  public void bounds(Bounds bounds) {
    bounds.endsWithin(emptyCells);
    int win = pliesToWin();
    if (win != NEVER) {
      bounds.winsWithin(player(), win);
      bounds.cannotWinBefore(player(), win);
    } else if (facesTwoFours()) {
      bounds.winsWithin(player().opponent(), 2);
    } else {
      // A lone four is blocked, so a quick win needs a move that makes two.
      boolean mayMakeTwo = threats.has(mover, Threat.TWO_FOURS);
      bounds.cannotWinBefore(player(), mayMakeTwo ? 3 : 5);
      bounds.cannotWinBefore(player().opponent(), facesThreat() ? 4 : 6);
    }
  }

  /** The plies to the mover's quickest win, if the threats on the board show one. */
  private int pliesToWin() {
    if (threats.has(mover, Threat.FIVE)) {
      return 1;
    }
    if (facesFour()) {
      return NEVER;
    }
    if (threats.has(mover, Threat.TWO_FOURS)) {
      return 3;
    }
    // One stone cannot block two lines, so only a four in reply could stop a fork.
    boolean forks =
        threats.has(mover, Threat.FOUR_AND_OPEN_THREE)
            || threats.has(mover, Threat.TWO_OPEN_THREES);
    return forks && !threats.hasAtLeast(waiter(), Threat.FOUR) ? 5 : NEVER;
  }

  private boolean facesFour() {
    return threats.has(waiter(), Threat.FIVE);
  }

  private boolean facesTwoFours() {
    return threats.cellsWith(waiter(), Threat.FIVE) > 1;
  }

  /** Whether the mover faces a four or an open three, or anything else as urgent. */
  private boolean facesThreat() {
    return threats.hasAtLeast(waiter(), Threat.TWO_FOURS);
  }

  @Override
  public int losesWithin(int cell) {
    if (facesFour()) {
      return blocksFour(cell) || threats.at(mover, cell) == Threat.FIVE ? 0 : 2;
    }
    if (!threats.has(waiter(), Threat.TWO_FOURS) || threats.has(mover, Threat.FIVE)) {
      return 0;
    }
    // Each cell that could spoil the two fours is one where the opponent would make a four.
    boolean mayHelp =
        threats.at(mover, cell).isAtLeast(Threat.FOUR)
            || threats.at(waiter(), cell).isAtLeast(Threat.FOUR);
    return mayHelp ? 0 : 4;
  }

  private boolean blocksFour(int cell) {
    return threats.at(waiter(), cell) == Threat.FIVE && !facesTwoFours();
  }

  /** What the stone makes, and then what it spoils. */
  @Override
  public int promise(int cell) {
    return 3 * threats.promise(mover, cell) + 2 * threats.promise(waiter(), cell);
  }

  /** A four must be blocked first, unless the game is as good as over. */
  @Override
  public boolean mayStandPat(int pliesPastHorizon) {
    return !facesFour() || facesTwoFours() || threats.has(mover, Threat.FIVE);
  }

  /** Five in a row, or else a four that comes with an open three. */
  @Override
  public void noisyMoves(MoveList moves, int pliesPastHorizon) {
    if (threats.has(mover, Threat.FIVE)) {
      threats.addCells(mover, Threat.FIVE, 1, moves);
    } else if (pliesToWin() == NEVER && !facesFour()) {
      threats.addCells(mover, Threat.FOUR_AND_OPEN_THREE, 2, moves);
    }
  }

  @Override
  public void forcedReplies(MoveList moves, int pliesPastHorizon) {
    threats.addCells(waiter(), Threat.FIVE, 1, moves);
  }

  /** Whether the move makes a four. */
  @Override
  public boolean isForcing(int cell) {
    return threats.at(mover, cell).isAtLeast(Threat.FOUR);
  }

  /** One more stone never hurts, so passing is never best. Under a threat it shows nothing. */
  @Override
  public boolean trySkipTurn() {
    if (facesThreat()) {
      return false;
    }
    changeTurn();
    return true;
  }

  @Override
  public void undoSkipTurn() {
    changeTurn();
  }

  /** The board as a tuner sees it: 0 for an empty cell, 1 for X and 2 for O. */
  public Inputs<Gomoku> grid() {
    return Inputs.grid(SIZE, SIZE, 3, Gomoku::cell);
  }

  private int cell(int row, int column) {
    return threats.stoneAt(Grid.cell(row + 1, column + 1));
  }

  /**
   * The threats that X could make on each empty cell, less those that O could. A win that they make
   * certain counts for about 3,000.
   */
  public double evaluate() {
    int win = pliesToWin();
    int forMover;
    if (win != NEVER) {
      forMover = CERTAIN_WIN - win;
    } else if (facesTwoFours()) {
      forMover = 2 - CERTAIN_WIN;
    } else {
      // Blocking a four takes the mover's turn.
      int lead = facesFour() ? -threats.lead(waiter()) : threats.lead(mover);
      forMover = Math.max(-GREATEST_LEAD, Math.min(GREATEST_LEAD, lead));
    }
    return mover == 0 ? forMover : -forMover;
  }

  /** The board, with row 1 at the top. */
  @Override
  public String toString() {
    return Grid.draw(SIZE, 0, cell -> ".XO".charAt(threats.stoneAt(cell)));
  }
}
