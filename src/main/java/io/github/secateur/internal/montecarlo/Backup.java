package io.github.secateur.internal.montecarlo;

import io.github.secateur.internal.game.Scores;

/** Carries the result of a playout up the tree. Nothing else adds results to it. */
final class Backup {
  /** Past this many visits a node's own results are all that counts. */
  private static final long MOST_VISITS_SHARED = 1 << 20;

  /** In spreads. One freak result must not outweigh all the others. */
  private static final float LARGEST_ADVANTAGE = 4;

  private final Memory memory;
  private final Tree tree;
  private final MoveMemory moves;
  private final int[] path;
  private final int[] slots;

  /** Reads each playout's nodes from {@code path}, and its moves from {@code slots}. */
  Backup(Memory memory, int[] path, int[] slots) {
    this.memory = memory;
    this.tree = memory.tree;
    this.moves = memory.moves;
    this.path = path;
    this.slots = slots;
  }

  void byTextbook(double result, int leaf) {
    memory.scale.record(result);
    for (int ply = leaf; ply >= 0; ply--) {
      tree.visit(path[ply], result);
    }
  }

  /** The playout left the tree at ply {@code leaf}, and ended after {@code plies} in all. */
  void learnFrom(double played, int leaf, int plies) {
    memory.scale.record(played);
    double spread = memory.scale.spread();
    moves.learn(slots, plies, advantage(played, Tree.ROOT, spread));
    for (int ply = leaf; ply < plies; ply++) {
      moves.see(slots[ply]);
    }
    double result = played;
    double childMean = tree.visit(path[leaf], result);
    for (int ply = leaf - 1; ply >= 0; ply--) {
      int node = path[ply];
      moves.see(slots[ply]);
      if (tree.side(tree.block(node)) == 0) {
        result = withClosedOutcomes(tree.block(node), result);
      } else {
        share(node, advantage(result, node, spread));
        result = unlessSecured(node, childMean, result);
      }
      childMean = tree.visit(node, result);
    }
  }

  private float advantage(double result, int node, double spread) {
    float advantage = tree.visits(node) == 0 ? 0 : (float) ((result - tree.mean(node)) / spread);
    return Math.max(-LARGEST_ADVANTAGE, Math.min(LARGEST_ADVANTAGE, advantage));
  }

  /** Credits each of the node's moves that its player made at any later point (RAVE). */
  private void share(int node, float advantage) {
    int block = tree.block(node);
    int side = tree.side(block);
    int count = tree.visits(node) < MOST_VISITS_SHARED ? tree.children(block) : 0;
    for (int i = 0; i < count; i++) {
      int child = Tree.child(block, i);
      float seen = moves.seen(MoveMemory.slot(tree.code(child), side));
      tree.share(child, seen, seen * side * advantage);
    }
  }

  /** A player who is sure of some points would take them, and not a move that looks worse. */
  private double unlessSecured(int node, double childMean, double result) {
    int side = tree.side(tree.block(node));
    long secured = tree.atLeast(node, side);
    return Scores.toDouble(secured) > side * childMean ? memory.scale.of(side * secured) : result;
  }

  /** Only open outcomes are played out, so the others join in by their weights. */
  private double withClosedOutcomes(int block, double result) {
    double average = 0;
    double total = 0;
    for (int i = 0, count = tree.children(block); i < count; i++) {
      int child = Tree.child(block, i);
      double value = tree.isClosed(child) ? memory.scale.of(tree.lower(child)) : result;
      total += tree.weight(child);
      average += (value - average) * (tree.weight(child) / total);
    }
    return average;
  }
}
