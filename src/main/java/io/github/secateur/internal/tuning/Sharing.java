package io.github.secateur.internal.tuning;

import io.github.secateur.internal.learned.Tuples;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Says which weights of a bank learn as one. Patterns that are images of each other always do. So
 * may a pattern in all its places, which is how a large board is learned from few games.
 */
final class Sharing {
  /** For each weight of a bank, the number of its parameter. */
  final int[] parameters;

  /** How many parameters there are. */
  final int count;

  /** Shares among images, and if {@code acrossPlaces} among all tuples of one shape. */
  Sharing(Task<?> task, Tuples tuples, List<int[]> symmetries, boolean acrossPlaces) {
    int kinds = task.inputs().kinds();
    parameters = new int[tuples.bankSize()];
    Arrays.fill(parameters, Integer.MAX_VALUE);
    // Every pattern gets a number, and a weight takes the lowest among its images.
    Map<List<Integer>, Integer> firstNumbers = new HashMap<>();
    Set<Integer> done = new HashSet<>();
    int numbers = 0;
    for (int tuple = 0; tuple < tuples.count(); tuple++) {
      int table = tuples.table(tuple);
      if (!done.add(table)) {
        continue;
      }
      for (int[] symmetry : symmetries) {
        int[] image = Arrays.stream(tuples.cells(tuple)).map(cell -> symmetry[cell]).toArray();
        int[] sorted = Arrays.stream(image).sorted().toArray();
        int[] patterns = patterns(image, sorted, kinds);
        List<Integer> shape = shape(sorted, task.inputs().columns(), acrossPlaces);
        int first = firstNumbers.getOrDefault(shape, numbers);
        if (firstNumbers.put(shape, first) == null) {
          numbers += patterns.length;
        }
        for (int i = 0; i < patterns.length; i++) {
          parameters[table + i] = Math.min(parameters[table + i], first + patterns[i]);
        }
      }
    }
    count = renumber(numbers);
  }

  private static List<Integer> shape(int[] sorted, int columns, boolean anywhere) {
    int origin = anywhere ? sorted[0] : 0;
    List<Integer> shape = new ArrayList<>();
    for (int cell : sorted) {
      shape.add(cell / columns - origin / columns);
      shape.add(cell % columns - origin % columns);
    }
    return shape;
  }

  /** For each index of a tuple on {@code cells}, the index that it has if they are sorted. */
  private static int[] patterns(int[] cells, int[] sorted, int kinds) {
    int[] patterns = new int[(int) Math.pow(kinds, cells.length)];
    int known = 1;
    for (int cell : cells) {
      int worth = (int) Math.pow(kinds, Arrays.binarySearch(sorted, cell));
      for (int i = known; i < known * kinds; i++) {
        patterns[i] = patterns[i - known] + worth;
      }
      known *= kinds;
    }
    return patterns;
  }

  /** Closes the gaps between the numbers in use, and returns how many those are. */
  private int renumber(int numbers) {
    int[] fromOne = new int[numbers];
    int used = 0;
    for (int i = 0; i < parameters.length; i++) {
      if (fromOne[parameters[i]] == 0) {
        fromOne[parameters[i]] = ++used;
      }
      parameters[i] = fromOne[parameters[i]] - 1;
    }
    return used;
  }
}
