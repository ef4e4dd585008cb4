package io.github.secateur.internal.tree;

import io.github.secateur.internal.tree.Subtree.Draft;
import io.github.secateur.internal.tree.Subtree.Fork;
import io.github.secateur.internal.tree.Subtree.Leaf;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds probabilities that were written as if they were leaves, as in {@code (0.5 4) (0.5 8)}. */
final class Shares {
  private static final Pattern SHARE = Pattern.compile("\\.\\d|\\d/\\d|\\d ?%");

  /** Stands for no number. Not NaN, which TeaVM lets through some comparisons. */
  private static final double NONE = Double.NEGATIVE_INFINITY;

  private Shares() {}

  /** The first number of each node that is a pair, and {@link #NONE} for any other. */
  static double[] firstOfPairs(List<Subtree> nodes) {
    return nodes.stream().mapToDouble(node -> inPair(node, 0)).toArray();
  }

  /** Whether the nodes are themselves shares, as in {@code {8: 0.25, 4: 0.75}}. */
  static boolean areAll(List<Subtree> nodes) {
    return areShares(nodes.size(), i -> number(nodes.get(i)));
  }

  /** Whether the nodes are pairs, and their first or their last numbers are shares. */
  static boolean areInPairs(List<Subtree> nodes) {
    return areShares(nodes.size(), i -> inPair(nodes.get(i), 0))
        || areShares(nodes.size(), i -> inPair(nodes.get(i), 1));
  }

  /**
   * Whether the children of chance may hold their weights: at the first or the last place of each,
   * in every other place, or as the first or the last of two lists.
   */
  static boolean mayBeAmong(List<Subtree> nodes) {
    return nodes.size() > 1 && (mayBeAt(0, nodes) || mayBeAt(1, nodes));
  }

  /** Side 0 is the first place, and side 1 the last. */
  private static boolean mayBeAt(int side, List<Subtree> nodes) {
    int size = nodes.size();
    return areFractions(size, i -> end(nodes.get(i), side))
        || areShares(size, i -> end(nodes.get(i), side) / 100)
        || (size % 2 == 0 && areShares(size / 2, i -> number(nodes.get(2 * i + side))))
        || (size == 2 && areShares(nodes.get(side).size(), i -> item(nodes.get(side), i)));
  }

  /** Whether each child's name holds a fraction or a percentage, as in {@code {"0.25": 8}}. */
  static boolean mayBeNames(Draft chance) {
    return chance.places.size() == chance.children.size()
        && chance.places.keySet().stream().allMatch(name -> SHARE.matcher(name).find());
  }

  private static boolean areShares(int count, IntToDoubleFunction number) {
    return areFractions(count, number)
        && Weights.addUpToOne(IntStream.range(0, count).mapToDouble(number).toArray());
  }

  private static boolean areFractions(int count, IntToDoubleFunction number) {
    for (int i = 0; i < count; i++) { // Nearly every node of a large tree ends at its first child.
      if (!(number.applyAsDouble(i) > 0 && number.applyAsDouble(i) < 1)) {
        return false;
      }
    }
    return true;
  }

  private static double inPair(Subtree node, int place) {
    return node.size() == 2 ? item(node, place) : NONE;
  }

  private static double end(Subtree list, int side) {
    return list.size() < 2 ? NONE : item(list, side * (list.size() - 1));
  }

  /** {@link #NONE} unless this is an unnamed number in a list that names no player. */
  private static double item(Subtree node, int place) {
    return node instanceof Fork list && list.isPlainList() && list.givenName(place) == null
        ? number(list.children[place])
        : NONE;
  }

  private static double number(Subtree node) {
    return node instanceof Leaf leaf && leaf.value() >= 0 ? leaf.value() : NONE;
  }
}
