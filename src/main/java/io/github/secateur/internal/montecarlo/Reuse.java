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
  private record Proof(int index, int side, int moves, long hash, long win, List<Proof> next) {}

  private final Worker worker;
  private final Tree tree;
  private final Walk walk;
  private final int winner;

  /** The parts of the old proof that may begin at the new root. */
  private final List<Proof> candidates = new ArrayList<>();

  private int checks;

  Reuse(Worker worker) {
    this.worker = worker;
    this.tree = worker.tree;
    this.walk = worker.walk;
    this.winner = Scores.isWin(tree.lower(Tree.ROOT)) ? 1 : -1;
  }

  /** An evaluator may have changed since the last search, so with one only proofs are kept. */
  void plantRoot(boolean evaluates, Budget budget) {
    boolean hadProof = isWon(Tree.ROOT);
    int kept = evaluates && !hadProof ? Tree.NONE : findRoot();
    boolean isProved = kept != Tree.NONE && tree.isDecided(kept);
    if (hadProof && !isProved) {
      copyProof(Tree.ROOT, 0, MOST_TURNS);
    }
    if (isProved || (kept != Tree.NONE && !evaluates)) {
      tree.makeRoot(kept, budget);
      worker.solver.reopen(Tree.ROOT);
    } else {
      worker.plantAfresh();
    }
    long hash = hash(Tree.ROOT);
    // The soonest win comes first, so that a game with cycles gets nearer to its end.
    candidates.sort(
        Comparator.<Proof, Boolean>comparing(proof -> proof.hash != hash)
            .thenComparingLong(proof -> -proof.win));
    for (int i = 0; i < candidates.size() && !worker.isProved(); i++) {
      retrace(candidates.get(i));
    }
  }

  private boolean isWon(int node) {
    return Scores.isWin(tree.atLeast(node, winner));
  }

  private Proof copyProof(int node, int index, int turnsLeft) {
    int side = tree.side(node);
    long win = tree.atLeast(node, winner);
    Proof proof = new Proof(index, side, tree.children(node), hash(node), win, new ArrayList<>(0));
    if (turnsLeft >= 0 && proof.moves > 0) {
      candidates.add(proof);
    }
    int only = side == winner ? tree.surestChild(node) : Tree.NONE;
    for (int i = 0; i < proof.moves; i++) {
      int child = tree.firstChild(node) + i;
      if ((side != winner || child == only) && isWon(child)) {
        proof.next.add(copyProof(child, i, side == winner ? turnsLeft - 1 : turnsLeft));
      }
    }
    return proof;
  }

  /** A hash of a position's key and moves, which says whose proof is worth trying first. */
  private long hash(int node) {
    long hash = tree.identity(node);
    for (int child = tree.firstChild(node); child < tree.end(node); child++) {
      hash = Hashes.derive(hash, tree.code(child));
    }
    return hash;
  }

  /** Expands the moves of a proof from the end of the walk, for as long as they win there too. */
  private void retrace(Proof proof) {
    int node = walk.node();
    if (!tree.isExpanded(node)) {
      worker.expand();
    }
    boolean holds = tree.children(node) == proof.moves && tree.side(node) == proof.side;
    for (int i = 0; holds && i < proof.next.size() && !tree.isDecided(node); i++) {
      Proof next = proof.next.get(i);
      int child = tree.firstChild(node) + next.index;
      if (!tree.isDecided(child) && walk.descend(child)) {
        retrace(next);
        walk.retreatTo(walk.ply - 1);
      }
      holds = isWon(child);
    }
  }

  /** The old tree's node for the new root, by its key, or {@link Tree#NONE}. */
  private int findRoot() {
    long identity = walk.identity();
    if (identity == 0 || !tree.scale.range.equals(walk.position.range())) {
      return Tree.NONE;
    }
    int node = mostVisited(Tree.ROOT, identity, tree.visits(Tree.ROOT) / SMALLEST_PART);
    return node != Tree.NONE && matches(node) ? node : Tree.NONE;
  }

  /** The most visited node of this identity that has children and more visits than these. */
  private int mostVisited(int node, long identity, long visits) {
    if (tree.visits(node) <= visits || tree.children(node) == 0) {
      return Tree.NONE;
    }
    if (tree.identity(node) == identity) {
      return node;
    }
    int best = Tree.NONE;
    for (int child = tree.firstChild(node); child < tree.end(node); child++) {
      int found = mostVisited(child, identity, best == Tree.NONE ? visits : tree.visits(best));
      best = found == Tree.NONE ? best : found;
    }
    return best;
  }

  /**
   * Whether the game's moves lead where the tree says. A key alone cannot show that, since a mirror
   * image may have the same one.
   */
  private boolean matches(int node) {
    long ending = walk.ending();
    if (tree.identity(node) != (ending == Walk.UNDECIDED ? walk.identity() : ending)) {
      return false;
    }
    if (tree.children(node) == 0 || ending != Walk.UNDECIDED) {
      return tree.children(node) == 0;
    }
    MoveList listed = walk.moves();
    boolean matches = walk.hasSameMoves(node, listed);
    List<Integer> moves = listed.toList();
    for (int i = 0; matches && i < moves.size(); i++) {
      matches = leadsTo(moves.get(i), tree.firstChild(node) + i);
    }
    return matches;
  }

  private boolean leadsTo(int move, int child) {
    if (tree.identity(child) == Solver.RULED_OUT) {
      return walk.side() != 0 && walk.position.losesWithin(move) > 0;
    }
    // All of the root's children are checked, and a sample of what lies deeper.
    if (!tree.isExpanded(child) || (++checks > MOST_CHECKS && walk.ply > 0)) {
      return true;
    }
    walk.play(move, Mast.NO_MOVE);
    boolean matches = matches(child);
    walk.retreatTo(walk.ply - 1);
    return matches;
  }
}
