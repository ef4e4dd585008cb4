package io.github.secateur.internal.learned;

import java.util.Arrays;

/**
 * The layout of an n-tuple network. A tuple is a few cells of the grid. Their kinds are the digits
 * of an index into a table of weights, which tuples that are images of each other share. All the
 * tables together are a bank, and there is a bank for each side to move in each stage of the game.
 * The tuner makes one stage, but a saved evaluator may have more.
 */
public final class Tuples {
  /** How many kinds a cell can hold. */
  public final int kinds;

  /** Each tuple's cells, from the lowest digit up. Cells are numbered row by row. */
  public final int[][] cells;

  /** Where in a bank each tuple's table begins. */
  public final int[] tables;

  /** The number of weights in a bank. */
  public final int bankSize;

  /** The number of banks. */
  public final int banks;

  // The stage of the game follows from how many cells hold this kind.
  final int blank;
  // For each stage but the first, the fewest blank cells that it has.
  final int[] stageStarts;
  // For each cell, pairs of a tuple that has it and what its digit is worth there.
  final int[][] digits;
  private final int[] stages;

  /** Keeps the arrays. */
  public Tuples(
      int gridSize, int kinds, int blank, int[] stageStarts, int[][] cells, int[] tables) {
    this.kinds = kinds;
    this.blank = blank;
    this.stageStarts = stageStarts;
    this.cells = cells;
    this.tables = tables;
    banks = 2 * (stageStarts.length + 1);
    stages = new int[gridSize + 1];
    for (int i = 0; i < stageStarts.length; i++) {
      Arrays.fill(stages, stageStarts[i], stages.length, i + 1);
    }
    digits = new int[gridSize][0];
    int end = 0;
    for (int tuple = 0; tuple < cells.length; tuple++) {
      int worth = 1;
      for (int cell : cells[tuple]) {
        int known = digits[cell].length;
        digits[cell] = Arrays.copyOf(digits[cell], known + 2);
        digits[cell][known] = tuple;
        digits[cell][known + 1] = worth;
        worth *= kinds;
      }
      end = Math.max(end, tables[tuple] + worth);
    }
    bankSize = end;
  }

  /** The side that a bank is for. */
  public static int side(int bank) {
    return bank % 2;
  }

  /** The bank for a side, which is 0 for MAX and 1 for MIN. */
  int bank(int side, int blanks) {
    return 2 * stages[blanks] + side;
  }

  /** Fills {@code indexes} with each tuple's place in a bank, and returns that bank. */
  public int locate(char[] grid, int side, int[] indexes) {
    System.arraycopy(tables, 0, indexes, 0, tables.length);
    int blanks = 0;
    for (int cell = 0; cell < grid.length; cell++) {
      int kind = grid[cell];
      blanks += kind == blank ? 1 : 0;
      if (kind != 0) {
        int[] pairs = digits[cell];
        for (int i = 0; i < pairs.length; i += 2) {
          indexes[pairs[i]] += kind * pairs[i + 1];
        }
      }
    }
    return bank(side, blanks);
  }
}
