package io.github.secateur.internal.montecarlo;

import io.github.secateur.Limits;
import io.github.secateur.MoveList;
import io.github.secateur.internal.game.Deepening;
import io.github.secateur.internal.game.KnownBounds;
import io.github.secateur.internal.game.Scores;
import io.github.secateur.internal.run.Budget;

/** Examines the position at the end of a walk, and adds what it finds to the tree. */
final class Expansion {
  /** The identity of a position that the game ruled out, so that it was never played. */
  static final long RULED_OUT = Walk.UNDECIDED;

  /** A new move's merit elsewhere counts as this many shared results. */
  private static final float INHERITED = 8;

  /** The prior of a move that may stop a threat. */
  private static final float DEFENCE = 2;

  private final Walk walk;
  private final Memory memory;
  private final Tree tree;
  private final Budget budget;
  private final Proofs proofs;
  private final KnownBounds stated;
  private final boolean textbook;
  private boolean isFull;

  Expansion(Walk walk, Memory memory, Budget budget, Proofs proofs, boolean textbook) {
    this.walk = walk;
    this.memory = memory;
    this.tree = memory.tree;
    this.budget = budget;
    this.proofs = proofs;
    this.stated = new KnownBounds(walk.guard.allowsChance());
    this.textbook = textbook;
  }

  /** Whether the tree has had to stop growing. */
  boolean isFull() {
    return isFull;
  }

  /**
   * Examines an undecided position, if there is room. There is always room for the root's children,
   * and to learn whether one of them loses at once.
   *
   * @param wantsDistance whether to go on where a win is certain, but not how soon
   * @return whether the node has a new block
   */
  boolean expand(int node, boolean wantsDistance) {
    boolean isRoot = walk.ply == 0;
    boolean isNeeded = isRoot || (walk.ply == 1 && tree.block(node) == 0 && !textbook);
    if (isFull && !isNeeded) {
      return false;
    }
    MoveList moves = walk.moves();
    int words = Tree.HEAD + moves.size() * (Tree.NODE + Tree.HEAD);
    boolean fits = makeRoom(words);
    if (!fits && !isNeeded) {
      return false;
    }
    tree.insistOn(words);
    long lower = Math.max(tree.lower(node), -Scores.win(1));
    long upper = Math.min(tree.upper(node), Scores.win(1));
    if (!isRoot && !textbook) {
      stated.reset(Deepening.TO_THE_END, 0);
      walk.position.bounds(stated);
      stated.resolve(1);
      reach(Math.min(stated.ends, Math.max(stated.lowerHoldsFrom, stated.upperHoldsFrom)));
      lower = Math.max(lower, stated.lower);
      upper = Math.min(upper, stated.upper);
    }
    int block = tree.addBlock(textbook ? 0 : walk.identity(), lower, upper);
    if (wantsDistance ? lower >= upper : Scores.areDecided(lower, upper)) {
      tree.link(node, block);
      return true;
    }
    addChildren(block, moves);
    tree.link(node, block); // Only now, since a limit may stop the search before this.
    if (!textbook) {
      proofs.update(node);
    }
    if (!isRoot && !fits) {
      tree.dropChildren(block);
    }
    return true;
  }

  /**
   * If a move has been refuted, makes its refutation the parent's most promising move. In many
   * games a threat is stopped by playing there first, and hundreds of other moves would fail one by
   * one.
   */
  void suggestDefence(int parent, int node) {
    int block = tree.block(node);
    int own = tree.block(parent);
    int side = tree.hasChildren(node) ? tree.side(block) : 0;
    if (side == 0 || tree.side(own) != -side || !Scores.isWin(tree.atLeast(node, side))) {
      return;
    }
    int winner = Tree.child(block, 0);
    for (int i = 1; i < tree.children(block); i++) {
      int child = Tree.child(block, i);
      winner = tree.atLeast(child, side) > tree.atLeast(winner, side) ? child : winner;
    }
    for (int i = 0; i < tree.children(own); i++) {
      if (tree.code(Tree.child(own, i)) == tree.code(winner)) {
        tree.setPrior(Tree.child(own, i), DEFENCE);
      }
    }
  }

  /** Notes the value of a game that has ended, in a node that was only known to be lost. */
  boolean settle(int node, long ending) {
    int block = tree.block(node);
    boolean isNews = block != 0 && tree.lower(node) < tree.upper(node);
    if (isNews) {
      tree.setBounds(block, ending, ending);
    }
    return isNews;
  }

  private boolean makeRoom(int words) {
    isFull =
        !tree.hasRoom(words)
            && (isFull || !budget.canSpare(tree.nanosToMove()) || !tree.grow(words));
    return !isFull;
  }

  private void addChildren(int block, MoveList moves) {
    int side = walk.side();
    int count = moves.size();
    tree.addChildren(block, count, side, walk.signature(moves));
    for (int i = 0; i < count; i++) {
      tree.setCode(Tree.child(block, i), walk.code(moves.get(i)));
    }
    if (side == 0) {
      weigh(block, moves);
    }
    if (textbook) {
      return;
    }
    reach(1);
    for (int i = 0; i < count; i++) {
      lookAhead(Tree.child(block, i), moves.get(i), side);
    }
    if (side != 0) {
      setPriors(block, moves, side);
    }
  }

  private void weigh(int block, MoveList moves) {
    walk.guard.rangeForChance();
    double total = 0;
    for (int i = 0; i < moves.size(); i++) {
      double weight = walk.guard.weight(moves.get(i), total);
      tree.setWeight(Tree.child(block, i), weight);
      total += weight;
    }
  }

  /** Gives the child a block if the game rules its move out, or ends with it. */
  private void lookAhead(int child, int move, int side) {
    int plies = side == 0 ? 0 : walk.losesWithin(move);
    if (plies > 0) {
      long latest = -side * Scores.win(plies - 1);
      long soonest = -side * Scores.WIN;
      reach(plies);
      tree.link(
          child, tree.addBlock(RULED_OUT, Math.min(latest, soonest), Math.max(latest, soonest)));
      return;
    }
    walk.play(move, MoveMemory.NO_MOVE);
    long ending = walk.ending();
    walk.backUpTo(walk.ply - 1);
    if (ending != Walk.UNDECIDED) {
      tree.link(child, tree.addBlock(ending, ending, ending));
    }
  }

  private void setPriors(int block, MoveList moves, int side) {
    float least = Float.POSITIVE_INFINITY;
    float most = Float.NEGATIVE_INFINITY;
    for (int i = 0; i < moves.size(); i++) {
      int child = Tree.child(block, i);
      float promise = walk.promise(moves.get(i));
      tree.setPrior(child, promise);
      least = Math.min(least, promise);
      most = Math.max(most, promise);
      float merit = memory.moves.merit(MoveMemory.slot(tree.code(child), side));
      tree.share(child, INHERITED, INHERITED * merit);
    }
    for (int i = 0; i < moves.size(); i++) {
      int child = Tree.child(block, i);
      tree.setPrior(child, most > least ? (tree.prior(child) - most) / (most - least) : 0);
    }
  }

  private void reach(int plies) {
    memory.horizon = Math.max(memory.horizon, walk.ply + Math.min(plies, Limits.MAX_PLIES));
  }
}
