package io.github.secateur.internal.tree;

import io.github.secateur.Limits;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Score;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The immutable shape of a tree. It does not know its own name or, unless it says so, its player:
 * those depend on the way to it, so one subtree can hang in many places.
 */
public sealed interface Subtree {
  String TOO_DEEP = "the tree is deeper than the limit of " + Limits.MAX_PLIES + " plies";

  // The bits of contents(): a chance node, an infinite number, and a win or a loss.
  int CHANCE = 1;
  int INFINITY = 2;
  int WINNER = 4;

  /** A leaf's value, or an inner node's at the horizon; NaN if it has none. */
  double value();

  /** What occurs here or below. */
  int contents();

  default boolean has(int all) {
    return (contents() & all) == all;
  }

  /** The number of children. */
  default int size() {
    return this instanceof Fork fork ? fork.children.length : 0;
  }

  /** Whether it is an inner node that names no player, not even chance. */
  default boolean isPlainList() {
    return this instanceof Fork fork && fork.turn == null && fork.weights == null;
  }

  /** A subtree and the name that it was given. */
  record Named(@Nullable String name, Subtree subtree) {}

  /** A finished game: won by {@code winner}, or else worth {@code value}. */
  record Leaf(double value, @Nullable Player winner) implements Subtree {
    public static final Leaf WIN = new Leaf(Double.POSITIVE_INFINITY, Player.MAX);
    public static final Leaf LOSS = new Leaf(Double.NEGATIVE_INFINITY, Player.MIN);

    public static Leaf of(double value) {
      return new Leaf(Score.of(value).value(), null);
    }

    public Outcome outcome() {
      return winner == null ? Outcome.points(value) : Outcome.winFor(winner);
    }

    @Override
    public int contents() {
      return winner != null ? WINNER : Double.isInfinite(value) ? INFINITY : 0;
    }
  }

  /** A node with children. See {@link Draft} for its fields. */
  final class Fork implements Subtree {
    private static final int MOST_NAMES_TO_SCAN = 32;

    final Subtree[] children;
    public final double @Nullable [] weights;
    final @Nullable Player turn;
    public final boolean noisy;
    private final @Nullable String @Nullable [] names;
    private final @Nullable Map<String, Integer> places;
    private final double value;
    private final short height;
    private final byte contents;

    /** Refuses a draft that breaks a rule of trees. The draft must not be used again. */
    public Fork(Draft draft) {
      children = draft.children.toArray(new Subtree[0]);
      weights = draft.weights;
      turn = draft.turn;
      noisy = draft.noisy;
      value = draft.value + 0.0;
      String[] given = new String[draft.places.isEmpty() ? 0 : children.length];
      draft.places.forEach((name, place) -> given[place] = name);
      names = given.length == 0 ? null : given;
      places = given.length > MOST_NAMES_TO_SCAN ? draft.places : null;
      int tallest = 0;
      // Not isInfinite, which TeaVM also says of NaN.
      boolean isInfinite = Math.abs(value) == Double.POSITIVE_INFINITY;
      int found = (weights != null ? CHANCE : 0) | (isInfinite ? INFINITY : 0);
      for (Subtree child : children) {
        tallest = Math.max(tallest, child instanceof Fork fork ? fork.height : 0);
        found |= child.contents();
      }
      height = (short) (tallest + 1);
      contents = (byte) found;
      refuse(children.length == 0, "a node needs at least one child, or else a value as a leaf");
      refuse(height > Limits.MAX_PLIES, TOO_DEEP);
      refuse(
          has(CHANCE | INFINITY),
          "a tree with chance cannot hold inf or -inf, which have no average: use win, loss or a"
              + " finite number");
      refuse(
          weights != null && (noisy || !Double.isNaN(value)),
          "a chance node has no value of its own: it is worth the average of its children");
    }

    private static void refuse(boolean wrong, String cause) {
      if (wrong) {
        throw new IllegalArgumentException(cause);
      }
    }

    public Draft toDraft() {
      Draft draft = new Draft();
      for (int i = 0; i < children.length; i++) {
        draft.add(givenName(i), children[i]);
      }
      draft.weights = weights;
      draft.turn = turn;
      draft.value = value;
      draft.noisy = noisy;
      return draft;
    }

    @Nullable String givenName(int place) {
      return names == null ? null : names[place];
    }

    /** The place of the child that was given this name, or -1. */
    int placeOf(String name) {
      if (places != null) {
        return places.getOrDefault(name, -1);
      }
      return names == null ? -1 : Arrays.asList(names).indexOf(name);
    }

    @Override
    public double value() {
      return value;
    }

    @Override
    public int contents() {
      return contents;
    }
  }

  /** A {@link Fork} that is being put together. */
  class Draft {
    final List<Subtree> children = new ArrayList<>();
    final Map<String, Integer> places = new HashMap<>();
    public double @Nullable [] weights; // Present at a chance node, and only there.
    public @Nullable Player turn; // Absent where levels simply alternate.
    double value = Double.NaN;
    boolean noisy; // Whether the search goes on through this node at the horizon.

    public void setValue(double atHorizon) {
      value = atHorizon;
      noisy = false;
    }

    public Draft add(@Nullable String name, Subtree child) {
      if (name != null && places.putIfAbsent(name, children.size()) != null) {
        throw new IllegalArgumentException(
            "two children of one node are named " + Printer.quoted(name));
      }
      children.add(child);
      return this;
    }
  }
}
