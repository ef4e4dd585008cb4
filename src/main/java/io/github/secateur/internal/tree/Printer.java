package io.github.secateur.internal.tree;

import io.github.secateur.Player;
import io.github.secateur.Range;
import io.github.secateur.Score;
import io.github.secateur.internal.tree.Subtree.Fork;
import io.github.secateur.internal.tree.Subtree.Leaf;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Prints a tree as {@link Parser} reads it: nested lists on one line, and a further line for each
 * shared subtree.
 */
public final class Printer {
  private static final int LARGEST_DENOMINATOR = 100;

  private final StringBuilder text = new StringBuilder();
  private final boolean allNames;
  private final IdentityHashMap<Subtree, String> labels = new IdentityHashMap<>();
  private final Map<String, Integer> labelUses = new HashMap<>();
  private final Queue<TreeNode> unprinted = new ArrayDeque<>();

  private Printer(boolean allNames) {
    this.allNames = allNames;
  }

  public static String print(TreeNode top) {
    return new Printer(!top.isPlainRoot()).lines(top);
  }

  /** A name as it is written: in quotes, unless it is a plain word. */
  public static String quoted(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    if (!(name.isEmpty() || Character.isDigit(name.charAt(0)))
        && !(Token.KEYWORDS.contains(lower) || Token.NUMBER_WORDS.contains(lower))
        && name.chars().allMatch(c -> Character.isLetterOrDigit(c) || c == '_')) {
      return name;
    }
    StringBuilder quoted = new StringBuilder("'");
    for (int symbol : name.codePoints().toArray()) {
      if (Character.isISOControl(symbol) || Character.getType(symbol) == Character.SURROGATE) {
        quoted.append(String.format(Locale.ROOT, "\\u%04x", symbol));
      } else {
        quoted.append(symbol == '\'' || symbol == '\\' ? "\\" : "").appendCodePoint(symbol);
      }
    }
    return quoted.append('\'').toString();
  }

  private String lines(TreeNode top) {
    Range range = top.range();
    if (top.subtree.has(Subtree.CHANCE)
        && !range.equals(new Index(top.subtree, null, null, allNames).range)) {
      text.append("range[" + number(range.min()) + ", " + number(range.max()) + "] ");
    }
    labelUses.put(top.name(), 1);
    node(top, nameOf(top), top.turn == Player.MIN);
    while (!unprinted.isEmpty()) {
      TreeNode shared = unprinted.remove();
      text.append('\n');
      node(shared, labels.get(shared.subtree), false);
    }
    return text.toString();
  }

  private void node(TreeNode node, @Nullable String name, boolean sayTurn) {
    text.append(name == null ? "" : quoted(name));
    if (!(node.subtree instanceof Fork fork)) {
      text.append(name == null ? "" : "=").append(leaf((Leaf) node.subtree));
      return;
    }
    if (fork.noisy || !Double.isNaN(fork.value())) {
      text.append('=').append(fork.noisy ? "noisy" : number(fork.value())).append(": ");
    } else if (name != null) {
      text.append(": ");
    }
    if (sayTurn || fork.turn != null) {
      text.append(node.turn == Player.MAX ? "max" : "min");
      text.append(fork.weights == null ? "" : " ");
    }
    text.append(fork.weights == null ? "[" : "chance[");
    for (int i = 0; i < fork.children.length; i++) {
      text.append(i == 0 ? "" : ", ");
      text.append(fork.weights == null ? "" : weight(fork.weights[i]) + ": ");
      TreeNode child = node.child(i);
      if (child.isShared()) {
        reference(child);
      } else {
        node(child, nameOf(child), false);
      }
    }
    text.append(']');
  }

  private void reference(TreeNode shared) {
    String label = labels.get(shared.subtree);
    if (label == null) {
      label = shared.name();
      while (labelUses.putIfAbsent(label, 1) != null) {
        label = shared.name() + "_" + labelUses.merge(shared.name(), 1, Math::addExact);
      }
      labels.put(shared.subtree, label);
      unprinted.add(shared);
    }
    text.append(label.equals(shared.name()) ? "" : quoted(shared.name()) + ": ");
    text.append(quoted(label));
  }

  private @Nullable String nameOf(TreeNode node) {
    return allNames ? node.name() : node.givenName;
  }

  private static String leaf(Leaf leaf) {
    return leaf.winner() == null ? number(leaf.value()) : leaf.value() > 0 ? "win" : "loss";
  }

  private static String number(double value) {
    return Score.of(value).toString().replace("Infinity", "inf");
  }

  private static String weight(double weight) {
    for (int below = 2; weight < 1 && below <= LARGEST_DENOMINATOR; below++) {
      double above = Math.rint(weight * below);
      if (above / below == weight) {
        return number(above) + "/" + below;
      }
    }
    return number(weight);
  }
}
