package io.github.secateur.internal.tree;

import io.github.secateur.Player;
import io.github.secateur.Range;
import io.github.secateur.internal.tree.Subtree.Fork;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A {@link Subtree} at its place in a whole tree, which gives it a name, a player and a range. */
public final class TreeNode {
  private static final int HASHED_NODES = 64;

  public final Subtree subtree;
  public final @Nullable String givenName;
  public final Player turn; // MAX or MIN, even at a chance node.
  private final int slot;

  // Made on first use, since most trees built in code only become part of a larger one. Threads
  // that race for it make equally good ones.
  private @Nullable Index index;

  private TreeNode(
      Subtree subtree, @Nullable String name, Player turn, int slot, @Nullable Index index) {
    this.subtree = subtree;
    this.givenName = name;
    this.turn = subtree instanceof Fork fork && fork.turn != null ? fork.turn : turn;
    this.slot = slot;
    this.index = index;
  }

  public static TreeNode root(Subtree top) {
    return new TreeNode(top, null, Player.MAX, 0, null);
  }

  /** A root that is checked at once. See {@link Index} for the last two arguments. */
  public static TreeNode root(
      Subtree top, @Nullable String name, Player turn, @Nullable Range range, boolean mayShare) {
    return new TreeNode(top, name, turn, 0, new Index(top, name, range, mayShare));
  }

  /**
   * A new root with this node's turn. It keeps the range if that was declared. It also keeps the
   * range of the tree that it came from, if that decides what its wins are worth in an average.
   */
  public TreeNode rebuilt(Subtree top, @Nullable String name) {
    boolean averagesWins = top.has(Subtree.CHANCE | Subtree.WINNER);
    boolean inherits = slot > 0 && averagesWins && !range().equals(Range.UNBOUNDED);
    return inherits || (index != null && index.declaresRange)
        ? root(top, name, turn, range(), true)
        : new TreeNode(top, name, turn, 0, null);
  }

  public String name() {
    return givenName != null ? givenName : index().automaticName(slot);
  }

  public Range range() {
    return index().range;
  }

  public boolean isShared() {
    return subtree instanceof Fork && index().isShared(slot);
  }

  /** Tells this inner node, with this player to move, from all others in any tree. */
  public long key() {
    return index().key(slot, turn);
  }

  boolean isRoot() {
    return slot == 0;
  }

  /** Whether the automatic names would come out the same if this node were parsed as a root. */
  boolean isPlainRoot() {
    return isRoot() && !index().hasSharing();
  }

  public TreeNode child(int place) {
    Fork fork = (Fork) subtree;
    Player next = fork.weights != null ? turn : turn.opponent();
    int childSlot = index().firstChild(slot) + place;
    return new TreeNode(fork.children[place], fork.givenName(place), next, childSlot, index());
  }

  /** Finds a child by its name, in constant time. */
  public int placeOf(String name) {
    if (subtree instanceof Fork fork) {
      int given = fork.placeOf(name);
      int place = given >= 0 ? given : Index.slotSpelledBy(name) - index().firstChild(slot);
      if (place >= 0 && place < subtree.size() && child(place).name().equals(name)) {
        return place;
      }
    }
    throw new IllegalArgumentException(
        "Node " + Printer.quoted(name()) + " has no child named " + Printer.quoted(name));
  }

  private Index index() {
    Index known = index;
    if (known == null) {
      known = new Index(subtree, givenName, null, true);
      index = known;
    }
    return known;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TreeNode that
        && (!subtree.has(Subtree.CHANCE) || range().equals(that.range()))
        && isLike(that, new HashSet<>());
  }

  /** {@code compared} holds pairs of keys, so that shared subtrees are compared only once. */
  private boolean isLike(TreeNode other, Set<List<Long>> compared) {
    if (!(subtree instanceof Fork fork && other.subtree instanceof Fork twin)) {
      return name().equals(other.name()) && subtree.equals(other.subtree);
    }
    boolean alike =
        name().equals(other.name())
            && subtree.size() == twin.size()
            && (fork.weights != null || turn == other.turn)
            && Arrays.equals(fork.weights, twin.weights)
            && Double.compare(fork.value(), twin.value()) == 0
            && fork.noisy == twin.noisy;
    boolean seen = (isShared() || other.isShared()) && !compared.add(List.of(key(), other.key()));
    for (int i = 0; alike && !seen && i < subtree.size(); i++) {
      alike = child(i).isLike(other.child(i), compared);
    }
    return alike;
  }

  /** Hashes the first few nodes, so that a tree of any size is a cheap key in a map. */
  @Override
  public int hashCode() {
    List<Subtree> nodes = new ArrayList<>(List.of(subtree));
    int hash = name().hashCode();
    for (int i = 0; i < nodes.size(); i++) {
      hash = 31 * (31 * hash + nodes.size()) + Double.hashCode(nodes.get(i).value());
      if (nodes.get(i) instanceof Fork fork) {
        int room = Math.min(HASHED_NODES - nodes.size(), fork.children.length);
        nodes.addAll(Arrays.asList(fork.children).subList(0, room));
      }
    }
    return hash;
  }
}
