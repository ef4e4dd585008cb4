package io.github.secateur.internal.ismcts;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A node of the tree: a seat's move, how it has done, and a hash table of the moves after it. */
final class Branch {
  private static final @Nullable Branch[] NONE = new Branch[1];

  final int seat;
  long visits;

  /** The least that this move has paid, as long as it has always ended the game. */
  double surePayoff = Double.POSITIVE_INFINITY;

  /** The payoffs of the seat that made this move. */
  double sum;

  /** How often this move could have been chosen. */
  long available;

  /** How often a move has been chosen after this one. */
  long choices;

  private final Object move;
  private final int hash;
  private @Nullable Branch[] children = NONE;
  private int childCount;

  Branch(int seat, Object move, long available) {
    this.seat = seat;
    this.move = move;
    this.hash = hash(move);
    this.available = available;
  }

  @Nullable Branch find(int seat, Object move) {
    int hash = hash(move);
    int mask = children.length - 1;
    for (int slot = hash & mask; ; slot = (slot + 1) & mask) {
      Branch child = children[slot];
      if (child == null
          || (child.hash == hash && child.seat == seat && Objects.equals(child.move, move))) {
        return child;
      }
    }
  }

  Branch add(int seat, Object move) {
    if (2 * ++childCount > children.length) {
      @Nullable Branch[] old = children;
      children = new Branch[Math.max(4, 2 * old.length)];
      for (Branch child : old) {
        if (child != null) {
          insert(child);
        }
      }
    }
    Branch child = new Branch(seat, move, choices);
    insert(child);
    return child;
  }

  private void insert(Branch child) {
    int mask = children.length - 1;
    int slot = child.hash & mask;
    while (children[slot] != null) {
      slot = (slot + 1) & mask;
    }
    children[slot] = child;
  }

  private static int hash(Object move) {
    int mixed = Objects.hashCode(move) * 0x9E3779B9;
    return mixed ^ (mixed >>> 16);
  }
}
