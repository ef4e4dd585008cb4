package io.github.secateur.internal.montecarlo;

import io.github.secateur.Limits;
import io.github.secateur.MoveList;
import io.github.secateur.NoEvaluationException;
import io.github.secateur.Range;
import io.github.secateur.internal.game.Scores;
import io.github.secateur.internal.run.Budget;

/** Grows one thread's tree, a playout at a time. */
final class Grower {
  /** With an evaluator, a playout ends at the first quiet position after this many plies. */
  private static final int PLIES_BEFORE_EVALUATING = 4;

  /** Expanding a wide node costs much, so it waits for one more visit for each so many siblings. */
  private static final int SIBLINGS_A_VISIT = 10;

  final Walk walk;
  final Memory memory;
  private final Tree tree;
  private final Budget budget;
  private final boolean textbook;
  private final boolean evaluates;
  private final Dice dice;
  private final Selection selection;
  private final Proofs proofs;
  private final Expansion expansion;
  private final Backup backup;

  /** The nodes of the walk, by ply. */
  private final int[] path = new int[Limits.MAX_PLIES + 1];

  Grower(Walk walk, Memory memory, Budget budget, Settings settings, long seed) {
    this.walk = walk;
    this.memory = memory;
    this.tree = memory.tree;
    this.budget = budget;
    this.textbook = settings.textbook();
    this.evaluates = settings.evaluates();
    this.dice = new Dice(seed);
    this.selection = new Selection(tree, dice);
    this.proofs = new Proofs(tree, walk.position.range());
    this.expansion = new Expansion(walk, memory, budget, proofs, textbook);
    this.backup = new Backup(memory, path, walk.slots);
  }

  /** Gives the tree its root, from the last search if that can be trusted. */
  void plant() {
    Range range = walk.position.range();
    boolean mayKeep = !textbook && !evaluates && range.equals(memory.range);
    walk.meter.countNode();
    if (mayKeep && Reuse.moveRoot(tree, walk, budget)) {
      // What the game stated about the root names no move, so only its children count now.
      tree.setBounds(tree.block(Tree.ROOT), -Scores.win(1), Scores.win(1));
      proofs.update(Tree.ROOT);
    } else {
      memory.startAfresh(range);
      expansion.expand(Tree.ROOT, true);
    }
    memory.scale.beginSearch();
  }

  Standings standings() {
    return new Standings(memory, textbook);
  }

  boolean isProved() {
    return tree.isDecided(Tree.ROOT);
  }

  boolean isFull() {
    return expansion.isFull();
  }

  /** Examines the root's moves until one does not lose at once, so that there is one to play. */
  void findSafeMove() {
    int block = tree.block(Tree.ROOT);
    while (!textbook && tree.side(block) != 0 && !hasSafeMove(block)) {
      int index = selection.byUrge(Tree.ROOT, memory.scale.spread());
      if (!descend(Tree.ROOT, index)) {
        return;
      }
      expansion.expand(path[1], false);
      backUpProofs();
      walk.backUpTo(0);
    }
  }

  private boolean hasSafeMove(int block) {
    for (int i = 0; i < tree.children(block); i++) {
      int child = Tree.child(block, i);
      if (tree.block(child) != 0 && !Scores.isLoss(tree.atMost(child, tree.side(block)))) {
        return true;
      }
    }
    return false;
  }

  /** Makes one playout, down the line that looks best. */
  void explore() {
    double unit = textbook ? memory.scale.width() : memory.scale.spread();
    int node = Tree.ROOT;
    while (tree.hasChildren(node) && descend(node, select(node, unit))) {
      node = path[walk.ply];
    }
    boolean reachedRoot = false;
    if (walk.ply > 0 && !tree.hasChildren(node) && isRipe(node) && examine(node, false)) {
      // That no win comes soon is of no use yet, and not worth passing on.
      boolean isNews = !Scores.isLoss(tree.lower(node)) || !Scores.isWin(tree.upper(node));
      reachedRoot = isNews && backUpProofs();
      if (tree.hasChildren(node) && !tree.isDecided(node)) {
        descend(node, select(node, unit));
      }
    }
    playOut();
    if (reachedRoot) {
      findSafeMove();
    }
  }

  private int select(int node, double unit) {
    if (tree.side(tree.block(node)) == 0) {
      return selection.byChance(tree.block(node));
    }
    return textbook ? selection.byTextbook(node, unit) : selection.byUrge(node, unit);
  }

  private boolean isRipe(int node) {
    int siblings = textbook || walk.ply == 1 ? 0 : tree.children(tree.block(path[walk.ply - 1]));
    return tree.visits(node) > siblings / SIBLINGS_A_VISIT;
  }

  /**
   * Makes one playout, down a line that helps to answer a question about one of the root's moves.
   * Returns whether more is now certain about that move.
   */
  boolean prove(Standings.Question question) {
    boolean isChance = tree.side(tree.block(Tree.ROOT)) == 0;
    if (!isChance) {
      descend(Tree.ROOT, question.move());
    }
    int asked = path[walk.ply];
    long lower = tree.lower(asked);
    long upper = tree.upper(asked);
    int node = descendWithin(asked, question.alpha(), question.beta());
    if (tree.hasChildren(node)) {
      proofs.update(node); // Its children know more than they have passed on.
    } else {
      examine(node, true);
    }
    backUpProofs();
    playOut();
    return tree.lower(asked) != lower || tree.upper(asked) != upper;
  }

  /** Goes down as alpha-beta would, and returns the last node. The window is the parent's. */
  private int descendWithin(int start, long parentsAlpha, long parentsBeta) {
    int node = start;
    long alpha = Scores.sooner(parentsAlpha, 1);
    long beta = Scores.sooner(parentsBeta, 1);
    while (tree.hasChildren(node)) {
      boolean isChance = tree.side(tree.block(node)) == 0;
      alpha = isChance ? -Scores.WIN : Scores.sooner(Math.max(alpha, tree.lower(node)), 1);
      beta = isChance ? Scores.WIN : Scores.sooner(Math.min(beta, tree.upper(node)), 1);
      if (!descend(node, selection.toProve(tree.block(node), alpha, beta))) {
        break;
      }
      node = path[walk.ply];
    }
    return node;
  }

  /** Goes down to a child. If the game's moves no longer match the tree's, drops those instead. */
  private boolean descend(int node, int index) {
    if (index < 0) {
      return false;
    }
    int block = tree.block(node);
    MoveList moves = walk.moves();
    int place = walk.find(moves, tree, block, index);
    if (place < 0) {
      tree.link(node, 0);
      return false;
    }
    int child = Tree.child(block, index);
    int side = tree.side(block);
    walk.play(
        moves.get(place), side == 0 ? MoveMemory.NO_MOVE : MoveMemory.slot(tree.code(child), side));
    path[walk.ply] = child;
    return true;
  }

  /** Returns whether anything was learned of the node. */
  private boolean examine(int node, boolean wantsDistance) {
    long ending = walk.ending();
    if (ending != Walk.UNDECIDED) {
      return expansion.settle(node, ending);
    }
    if (walk.ply == Limits.MAX_PLIES
        && !budget.mayBeCutShort()
        && budget.maxDepth() > Limits.MAX_PLIES) {
      walk.guard.checkLength(walk.ply);
    }
    return walk.ply < Limits.MAX_PLIES && expansion.expand(node, wantsDistance);
  }

  /** Passes on the bounds at the end of the walk, and returns whether that got to the root. */
  private boolean backUpProofs() {
    int ply = walk.ply;
    boolean hasChanged = true;
    while (ply > 0 && hasChanged) {
      ply--;
      expansion.suggestDefence(path[ply], path[ply + 1]);
      hasChanged = proofs.update(path[ply]);
    }
    return ply == 0;
  }

  /** Plays on from the end of the walk, goes back to the root, and counts the result. */
  private void playOut() {
    int leaf = walk.ply;
    long ending;
    if (textbook) {
      ending = walk.playOut(dice);
    } else if (tree.isDecided(path[leaf])) {
      ending = tree.lower(path[leaf]);
    } else {
      int enough = evaluates ? leaf + PLIES_BEFORE_EVALUATING : Limits.MAX_PLIES;
      ending = walk.playOut(dice, memory.moves, enough);
    }
    int plies = walk.ply;
    double result =
        ending == Walk.UNDECIDED ? evaluate() : memory.scale.ofEnding(ending, textbook ? 0 : plies);
    walk.backUpTo(0);
    if (textbook) {
      backup.byTextbook(result, leaf);
    } else {
      backup.learnFrom(result, leaf, plies);
    }
    if (ending == Walk.UNDECIDED) {
      walk.meter.countEvaluation();
    } else {
      walk.meter.countEnding();
    }
  }

  private double evaluate() {
    try {
      if (walk.side() != 0) {
        double evaluation = walk.game.evaluator().evaluate(walk.position);
        return memory.scale.ofEvaluation(walk.guard.evaluation(evaluation));
      }
    } catch (NoEvaluationException cannotTell) {
      // Then it counts as a draw, as a playout does that is cut off at a chance node.
    }
    return memory.scale.of(Scores.of(0));
  }
}
