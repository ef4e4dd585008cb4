package io.github.secateur.games;

import io.github.secateur.MoveList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * The empty cells of a square board of up to 15 by 15. A cell is 16 times its row plus its column,
 * both counted from 1, which leaves room for a border.
 */
final class Grid {
  /** The step from a cell to the one in the next row. */
  static final int ROW = 16;

  /** Every cell is below this. */
  static final int CELLS = ROW * ROW;

  private final int[] places;
  private final long[] emptyPlaces;
  private final int[] emptyCells; // In the order of their places, ready to be listed.
  private int empty;

  /** An empty board, which lists the cells of the lowest {@code remoteness} first. */
  Grid(int size, IntUnaryOperator remoteness) {
    int[] ordered =
        IntStream.range(0, size * size)
            .mapToObj(i -> cell(i / size + 1, i % size + 1))
            .sorted(Comparator.comparingInt(remoteness::applyAsInt))
            .mapToInt(cell -> cell)
            .toArray();
    places = new int[CELLS];
    emptyCells = new int[ordered.length];
    emptyPlaces = new long[(ordered.length + 63) / 64];
    for (int place = 0; place < ordered.length; place++) {
      places[ordered[place]] = place;
      toggle(ordered[place]);
    }
  }

  Grid(Grid other) {
    emptyCells = other.emptyCells.clone();
    empty = other.empty;
    places = other.places;
    emptyPlaces = Arrays.copyOf(other.emptyPlaces, other.emptyPlaces.length);
  }

  static int cell(int row, int column) {
    return ROW * row + column;
  }

  static int row(int cell) {
    return cell / ROW;
  }

  static int column(int cell) {
    return cell % ROW;
  }

  /** Such as {@code c2}: the column's letter, then the row. */
  static String name(int cell) {
    return letter(column(cell)) + String.valueOf(row(cell));
  }

  /** Fills an empty cell, or empties a full one. */
  void toggle(int cell) {
    int place = places[cell];
    int word = place >>> 6;
    long bit = 1L << place;
    int index = Long.bitCount(emptyPlaces[word] & (bit - 1));
    for (int before = 0; before < word; before++) {
      index += Long.bitCount(emptyPlaces[before]);
    }
    emptyPlaces[word] ^= bit;
    if ((emptyPlaces[word] & bit) == 0) {
      System.arraycopy(emptyCells, index + 1, emptyCells, index, --empty - index);
    } else {
      System.arraycopy(emptyCells, index, emptyCells, index + 1, empty++ - index);
      emptyCells[index] = cell;
    }
  }

  void addEmptyCells(MoveList moves) {
    moves.addAll(emptyCells, empty);
  }

  /** The board with row 1 at the top, and each row {@code slant} spaces further right. */
  static String draw(int size, int slant, IntUnaryOperator markOfCell) {
    StringBuilder text = new StringBuilder("  ");
    for (int column = 1; column <= size; column++) {
      text.append(' ').append(letter(column));
    }
    for (int row = 1; row <= size; row++) {
      text.append('\n').append(" ".repeat(slant * (row - 1) + (row < 10 ? 1 : 0))).append(row);
      for (int column = 1; column <= size; column++) {
        text.append(' ').append((char) markOfCell.applyAsInt(cell(row, column)));
      }
    }
    return text.toString();
  }

  private static char letter(int column) {
    return (char) ('a' + column - 1);
  }
}
