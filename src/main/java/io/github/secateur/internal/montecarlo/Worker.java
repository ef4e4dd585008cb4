package io.github.secateur.internal.montecarlo;

import io.github.secateur.Limits;
import io.github.secateur.MoveList;
import io.github.secateur.NoEvaluationException;
import io.github.secateur.internal.montecarlo.Exchange.Playout;
import io.github.secateur.internal.montecarlo.MonteCarloSearch.Settings;
import io.github.secateur.internal.run.Budget;
import io.github.secateur.internal.run.SeededRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Grows one thread's tree, by the four steps of {@link #iterate}. */
final class Worker {
  /** Leaves the first move of an iteration to the tree policy. */
  static final int ANY_MOVE = -1;

  /** With an evaluator, a playout ends at the first quiet position after this many plies. */
  private static final int PLIES_BEFORE_EVALUATING = 4;

  /** A playout is cut off this many plies from the root. */
  private static final int LONGEST_PLAYOUT = 50_000;

  /**
   * Playouts that run so long and never end may waste these plies, and half of all that a search
   * has spent. Past that, a playout gives up at twice the length of the longest that has ended.
   */
  private static final int PLIES_TO_WASTE = 4 * LONGEST_PLAYOUT;

  /**
   * Expanding a wide node costs much, so it waits for one more visit for each so many open
   * siblings.
   */
  private static final int SIBLINGS_A_VISIT = 10;

  final Walk walk;
  final Tree tree;
  final Solver solver;

  /** The playouts that the other threads have yet to be sent. */
  final List<Playout> unshared = new ArrayList<>(0);

  private final Budget budget;
  private final Settings settings;
  private final boolean textbook;
  private final SeededRandom random;
  private final TreePolicy policy;

  /** The nodes of the walk, by ply. */
  private final int[] path = new int[Limits.MAX_PLIES + 1];

  private int longestEnded;
  private long wastedPlies;

  Worker(Walk walk, Tree tree, Budget budget, Settings settings, SeededRandom random) {
    this.walk = walk;
    this.tree = tree;
    this.budget = budget;
    this.settings = settings;
    this.textbook = settings.textbook();
    this.random = random;
    this.policy = new TreePolicy(tree, random, textbook);
    this.solver = new Solver(tree, walk);
  }

  /** Gives the tree its root, with what can be kept of the last search. */
  void plantRoot() {
    tree.beginSearch();
    walk.meter.countNode();
    if (textbook) {
      plantAfresh();
    } else {
      new Reuse(this, budget).plantRoot(settings.evaluates());
    }
  }

  void plantAfresh() {
    tree.clear(walk.position.range());
    addChildren(Tree.ROOT);
  }

  /** The node at the end of the walk. */
  int node() {
    return path[walk.ply];
  }

  boolean isProved() {
    return tree.isDecided(Tree.ROOT);
  }

  /** Expands the root's moves until one does not lose at once, so that there is one to play. */
  void findSafeMove() {
    while (!textbook && !solver.hasSafeMove() && descend(policy.select(Tree.ROOT))) {
      addChildren(path[1]);
      solver.backUp(path);
      walk.backUpTo(0);
    }
  }

  /** Makes one playout, which begins with the root's move of this index or with any. */
  void iterate(int move) {
    // 1. Select a line down to a leaf.
    boolean goesOn = move == ANY_MOVE || descend(move);
    while (goesOn && tree.hasChildren(path[walk.ply])) {
      goesOn = descend(policy.select(path[walk.ply]));
    }

    // 2. Expand the leaf, and go down to one of its new children.
    boolean provedRootMove = false;
    int node = path[walk.ply];
    if (isExpandable(node) && addChildren(node)) {
      provedRootMove = !textbook && solver.backUp(path);
      if (tree.hasChildren(node) && !tree.isDecided(node)) {
        descend(policy.select(node));
      }
    }

    // 3. Play the game out.
    int leaf = walk.ply;
    double result = playOut();
    int plies = Math.min(walk.ply, Limits.MAX_PLIES); // Later moves say nothing about the tree's.
    walk.backUpTo(0);

    // 4. Back the result up.
    policy.backUp(path, leaf, walk.slots, plies, result);
    if (settings.threads() > 1) {
      unshared.add(new Playout(choices(leaf), Arrays.copyOf(walk.slots, plies), result));
    }
    if (settings.evaluates()) {
      walk.meter.countEvaluation(); // It also looks at the clock, since evaluators may be slow.
    } else {
      walk.meter.countEnding();
    }
    if (provedRootMove) {
      findSafeMove();
    }
  }

  /** Goes down to a child. If the game's moves no longer match the tree's, drops those instead. */
  boolean descend(int index) {
    if (index < 0) {
      return false;
    }
    int node = path[walk.ply];
    int block = tree.block(node);
    long move = walk.find(tree, block, index);
    if (move == Walk.NOT_FOUND) {
      tree.link(node, 0);
      return false;
    }
    int child = Tree.child(block, index);
    walk.play((int) move, Mast.slot(tree.code(child), tree.side(block)));
    path[walk.ply] = child;
    return true;
  }

  private boolean isExpandable(int node) {
    if (tree.visits(node) == 0 || tree.block(node) != 0 || (tree.isFull() && walk.ply > 1)) {
      return false;
    }
    int wait =
        textbook || walk.ply <= 1
            ? 0
            : tree.openChildren(tree.block(path[walk.ply - 1])) / SIBLINGS_A_VISIT;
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

  /**
   * Gives the undecided position at the end of the walk its block, and says whether there was room.
   * There is always room for the root, and to learn whether one of its moves loses at once.
   */
  boolean addChildren(int node) {
    boolean isNeeded = walk.ply <= (textbook ? 0 : 1);
    MoveList moves = walk.moves();
    boolean fits = tree.makeRoomFor(moves.size(), isNeeded, budget);
    if (!fits && !isNeeded) {
      return false;
    }
    int block = textbook ? tree.addBlock(0, Tree.WORST, Tree.BEST) : solver.addBlock();
    if (tree.isDecidedBlock(block)) {
      tree.link(node, block);
      return true;
    }
    int side = walk.side();
    tree.addChildren(block, moves.size(), side);
    for (int i = 0; i < moves.size(); i++) {
      tree.setCode(Tree.child(block, i), walk.code(moves.get(i)));
    }
    if (side == 0) {
      policy.setWeights(block, walk, moves);
    }
    if (!textbook) {
      solver.lookAhead(block, moves);
      if (side != 0) {
        policy.setPriors(block, walk, moves);
      }
    }
    tree.link(node, block); // Only now, since a limit may stop the search before this.
    if (!textbook) {
      solver.update(node);
    }
    if (!fits && walk.ply > 0) {
      tree.dropChildren(block);
    }
    return true;
  }

  /** Plays on from the end of the walk, and returns the result for MAX. */
  private double playOut() {
    int node = path[walk.ply];
    if (tree.isDecided(node)) {
      return tree.scale.ofEnding(tree.lower(node), walk.ply);
    }
    Mast mast = textbook ? null : tree.mast;
    int longest =
        wastedPlies < PLIES_TO_WASTE + walk.meter.nodes() / 2
            ? LONGEST_PLAYOUT
            : Math.min(LONGEST_PLAYOUT, 2 * Math.max(Limits.MAX_PLIES, longestEnded));
    int enough = textbook ? Limits.MAX_PLIES : walk.ply + PLIES_BEFORE_EVALUATING;
    long ending = walk.playOut(random, mast, settings.evaluates() ? enough : longest, longest);
    if (ending == Walk.UNDECIDED && walk.ply < longest) {
      try {
        double evaluation = walk.game.evaluator().evaluate(walk.position);
        return tree.scale.ofEvaluation(walk.guard.evaluation(evaluation));
      } catch (NoEvaluationException cannotTell) {
        ending = walk.playOut(random, mast, longest, longest);
      }
    }
    if (ending == Walk.UNDECIDED) {
      wastedPlies += longest == LONGEST_PLAYOUT ? longest : 0;
      return tree.scale.ofCutOff();
    }
    tree.scale.noteEnding(ending);
    longestEnded = Math.max(longestEnded, walk.ply);
    return tree.scale.ofEnding(ending, textbook ? 0 : walk.ply);
  }

  private int[] choices(int leaf) {
    int[] choices = new int[leaf];
    for (int ply = 0; ply < leaf; ply++) {
      choices[ply] = Tree.index(tree.block(path[ply]), path[ply + 1]);
    }
    return choices;
  }

  /** Backs up another thread's playout along as much of its line as this tree has. */
  void adopt(Playout playout) {
    int leaf = 0;
    for (int index : playout.choices()) {
      int block = tree.block(path[leaf]);
      int child = Tree.child(block, index);
      boolean isSame =
          index < tree.children(block)
              && (leaf == 0
                  || Mast.slot(tree.code(child), tree.side(block)) == playout.slots()[leaf]);
      if (!isSame) {
        break;
      }
      if (tree.isClosed(child)) {
        return; // This tree has proved that the line does not matter.
      }
      path[++leaf] = child;
    }
    policy.backUp(path, leaf, playout.slots(), playout.slots().length, playout.result());
  }
}
