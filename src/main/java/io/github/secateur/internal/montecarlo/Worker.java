package io.github.secateur.internal.montecarlo;

import io.github.secateur.Limits;
import io.github.secateur.MoveList;
import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.run.Budget;
import io.github.secateur.internal.run.SeededRandom;
import io.github.secateur.internal.run.Stopped;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;

/** Grows one thread's tree, by the four steps of {@link #iterate}. */
final class Worker {
  /**
   * Expanding a wide node costs much, so it waits for one more visit for each so many open
   * siblings.
   */
  private static final int SIBLINGS_A_VISIT = 10;

  final Tree tree;
  final Walk walk;
  final Solver solver;
  final TreePolicy policy;

  /** The playouts that the other threads have yet to be sent. */
  final List<Exchange.Sample> unsent = new ArrayList<>(0);

  private final Budget budget;
  private final Settings settings;
  private final boolean textbook;
  private final DoubleSupplier playout;

  Worker(Game<?> game, Tree tree, Budget budget, Settings settings, long seed) {
    SeededRandom random = new SeededRandom(seed);
    this.tree = tree;
    this.budget = budget;
    this.settings = settings;
    this.textbook = settings.textbook();
    this.walk = new Walk(game, budget.newMeter(), tree, settings.rule());
    this.solver = new Solver(walk);
    this.policy = textbook ? new TreePolicy(walk, random) : new RavePolicy(walk, random);
    this.playout =
        game.<DoubleSupplier>newHot(
            Playout.class, () -> new Playout(walk, random, settings), walk, random, settings);
  }

  /** Gives the tree its root, with what can be kept of the last search. */
  void plantRoot() {
    tree.beginSearch();
    walk.meter.countNode();
    if (textbook) {
      plantAfresh();
    } else {
      new Reuse(this).plantRoot(settings.evaluates(), budget);
    }
    findSafeMove();
  }

  void plantAfresh() {
    tree.clear(walk.position.range());
    expand();
  }

  boolean isProved() {
    return tree.isDecided(Tree.ROOT);
  }

  /** Makes one playout. It begins with this child of the root, or with any for {@code NONE}. */
  void iterate(int move) {
    // 1. Select a line down to a leaf.
    walk.descend(move);
    boolean goesOn = true;
    while (goesOn && tree.children(walk.node()) > 0) {
      goesOn = walk.descend(policy.select(walk.node()));
    }

    // 2. Expand the leaf, and go down to one of its new children.
    int leaf = walk.node();
    if (isExpandable(leaf)) {
      expand();
      if (tree.children(leaf) > 0 && !tree.isDecided(leaf)) {
        walk.descend(policy.select(leaf));
      }
    }

    // 3. Play the game out.
    int depth = walk.ply;
    double result = playout.getAsDouble();

    // 4. Back the result up. Moves beyond the longest line say nothing about the tree's.
    int plies = Math.min(walk.playoutLength, Limits.MAX_PLIES);
    policy.backUp(depth, walk.slots, plies, result);
    if (settings.threads() > 1) {
      unsent.add(Exchange.Sample.of(walk, depth, plies, result));
    }

    if (settings.evaluates()) {
      walk.meter.countEvaluation(); // It also looks at the clock, since evaluators may be slow.
    } else {
      walk.meter.countEnding();
    }
    findSafeMove();
  }

  /** Expands the root's moves until one does not lose at once, so that there is one to play. */
  private void findSafeMove() {
    while (!textbook && !solver.hasSafeMove() && walk.descend(policy.select(Tree.ROOT))) {
      expand();
      walk.retreatTo(0);
    }
  }

  private boolean isExpandable(int node) {
    if (tree.visits(node) == 0 || tree.isExpanded(node) || (tree.isFull() && walk.ply > 1)) {
      return false;
    }
    int wait = textbook || walk.ply <= 1 ? 0 : openSiblings() / SIBLINGS_A_VISIT;
    if (tree.visits(node) <= wait || walk.ending() != Walk.UNDECIDED) {
      return false;
    }
    if (walk.ply == Limits.MAX_PLIES
        && !budget.mayBeCutShort()
        && budget.maxDepth() > Limits.MAX_PLIES) {
      walk.guard.checkLength(walk.ply);
    }
    return walk.ply < Limits.MAX_PLIES;
  }

  private int openSiblings() {
    int parent = walk.path[walk.ply - 1];
    int open = 0;
    for (int child = tree.firstChild(parent), end = tree.end(parent); child < end; child++) {
      open += tree.isClosed(child) ? 0 : 1;
    }
    return open;
  }

  /**
   * Expands the undecided position at the end of the walk, if there is room. There is always room
   * for the root, and to learn whether one of its moves loses at once.
   */
  void expand() {
    boolean isNeeded = walk.ply <= (textbook ? 0 : 1);
    MoveList moves = walk.moves();
    tree.makeRoomFor(moves.size(), isNeeded, budget);
    if (tree.isFull() && !isNeeded) {
      return;
    }
    int node = walk.node();
    tree.expand(node, textbook ? 0 : walk.identity(), walk.side(), moves.size());
    for (int i = 0, first = tree.firstChild(node); i < moves.size(); i++) {
      tree.setCode(first + i, walk.code(moves.get(i)));
    }
    if (tree.side(node) == 0) {
      setWeights(node, moves);
    }
    if (!textbook) {
      try {
        solver.examine(node, moves);
      } catch (Stopped halfway) {
        tree.collapse(node); // A move that was not looked at may end the game.
        throw halfway;
      }
    }
    if (tree.isFull() && walk.ply > 0) {
      tree.dropChildren(node);
    } else if (tree.side(node) != 0) {
      policy.setPriors(node, moves);
    }
  }

  private void setWeights(int node, MoveList moves) {
    walk.guard.rangeForChance();
    double total = 0;
    for (int i = 0; i < moves.size(); i++) {
      double weight = walk.guard.weight(moves.get(i), total);
      tree.setWeight(tree.firstChild(node) + i, weight);
      total += weight;
    }
  }
}
