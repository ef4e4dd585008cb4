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

  private final Tree tree;
  private final Walk walk;
  private final Range range;
  private final KnownBounds stated;

  Solver(Tree tree, Walk walk) {
    this.tree = tree;
    this.walk = walk;
    this.range = walk.position.range();
    this.stated = new KnownBounds(walk.guard.allowsChance());
  }

  /**
   * Adds a block for the end of the walk, with the bounds that the game states. A statement names
   * no move, so it is of no use at the root.
   */
  int addBlock() {
    if (walk.ply == 0) {
      return tree.addBlock(walk.identity(), Tree.WORST, Tree.BEST);
    }
    askForBounds();
    return tree.addBlock(walk.identity(), stated.lower, stated.upper);
  }

  private void askForBounds() {
    stated.reset(Deepening.TO_THE_END, 0);
    walk.position.bounds(stated);
    stated.resolve(1);
    reach(Math.min(stated.ends, Math.max(stated.lowerHoldsFrom, stated.upperHoldsFrom)));
    if (stated.lower == stated.upper) {
      tree.scale.noteEnding(stated.lower);
    }
  }

  /** Gives a new child its bounds if the game rules its move out, or ends with it. */
  void lookAhead(int block, MoveList moves) {
    reach(1);
    int side = tree.side(block);
    for (int i = 0; i < moves.size(); i++) {
      int child = Tree.child(block, i);
      int plies = side == 0 ? 0 : walk.losesWithin(moves.get(i));
      if (plies > 0) {
        reach(plies);
        long latest = -side * Scores.win(plies - 1);
        long soonest = -side * Scores.WIN;
        tree.link(
            child, tree.addBlock(RULED_OUT, Math.min(latest, soonest), Math.max(latest, soonest)));
        continue;
      }
      long ending = walk.endingAfter(moves.get(i));
      if (ending != Walk.UNDECIDED) {
        tree.scale.noteEnding(ending);
        tree.link(child, tree.addBlock(ending, ending, ending));
      } else if (walk.ply == 0) {
        askAboutRootMove(child, moves.get(i));
      }
    }
  }

  /**
   * Asks the game for its bounds after a move from the root. A game may state a win without naming
   * the move, and this finds the move at once.
   */
  private void askAboutRootMove(int child, int move) {
    walk.play(move, Mast.NO_MOVE);
    askForBounds();
    if (Scores.areDecided(stated.lower, stated.upper)) {
      tree.link(child, tree.addBlock(walk.identity(), stated.lower, stated.upper));
    }
    walk.backUpTo(0);
  }

  private void reach(int plies) {
    tree.horizon = Math.max(tree.horizon, walk.ply + Math.min(plies, Limits.MAX_PLIES));
  }

  /** Passes on the new bounds at the end of the walk, and returns whether they got to the root. */
  boolean backUp(int[] path) {
    int ply = walk.ply;
    if (Scores.isLoss(tree.lower(path[ply])) && Scores.isWin(tree.upper(path[ply]))) {
      return false; // They say only that no win comes soon, which is of no use yet.
    }
    boolean hasChanged = true;
    while (ply > 0 && hasChanged) {
      ply--;
      suggestDefence(path[ply], path[ply + 1]);
      hasChanged = update(path[ply]);
    }
    return ply == 0;
  }

  /** Drops all of a node's bounds that its children do not prove. */
  void reopen(int node) {
    tree.setBounds(tree.block(node), Tree.WORST, Tree.BEST);
    update(node);
  }

  /** Narrows a node's bounds by its children's, and closes children. Says if the bounds moved. */
  boolean update(int node) {
    int block = tree.block(node);
    int side = tree.side(block);
    long oldLower = tree.lower(node);
    long oldUpper = tree.upper(node);
    long lower = Math.max(oldLower, side == 0 ? average(block, false) : best(block, side, false));
    long upper = Math.min(oldUpper, side == 0 ? average(block, true) : best(block, side, true));
    tree.setBounds(block, lower, upper);
    long secured = side > 0 ? lower : -upper;
    for (int i = 0, count = tree.children(block); i < count; i++) {
      int child = Tree.child(block, i);
      long hope = Scores.sooner(tree.atMost(child, side), -1);
      tree.setClosed(
          child, side == 0 ? tree.isDecided(child) : hope <= secured || Scores.isLoss(hope));
    }
    return lower != oldLower || upper != oldUpper;
  }

  private long best(int block, int side, boolean ofUppers) {
    long best = -Scores.WIN;
    for (int i = 0, count = tree.children(block); i < count; i++) {
      best = Math.max(best, side * bound(Tree.child(block, i), ofUppers));
    }
    return side * best;
  }

  /** Minimax's own arithmetic in its own order, so that the result is the same to the last bit. */
  private long average(int block, boolean ofUppers) {
    long worst = Scores.WIN;
    long best = -Scores.WIN;
    double sum = 0;
    double total = 0;
    for (int i = 0, count = tree.children(block); i < count; i++) {
      int child = Tree.child(block, i);
      long value = bound(child, ofUppers);
      worst = Math.min(worst, value);
      best = Math.max(best, value);
      sum += tree.weight(child) * range.clamp(Scores.toDouble(value));
      total += tree.weight(child);
    }
    return Scores.isWin(worst)
        ? worst
        : Scores.isLoss(best) ? best : Scores.of(range.clamp(sum / total));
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
    int own = tree.block(parent);
    int side = tree.hasChildren(node) ? tree.side(tree.block(node)) : 0;
    if (side == 0 || tree.side(own) != -side || !Scores.isWin(tree.atLeast(node, side))) {
      return;
    }
    int refutation = tree.code(Tree.child(tree.block(node), tree.surestChild(tree.block(node))));
    for (int i = 0; i < tree.children(own); i++) {
      if (tree.code(Tree.child(own, i)) == refutation) {
        tree.setPrior(Tree.child(own, i), DEFENCE);
      }
    }
  }

  /** Whether the root has no choice, or a move that has been expanded and is not known to lose. */
  boolean hasSafeMove() {
    int block = tree.block(Tree.ROOT);
    int side = tree.side(block);
    for (int i = 0; side != 0 && i < tree.children(block); i++) {
      int child = Tree.child(block, i);
      if (tree.block(child) != 0 && !Scores.isLoss(tree.atMost(child, side))) {
        return true;
      }
    }
    return side == 0;
  }
}
