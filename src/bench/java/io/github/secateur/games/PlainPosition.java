package io.github.secateur.games;

/** Connect Four with make and undo, for the hand-written loop. */
public final class PlainPosition {
  private long mover;
  private long occupied;
  private int played;

  private PlainPosition() {}

  /** The position after these columns, which must be legal. */
  public static PlainPosition of(String columns) {
    PlainPosition position = new PlainPosition();
    columns.chars().forEach(symbol -> position.play(symbol - '0'));
    return position;
  }

  /** Whether the column has room. */
  public boolean isOpen(int column) {
    return PlainRules.cell(occupied, column) != 0;
  }

  /** Whether the last move won. */
  public boolean isLost() {
    return PlainRules.isLost(mover, occupied);
  }

  /** Whether no column has room. */
  public boolean isFull() {
    return played == FourInARow.CELLS;
  }

  /** The evaluation for the side to move. */
  public int forMover() {
    return PlainRules.forMover(mover, occupied);
  }

  /** Drops a stone. */
  public void play(int column) {
    mover ^= occupied;
    occupied |= PlainRules.cell(occupied, column);
    played++;
  }

  /** Takes the top stone back. */
  public void undo(int column) {
    occupied ^= Long.highestOneBit(occupied & FourInARow.column(column));
    mover ^= occupied;
    played--;
  }
}
