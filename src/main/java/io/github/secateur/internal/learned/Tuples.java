package io.github.secateur.internal.learned;

import java.util.Arrays;
import java.util.List;

/**
 * The layout of an n-tuple network. A tuple is a few cells of the grid. Their kinds are the digits
 * of an index into a table of weights, which tuples that are images of each other share. All the
 * tables together are a bank, and there is a bank for each side to move in each stage of the game.
 */
public final class Tuples {
  final int kinds;
  // The stage of the game follows from how many cells hold this kind.
  final int blank;
  final int[] stageStarts;
  final int[][] cells;
  final int[] tables;
  // For each cell, pairs of a tuple that has it and what its digit is worth there.
  final int[][] digits;
  private final int[] stages;
  private final int bankSize;

  /**
   * Keeps the arrays.
   *
   * @param stageStarts for each stage but the first, the fewest blank cells that it has
   * @param cells of each tuple, from the lowest digit up. Cells are numbered row by row.
   * @param tables where in a bank each tuple's table begins
   */
  public Tuples(
      int gridSize, int kinds, int blank, int[] stageStarts, int[][] cells, int[] tables) {
    this.kinds = kinds;
    this.blank = blank;
    this.stageStarts = stageStarts;
    this.cells = cells;
    this.tables = tables;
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

  /** These tuples, with stages that divide these grids evenly. */
  public Tuples inStages(int count, List<char[]> grids) {
    int[] blanks = new int[grids.size()];
    for (int i = 0; i < blanks.length; i++) {
      for (char kind : grids.get(i)) {
        blanks[i] += kind == blank ? 1 : 0;
      }
    }
    Arrays.sort(blanks);
    int[] starts = new int[count - 1];
    Arrays.setAll(starts, stage -> blanks[(stage + 1) * blanks.length / count]);
    return new Tuples(digits.length, kinds, blank, starts, cells, tables);
  }

  /** The number of tuples. */
  public int count() {
    return cells.length;
  }

  /** A tuple's cells, from the lowest digit up. */
  public int[] cells(int tuple) {
    return cells[tuple].clone();
  }

  /** Where in a bank a tuple's table begins. */
  public int table(int tuple) {
    return tables[tuple];
  }

  /** The number of weights in a bank. */
  public int bankSize() {
    return bankSize;
  }

  /** The number of banks. */
  public int banks() {
    return 2 * (stageStarts.length + 1);
  }

  /** The bank for a side, which is 0 for MAX and 1 for MIN. MAX's banks have even numbers. */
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
