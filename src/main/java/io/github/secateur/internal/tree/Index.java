package io.github.secateur.internal.tree;

import io.github.secateur.Player;
import io.github.secateur.Range;
import io.github.secateur.Score;
import io.github.secateur.internal.tree.Subtree.Fork;
import io.github.secateur.internal.tree.Subtree.Leaf;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * What the nodes of a tree know only from the whole: automatic names, keys and range.
 *
 * <p>Every place where a node hangs gets a slot, numbered breadth first from 0 for the root. The
 * children of a shared subtree are numbered once, where it is first met.
 */
final class Index {
  static final int MAX_NODES = 25_000_000;
  static final String TOO_BIG = "the tree has more than the limit of 25 million nodes";

  private static final int LETTERS = 26;
  private static final int MOST_LETTERS = 6;
  private static final AtomicLong UNUSED_KEYS = new AtomicLong();

  final Range range;
  final boolean declaresRange;
  private final int[] firstChild;
  private final BitSet shared = new BitSet(); // By the slot of the first child.
  private final Set<String> takenNames = new HashSet<>();
  private final long firstKey;
  private double least = Double.POSITIVE_INFINITY;
  private double greatest = Double.NEGATIVE_INFINITY;

  /** {@code mayShare} is false where nothing can be shared, which saves a map of all nodes. */
  Index(Subtree root, @Nullable String rootName, @Nullable Range declared, boolean mayShare) {
    IdentityHashMap<Fork, Integer> numbered = new IdentityHashMap<>();
    Queue<Subtree> waiting = new ArrayDeque<>(List.of(root));
    int[] first = new int[1];
    int slots = 1;
    reserve(rootName, 0);
    for (int slot = 0; slot < slots; slot++) {
      Subtree node = waiting.remove();
      if (!Double.isNaN(node.value()) && !(node instanceof Leaf leaf && leaf.winner() != null)) {
        least = Math.min(least, node.value());
        greatest = Math.max(greatest, node.value());
      }
      if (!(node instanceof Fork fork)) {
        continue;
      }
      first = slot < first.length ? first : Arrays.copyOf(first, 2 * slot);
      Integer earlier = mayShare ? numbered.putIfAbsent(fork, slots) : null;
      first[slot] = earlier != null ? earlier : slots;
      if (earlier != null) {
        shared.set(earlier);
      } else if (fork.children.length > MAX_NODES - slots) {
        throw new IllegalArgumentException(TOO_BIG);
      } else {
        for (int i = 0; i < fork.children.length; i++) {
          waiting.add(fork.children[i]);
          reserve(fork.givenName(i), slots++);
        }
      }
    }
    firstChild = first;
    firstKey = UNUSED_KEYS.getAndAdd(2L * slots);
    declaresRange = declared != null;
    range = declared != null ? checked(declared) : impliedRange(root);
  }

  /** Keeps a given name from becoming the automatic name of another slot. */
  private void reserve(@Nullable String name, int slot) {
    int spelled = name == null ? -1 : slotSpelledBy(name);
    if (spelled >= 0 && spelled != slot) {
      takenNames.add(name);
    }
  }

  /** The slot of the first child of the inner node in {@code slot}, which also identifies it. */
  int firstChild(int slot) {
    return firstChild[slot];
  }

  boolean isShared(int slot) {
    return shared.get(firstChild[slot]);
  }

  boolean hasSharing() {
    return !shared.isEmpty();
  }

  /** A key that no other node of any tree has. One subtree has two, as either player may move. */
  long key(int slot, Player turn) {
    return firstKey + 2L * firstChild[slot] + (turn == Player.MAX ? 0 : 1);
  }

  private Range impliedRange(Subtree root) {
    if (!root.has(Subtree.CHANCE)) {
      return Range.UNBOUNDED;
    }
    if (least < greatest || !root.has(Subtree.WINNER)) {
      return new Range(least, greatest);
    }
    // A win and a loss enter an average as the ends of the range, so the ends must differ.
    double middle = least == greatest ? least : 0;
    double margin = Math.max(1, Math.ulp(middle));
    return new Range(middle - margin, middle + margin);
  }

  private Range checked(Range declared) {
    if (Double.isInfinite(declared.min()) || Double.isInfinite(declared.max())) {
      throw new IllegalArgumentException("the range must be finite, not " + declared);
    }
    if (least < declared.min() || greatest > declared.max()) {
      Score outlier = Score.of(least < declared.min() ? least : greatest);
      throw new IllegalArgumentException(
          "the tree holds " + outlier + ", which is outside its range of " + declared);
    }
    return declared;
  }

  /** A to Z, AA, AB and so on, with a prime where that name was given to another node. */
  String automaticName(int slot) {
    char[] letters = new char[MOST_LETTERS];
    int start = letters.length;
    for (int rest = slot; rest >= 0; rest = rest / LETTERS - 1) {
      letters[--start] = (char) ('A' + rest % LETTERS);
    }
    String name = new String(letters, start, letters.length - start);
    while (takenNames.contains(name)) {
      name += "'";
    }
    return name;
  }

  /** The only slot that could have this automatic name, or -1. */
  static int slotSpelledBy(String name) {
    int number = 0;
    for (int i = 0; i < name.length() && name.charAt(i) != '\''; i++) {
      char letter = name.charAt(i);
      if (letter < 'A' || letter > 'Z' || i == MOST_LETTERS) {
        return -1;
      }
      number = number * LETTERS + letter - 'A' + 1;
    }
    return number - 1;
  }
}
