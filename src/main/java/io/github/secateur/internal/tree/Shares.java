package io.github.secateur.internal.tree;

import io.github.secateur.internal.tree.Subtree.Draft;
import io.github.secateur.internal.tree.Subtree.Fork;
import io.github.secateur.internal.tree.Subtree.Leaf;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds probabilities that were written as if they were leaves, as in {@code (0.5 4) (0.5 8)}. */
final class Shares {
  private static final Pattern SHARE = Pattern.compile("\\.\\d|\\d/\\d|\\d ?%");

  private Shares() {}

  /** The first number of each child that is a pair, and NaN for any other child. */
  static double[] firstOfPairs(Draft node) {
    return numbers(node.children.size(), i -> item(node.children.get(i), 2, 0));
  }

  /** Whether the children are pairs, and their first or their last numbers add up to 1. */
  static boolean areInPairs(Draft node) {
    int size = node.children.size();
    // Nearly every node of a large tree ends here.
    return node.children.get(0) instanceof Fork first
        && (isFraction(item(first, 2, 0)) || isFraction(item(first, 2, 1)))
        && (areShares(firstOfPairs(node))
            || areShares(numbers(size, i -> item(node.children.get(i), 2, 1))));
  }

  /**
   * Whether a chance node that gives no weights may hold them all the same: at either end of each
   * child, in every other place, or in a list of their own.
   */
  static boolean mayBeAmong(Draft chance) {
    int size = chance.children.size();
    for (int side = 0; side < 2; side++) {
      int end = side;
      Subtree list = chance.children.get(size == 2 ? side : 0);
      double[] ends = numbers(size, i -> end(chance.children.get(i), end));
      double[] alternate = numbers(size / 2, i -> number(chance.children.get(2 * i + end)));
      double[] own = numbers(width(list), i -> item(list, width(list), i));
      if (areShares(ends)
          || (size > 1 && (Arrays.stream(ends).allMatch(Shares::isFraction) || arePercent(ends)))
          || (size % 2 == 0 && areShares(alternate))
          || (size == 2 && areShares(own))) {
        return true;
      }
    }
    return false;
  }

  /** Whether each child's name holds a fraction or a percentage, as in {@code {"0.25": 8}}. */
  static boolean mayBeNames(Draft chance) {
    return chance.places.size() == chance.children.size()
        && chance.places.keySet().stream().allMatch(name -> SHARE.matcher(name).find());
  }

  /** Whether a dict could map values to their probabilities, as in {@code {8: 0.25, 4: 0.75}}. */
  static boolean mayFollowColons(Draft chance, List<Double> keys) {
    return !keys.isEmpty() && areShares(numbers(keys.size(), i -> number(chance.children.get(i))));
  }

  private static boolean areShares(double[] numbers) {
    return Arrays.stream(numbers).allMatch(Shares::isFraction) && Weights.addUpToOne(numbers);
  }

  private static boolean arePercent(double[] numbers) {
    return areShares(numbers(numbers.length, i -> numbers[i] / 100));
  }

  private static boolean isFraction(double number) {
    return number > 0 && number < 1;
  }

  private static double[] numbers(int count, IntToDoubleFunction number) {
    return IntStream.range(0, count).mapToDouble(number).toArray();
  }

  /** The first item of a list for side 0, and its last for side 1. */
  private static double end(Subtree list, int side) {
    return width(list) < 2 ? Double.NaN : item(list, width(list), side * (width(list) - 1));
  }

  private static int width(Subtree node) {
    return node instanceof Fork fork ? fork.children.length : 0;
  }

  /** NaN unless this is an unnamed number in a list of that width which names no player. */
  private static double item(Subtree node, int width, int place) {
    return node instanceof Fork list
            && list.children.length == width
            && list.turn == null
            && list.weights == null
            && list.givenName(place) == null
        ? number(list.children[place])
        : Double.NaN;
  }

  private static double number(Subtree node) {
    return node instanceof Leaf leaf && leaf.value() >= 0 ? leaf.value() : Double.NaN;
  }
}
