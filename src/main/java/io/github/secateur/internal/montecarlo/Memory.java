package io.github.secateur.internal.montecarlo;

import io.github.secateur.Range;

/** What one thread keeps from one search to the next. */
final class Memory {
  final Tree tree;
  final MoveMemory moves = new MoveMemory();
  Range range = Range.UNBOUNDED;
  Scale scale = new Scale(range);

  /** A depth at which an exact search sees all that the tree's bounds rest on. */
  int horizon;

  Memory(Tree tree) {
    this.tree = tree;
  }

  /** Drops the tree, for a search of a game with this range. */
  void startAfresh(Range declared) {
    tree.clear();
    range = declared;
    scale = new Scale(declared);
    horizon = 0;
  }

  void forget() {
    tree.clear();
    moves.clear();
  }
}
