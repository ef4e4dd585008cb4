package io.github.secateur.internal.montecarlo;

import io.github.secateur.MoveList;
import io.github.secateur.internal.game.Scores;
import io.github.secateur.internal.run.Budget;
import io.github.secateur.internal.table.Hashes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * What a search takes over from the last one. In a game with keys, that is the subtree of the new
 * root. In any game, it is a proved win: the old proof shows which moves to expand, and the solver
 * proves it anew. So following the proof of another position wastes time, but claims nothing false.
 */
final class Reuse {
  /** A node with less than this part of the old root's visits is not worth looking for. */
  private static final int SMALLEST_PART = 2000;

  private static final int MOST_CHECKS = 64;

  /** The new root is looked for this many of the winner's moves into the old proof. */
  private static final int MOST_TURNS = 2;

  /**
   * A proved win, with one move where the winner chooses and all moves elsewhere.
   *
   * @param index the move that leads here
   * @param win how soon it comes, as the winner's score
   * @param next the proofs after the moves that need one
   */
  private record Proof(int index, int side, int moves, long look, long win, List<Proof> next) {}

  private final Worker worker;
  private final Tree tree;
  private final Walk walk;
  private final Budget budget;
  private final int winner;
  private int checks;

  Reuse(Worker worker, Budget budget) {
    this.worker = worker;
    this.tree = worker.tree;
    this.walk = worker.walk;
    this.budget = budget;
    this.winner =
        Scores.isWin(tree.lower(Tree.ROOT)) ? 1 : Scores.isLoss(tree.upper(Tree.ROOT)) ? -1 : 0;
  }

  /** An evaluator may have changed since the last search, so with one only proofs are kept. */
  void plantRoot(boolean evaluates) {
    int kept = evaluates && winner == 0 ? -1 : findRoot();
    boolean isProved = kept >= 0 && tree.isDecided(kept);
    List<Proof> proofs = new ArrayList<>();
    if (winner != 0 && !isProved) {
      collect(copyProof(Tree.ROOT, 0), MOST_TURNS, proofs);
    }
    if (isProved || (kept >= 0 && !evaluates)) {
      tree.makeRoot(kept, budget);
      worker.solver.reopen(Tree.ROOT);
    } else {
      worker.plantAfresh();
    }
    long look = look(tree.block(Tree.ROOT));
    // The soonest win comes first, so that a game with cycles gets nearer to its end.
    proofs.sort(
        Comparator.<Proof, Boolean>comparing(proof -> proof.look != look)
            .thenComparingLong(proof -> -proof.win));
    for (int i = 0; i < proofs.size() && !worker.isProved(); i++) {
      retrace(proofs.get(i));
    }
  }

  private Proof copyProof(int node, int index) {
    int block = tree.block(node);
    int count = tree.children(block);
    int only = count > 0 && tree.side(block) == winner ? tree.surestChild(block) : -1;
    List<Proof> next = new ArrayList<>(0);
    for (int i = 0; i < count; i++) {
      int child = Tree.child(block, i);
      if ((only < 0 || i == only) && Scores.isWin(tree.atLeast(child, winner))) {
        next.add(copyProof(child, i));
      }
    }
    return new Proof(index, tree.side(block), count, look(block), tree.atLeast(node, winner), next);
  }

  /** A hash of a position's key and moves, which says whose proof is worth trying first. */
  private long look(int block) {
    long look = tree.identity(block);
    for (int i = 0; i < tree.children(block); i++) {
      look = Hashes.derive(look, tree.code(Tree.child(block, i)));
    }
    return look;
  }

  private void collect(Proof proof, int turns, List<Proof> proofs) {
    if (proof.moves > 0) {
      proofs.add(proof);
    }
    int left = proof.side == winner ? turns - 1 : turns;
    for (int i = 0; left >= 0 && i < proof.next.size(); i++) {
      collect(proof.next.get(i), left, proofs);
    }
  }

  /** Expands the moves of a proof from the end of the walk. Says whether they win there too. */
  private boolean retrace(Proof proof) {
    int node = worker.node();
    if (tree.block(node) == 0) {
      worker.addChildren(node);
    }
    int block = tree.block(node);
    boolean holds =
        tree.hasChildren(node)
            && tree.children(block) == proof.moves
            && tree.side(block) == proof.side;
    for (int i = 0; holds && i < proof.next.size() && !tree.isDecided(node); i++) {
      Proof next = proof.next.get(i);
      int child = Tree.child(block, next.index);
      if (tree.isDecided(child)) {
        holds = Scores.isWin(tree.atLeast(child, winner));
      } else if (worker.descend(next.index)) {
        holds = retrace(next);
        walk.backUpTo(walk.ply - 1);
        worker.solver.update(node);
      } else {
        return false;
      }
    }
    return Scores.isWin(tree.atLeast(node, winner));
  }

  /** The old tree's node for the new root, by its key: -1 if there is none. */
  private int findRoot() {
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
