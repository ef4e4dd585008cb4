package io.github.secateur.internal.montecarlo;

import io.github.secateur.Limits;
import io.github.secateur.MoveList;
import io.github.secateur.Range;
import io.github.secateur.internal.game.Deepening;
import io.github.secateur.internal.game.KnownBounds;
import io.github.secateur.internal.game.Scores;

/**
 * MCTS-Solver with score bounds. Each node's value lies between two proved bounds, and minimax over
 * the children's bounds gives the parent's. A child that cannot matter is closed to playouts.
 */
final class Solver {
  /** The identity of a position that the game ruled out, so that it was never played. */
  static final long RULED_OUT = Walk.UNDECIDED;

  /** The prior of a move that may stop a threat. */
  private static final float DEFENCE = 2;

  private final Walk walk;
  private final Tree tree;
  private final Range range;
  private final KnownBounds stated;

  Solver(Walk walk) {
    this.walk = walk;
    this.tree = walk.tree;
    this.range = walk.position.range();
    this.stated = new KnownBounds(walk.guard.allowsChance());
  }

  /** Finds what is certain about the new node at the end of the walk, and backs that up. */
  void examine(int node, MoveList moves) {
    if (walk.ply > 0) { // The game's bounds name no move, so they are of no use at the root.
      askForBounds();
      tree.setBounds(node, stated.lower, stated.upper);
    }
    if (tree.isDecided(node)) {
      tree.dropChildren(node);
    } else {
      extendHorizon(1);
      for (int i = 0; i < moves.size(); i++) {
        lookAhead(tree.firstChild(node) + i, moves.get(i), tree.side(node));
      }
      update(node);
    }
    // Bounds that say only that no win comes soon are of no use yet.
    boolean isNews = !Scores.isLoss(tree.lower(node)) || !Scores.isWin(tree.upper(node));
    for (int ply = walk.ply; ply > 0 && isNews; ply--) {
      suggestDefence(walk.path[ply - 1], walk.path[ply]);
      isNews = update(walk.path[ply - 1]);
    }
  }

  private void askForBounds() {
    stated.reset(Deepening.TO_THE_END, 0);
    walk.position.bounds(stated);
    stated.resolve(1);
    extendHorizon(Math.min(stated.ends, Math.max(stated.lowerHoldsFrom, stated.upperHoldsFrom)));
    if (stated.lower == stated.upper) {
      tree.scale.noteEnding(stated.lower);
    }
  }

  /** Decides a new child if the game rules its move out, or ends with it. */
  private void lookAhead(int child, int move, int side) {
    int plies = side == 0 ? 0 : walk.position.losesWithin(move);
    if (plies > 0) {
      extendHorizon(plies);
      long latest = -side * Scores.win(plies - 1);
      long soonest = -side * Scores.WIN;
      decide(child, RULED_OUT, Math.min(latest, soonest), Math.max(latest, soonest));
      return;
    }
    walk.play(move, Mast.NO_MOVE);
    long ending = walk.ending();
    if (ending != Walk.UNDECIDED) {
      tree.scale.noteEnding(ending);
      decide(child, ending, ending, ending);
    } else if (walk.ply == 1) {
      askForBounds(); // If the game states a win at the root, this finds the move at once.
      if (Scores.areDecided(stated.lower, stated.upper)) {
        decide(child, walk.identity(), stated.lower, stated.upper);
      }
    }
    walk.retreatTo(walk.ply - 1);
  }

  private void decide(int node, long identity, long lower, long upper) {
    tree.expand(node, identity, 0, 0);
    tree.setBounds(node, lower, upper);
  }

  private void extendHorizon(int plies) {
    tree.horizon = Math.max(tree.horizon, walk.ply + Math.min(plies, Limits.MAX_PLIES));
  }

  /** Drops all of a node's bounds that its children do not prove. */
  void reopen(int node) {
    tree.setBounds(node, -Tree.SOONEST_WIN, Tree.SOONEST_WIN);
    update(node);
  }

  /** Narrows a node's bounds by its children's, and closes children. Says if the bounds moved. */
  private boolean update(int node) {
    int side = tree.side(node);
    long lower = Math.max(tree.lower(node), side == 0 ? average(node, false) : best(node, false));
    long upper = Math.min(tree.upper(node), side == 0 ? average(node, true) : best(node, true));
    boolean hasMoved = lower != tree.lower(node) || upper != tree.upper(node);
    tree.setBounds(node, lower, upper);
    long secured = tree.atLeast(node, side);
    for (int child = tree.firstChild(node), end = tree.end(node); child < end; child++) {
      long hope = Scores.sooner(tree.atMost(child, side), -1);
      tree.setClosed(
          child, side == 0 ? tree.isDecided(child) : hope <= secured || Scores.isLoss(hope));
    }
    return hasMoved;
  }

  private long best(int node, boolean ofUppers) {
    int side = tree.side(node);
    long best = -Scores.WIN;
    for (int child = tree.firstChild(node), end = tree.end(node); child < end; child++) {
      best = Math.max(best, side * bound(child, ofUppers));
    }
    return side * best;
  }

  /** Minimax's own arithmetic in its own order, so that the result is the same to the last bit. */
  private long average(int node, boolean ofUppers) {
    long worst = Scores.WIN;
    long best = -Scores.WIN;
    double sum = 0;
    double total = 0;
    for (int child = tree.firstChild(node), end = tree.end(node); child < end; child++) {
      long value = bound(child, ofUppers);
      worst = Math.min(worst, value);
      best = Math.max(best, value);
      sum += tree.weight(child) * range.clamp(Scores.toDouble(value));
      total += tree.weight(child);
    }
    if (Scores.isWin(worst)) {
      return worst;
    }
    return Scores.isLoss(best) ? best : Scores.of(range.clamp(sum / total));
  }

  private long bound(int child, boolean isUpper) {
    return Scores.sooner(isUpper ? tree.upper(child) : tree.lower(child), -1);
  }

  /**
   * If a move has been refuted, makes its refutation the parent's most promising move. In many
   * games a threat is stopped by playing there first, and hundreds of other moves would fail one by
   * one.
   */
  private void suggestDefence(int parent, int node) {
    int side = tree.side(node);
    if (side != 0 && tree.side(parent) == -side && Scores.isWin(tree.atLeast(node, side))) {
      int refutation = tree.code(tree.surestChild(node));
      for (int child = tree.firstChild(parent); child < tree.end(parent); child++) {
        if (tree.code(child) == refutation) {
          tree.setPrior(child, DEFENCE);
        }
      }
    }
  }

  /** Whether the root has no choice, or a move that has been expanded and is not known to lose. */
  boolean hasSafeMove() {
    int side = tree.side(Tree.ROOT);
    for (int child = tree.firstChild(Tree.ROOT); child < tree.end(Tree.ROOT); child++) {
      if (tree.isExpanded(child) && !Scores.isLoss(tree.atMost(child, side))) {
        return true;
      }
    }
    return side == 0;
  }
}
