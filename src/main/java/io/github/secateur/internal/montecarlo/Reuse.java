package io.github.secateur.internal.montecarlo;

import io.github.secateur.MoveList;
import java.util.List;

/** Finds a new root in the last search's tree. */
final class Reuse {
  /** A node with less than this part of the old root's visits is not worth looking for. */
  private static final int SMALLEST_PART = 2000;

  private static final int MOST_CHECKS = 64;

  private final Tree tree;
  private final Walk walk;
  private int checks;

  Reuse(Tree tree, Walk walk) {
    this.tree = tree;
    this.walk = walk;
  }

  /** The node of the walk's root, or -1 if the tree does not have it. */
  int findRoot() {
    long identity = walk.identity();
    if (identity == 0 || !tree.scale.range().equals(walk.position.range())) {
      return -1;
    }
    int node = mostVisited(Tree.ROOT, identity, tree.visits(Tree.ROOT) / SMALLEST_PART);
    return node >= 0 && matches(node) ? node : -1;
  }

  /** The most visited node of this identity that has children and more visits than these. */
  private int mostVisited(int node, long identity, long visits) {
    int block = tree.block(node);
    if (tree.visits(node) <= visits || tree.children(block) == 0) {
      return -1;
    }
    if (tree.identity(block) == identity) {
      return node;
    }
    int best = -1;
    for (int i = 0; i < tree.children(block); i++) {
      int found =
          mostVisited(Tree.child(block, i), identity, best < 0 ? visits : tree.visits(best));
      best = found < 0 ? best : found;
    }
    return best;
  }

  /**
   * Whether the game's moves lead where the tree says. A key alone cannot show that, since a mirror
   * image may have the same one.
   */
  private boolean matches(int node) {
    int block = tree.block(node);
    long ending = walk.ending();
    if (tree.identity(block) != (ending == Walk.UNDECIDED ? walk.identity() : ending)) {
      return false;
    }
    int count = tree.children(block);
    if (count == 0 || ending != Walk.UNDECIDED) {
      return count == 0;
    }
    MoveList listed = walk.moves();
    if (!walk.hasSameMoves(listed, tree, block)) {
      return false;
    }
    List<Integer> moves = listed.toList();
    for (int i = 0; i < count; i++) {
      if (!leadsTo(moves.get(i), Tree.child(block, i))) {
        return false;
      }
    }
    return true;
  }

  private boolean leadsTo(int move, int child) {
    int block = tree.block(child);
    if (block != 0 && tree.identity(block) == Solver.RULED_OUT) {
      return walk.side() != 0 && walk.losesWithin(move) > 0;
    }
    // All of the root's children are checked, and a sample of what lies deeper.
    if (block == 0 || (++checks > MOST_CHECKS && walk.ply > 0)) {
      return true;
    }
    walk.play(move, Mast.NO_MOVE);
    boolean matches = matches(child);
    walk.backUpTo(walk.ply - 1);
    return matches;
  }
}
