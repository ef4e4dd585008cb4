package io.github.secateur.internal.tuning;

import static java.util.stream.Collectors.toList;

import io.github.secateur.internal.learned.Tuples;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Chooses the tuples for a grid: each cell alone, every block, and every straight or diagonal run.
 * Blocks and runs are as large as memory allows, and leave out the cells that never change.
 */
final class Layout {
  private static final int LARGEST_BANK = 750_000;
  private static final int LARGEST_TABLE = 7000;
  // A line that is too long for one tuple is cut into overlapping runs of up to this length.
  private static final int RUN = 6;
  private static final int SHORTEST_RUN = 4;
  // Where tuples are small and cells are few, every two cells are a tuple too.
  private static final int MOST_CELLS_TO_PAIR = 30;
  private static final int[][] BLOCKS = {{3, 3}, {2, 3}, {2, 2}, {1, 2}};
  private static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

  private final Task<?> task;
  private final int rows;
  private final int columns;
  private final List<int[]> symmetries;
  private final boolean[] changes;

  Layout(Task<?> task, Survey survey, List<int[]> symmetries) {
    this.task = task;
    this.symmetries = symmetries;
    rows = task.inputs().rows();
    columns = task.inputs().columns();
    changes = new boolean[rows * columns];
    for (int[] symmetry : symmetries) {
      survey.changedCells.stream().forEach(cell -> changes[symmetry[cell]] = true);
    }
  }

  Tuples tuples() {
    int kinds = task.inputs().kinds();
    int largest = Math.max(2, (int) (Math.log(LARGEST_TABLE) / Math.log(kinds)));
    for (int size = largest; ; size--) {
      // Once stopped, nothing will be learned, so the quickest layout will do.
      size = task.stop().getAsBoolean() ? 1 : size;
      // Each shape and its images share a table, so mirror images get the same value.
      Map<List<Integer>, Integer> tables = new LinkedHashMap<>();
      Set<List<Integer>> covered = new HashSet<>();
      long bankSize = 0;
      for (List<Integer> shape : shapes(size)) {
        if (!shape.isEmpty() && !covered.contains(shape)) {
          for (int[] symmetry : symmetries) {
            List<Integer> image = shape.stream().map(cell -> symmetry[cell]).collect(toList());
            tables.putIfAbsent(image, (int) bankSize);
            covered.add(image.stream().sorted().collect(toList()));
          }
          bankSize += (long) Math.pow(kinds, shape.size());
        }
      }
      if (size == 1 || bankSize <= LARGEST_BANK) {
        int[][] cells = tables.keySet().stream().map(Layout::toArray).toArray(int[][]::new);
        return new Tuples(changes.length, kinds, 0, new int[0], cells, toArray(tables.values()));
      }
    }
  }

  /** The tuples of up to this many cells, each in ascending order. */
  private List<List<Integer>> shapes(int size) {
    List<List<Integer>> shapes = new ArrayList<>();
    for (int cell = 0; cell < changes.length; cell++) {
      shapes.add(List.of(cell));
    }
    for (int[] block : BLOCKS) {
      List<List<Integer>> blocks = blocks(block[0], block[1]);
      blocks.addAll(blocks(block[1], block[0]));
      if (!blocks.isEmpty() && blocks.stream().allMatch(cells -> cells.size() <= size)) {
        shapes.addAll(blocks);
        break;
      }
    }
    for (int[] direction : DIRECTIONS) {
      for (int cell = 0; cell < changes.length; cell++) {
        if (!isInside(cell / columns - direction[0], cell % columns - direction[1])) {
          addRuns(line(cell, direction), size, shapes);
        }
      }
    }
    if (size > 1 && size < SHORTEST_RUN && changes.length <= MOST_CELLS_TO_PAIR) {
      for (int second = 0; second < changes.length; second++) {
        for (int first = 0; first < second; first++) {
          shapes.add(List.of(first, second));
        }
      }
    }
    return shapes;
  }

  private List<List<Integer>> blocks(int height, int width) {
    List<List<Integer>> blocks = new ArrayList<>();
    for (int top = 0; top + height <= rows; top++) {
      for (int left = 0; left + width <= columns; left++) {
        int corner = top * columns + left;
        blocks.add(
            IntStream.range(0, height * width)
                .mapToObj(i -> corner + i / width * columns + i % width)
                .filter(cell -> changes[cell])
                .collect(toList()));
      }
    }
    return blocks;
  }

  private List<Integer> line(int first, int[] direction) {
    List<Integer> line = new ArrayList<>();
    int column = first % columns;
    for (int row = first / columns; isInside(row, column); row += direction[0]) {
      if (changes[row * columns + column]) {
        line.add(row * columns + column);
      }
      column += direction[1];
    }
    return line;
  }

  private static void addRuns(List<Integer> line, int size, List<List<Integer>> shapes) {
    int length = line.size() <= size ? line.size() : Math.min(size, RUN);
    for (int i = 0; length >= Math.min(size, SHORTEST_RUN) && i + length <= line.size(); i++) {
      shapes.add(line.subList(i, i + length));
    }
  }

  private boolean isInside(int row, int column) {
    return row >= 0 && row < rows && column >= 0 && column < columns;
  }

  private static int[] toArray(Collection<Integer> numbers) {
    return numbers.stream().mapToInt(number -> number).toArray();
  }
}
