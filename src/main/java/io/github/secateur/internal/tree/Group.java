package io.github.secateur.internal.tree;

import io.github.secateur.internal.tree.Subtree.Draft;
import io.github.secateur.internal.tree.Subtree.Fork;
import io.github.secateur.internal.tree.Subtree.Leaf;
import io.github.secateur.internal.tree.Subtree.Named;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A list or an object as it was written, in any dialect, and the node that it stands for. */
final class Group extends Draft {
  final Token start; // Its name or its player may come before the bracket.
  final Separators separators;
  final List<Double> givenWeights = new ArrayList<>();
  Token open;
  Token list; // The bracket around the children, which in an object is not the first.
  @Nullable String name;
  @Nullable Leaf leaf; // An object's "value".
  boolean isObject;
  boolean isOutermost;
  boolean hasHead; // Whether a player or a name opens the list.
  boolean startsWithLoosePlayer; // As in [min [1 6] ...], but not [min[1, 6], ...].
  boolean isChance;
  boolean hasPercentages;
  boolean hasOnlyTuples = true; // Children in round brackets, or in an object, square ones.

  Group(Token start, @Nullable String name) {
    this.start = start;
    this.name = name;
    open = start;
    list = start;
    separators = new Separators(!start.source.isOutline());
  }

  /** Whether nothing was said that only an inner node can have. */
  boolean isBare() {
    return turn == null && !isChance && !noisy && Double.isNaN(value);
  }

  /** Whether the children are all leaves with no names. */
  boolean isFlat() {
    return places.isEmpty() && children.stream().allMatch(Leaf.class::isInstance);
  }

  /** Whether it is such as {@code ('D', 4)}, where the list and its leaf are one node. */
  boolean isNamedLeaf() {
    return hasHead && children.size() == 1 && isBare() && isFlat();
  }

  /** Whether it is such as {@code (chance (0.25 8) (0.75 0))}. */
  boolean hasWeightsInPairs() {
    return isChance
        && hasOnlyTuples
        && givenWeights.isEmpty()
        && places.isEmpty()
        && Weights.addUpToOne(Shares.firstOfPairs(children));
  }

  /** A definition listed twice, or a second child named {@code min}, gets its place added. */
  @SuppressWarnings("ReferenceEquality") // Equal leaves are not one node.
  void add(Token item, Named child, boolean mayBeShared) {
    String given = child.name();
    Integer twin = given == null ? null : places.get(given);
    boolean mayRepeat =
        given != null
            && twin != null
            && ((mayBeShared && children.get(twin) == child.subtree())
                || Doubts.playerIn(given) != null);
    String unused = mayRepeat ? given + " (" + (children.size() + 1) + ")" : given;
    item.placing(() -> add(unused, child.subtree()));
  }

  /** The node that these brackets only wrap or name, or null if they are an inner node. */
  @Nullable Named unwrapped() {
    if (name == null && isBare() && !isObject && (Field.opensDict(open) || isListOfOneObject())) {
      if (children.size() > 1) {
        throw open.unreadable("a dict in a list must hold one node, as in {'B': [4, 7]}");
      }
      return new Named(places.keySet().stream().findAny().orElse(null), children.get(0));
    }
    if (leaf != null && children.isEmpty()) {
      return new Named(name, leaf);
    }
    return isNamedLeaf() ? new Named(name, children.get(0)) : null;
  }

  /** JSON files often keep their root in a list. */
  private boolean isListOfOneObject() {
    return isOutermost && children.size() == 1 && open.is('[') && Field.opensObject(open.next());
  }

  Fork toFork(boolean mayBeShared) {
    if (hasWeightsInPairs()) {
      List<Subtree> pairs = List.copyOf(children);
      children.clear();
      for (Subtree pair : pairs) {
        Fork both = (Fork) pair;
        givenWeights.add(both.children[0].value());
        add(open, new Named(both.givenName(1), both.children[1]), mayBeShared);
      }
    }
    if (!givenWeights.isEmpty() && givenWeights.size() != children.size()) {
      throw open.error("give a weight to every child of chance, or to none");
    }
    if (isChance) {
      double[] all = new double[children.size()];
      Arrays.setAll(all, i -> givenWeights.isEmpty() ? 1 : givenWeights.get(i));
      weights = open.placing(() -> Weights.checked(all, !hasPercentages));
    }
    value = leaf != null ? leaf.value() : value;
    return open.placing(() -> new Fork(this));
  }
}
