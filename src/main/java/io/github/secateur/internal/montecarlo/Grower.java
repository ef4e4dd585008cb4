package io.github.secateur.internal.montecarlo;

import io.github.secateur.Limits;
import io.github.secateur.MoveList;
import io.github.secateur.NoEvaluationException;
import io.github.secateur.Range;
import io.github.secateur.internal.run.Budget;

/** Grows one thread's tree, a playout at a time. */
final class Grower {
  /** Past this many visits a node's own results are all that counts. */
  private static final long MOST_VISITS_SHARED = 1 << 20;

  private static final float LARGEST_ADVANTAGE = 4;

  final Walk walk;
  final Memory memory;
  private final Tree tree;
  private final Budget budget;
  private final Settings settings;
  private final Dice dice;
  private final Selection selection;
  private final Proofs proofs;
  private final Expansion expansion;
  private final Tune tune;

  /** The nodes of the walk, by ply. */
  private final int[] path = new int[Limits.MAX_PLIES + 1];

  Grower(Walk walk, Memory memory, Budget budget, Settings settings, long seed) {
    this.walk = walk;
    this.memory = memory;
    this.tree = memory.tree;
    this.budget = budget;
    this.settings = settings;
    this.tune = memory.moves.tune;
    this.dice = new Dice(seed);
    this.selection = new Selection(tree, dice, tune);
    this.proofs = new Proofs(tree, walk.position.range());
    this.expansion = new Expansion(walk, memory, budget, proofs, settings);
  }

  /** Gives the tree its root, from the last search if that can be trusted. */
  void plant() {
    Range range = walk.position.range();
    boolean mayKeep =
        !settings.textbook()
            && !settings.evaluates()
            && range.equals(memory.range)
            && tune.keep > 0;
    walk.meter.countNode();
    if (mayKeep && Reuse.moveRoot(tree, walk, budget)) {
      // What the game stated about the root names no move, so only its children count now.
      tree.setBounds(tree.block(Tree.ROOT), -Values.win(1), Values.win(1));
      proofs.update(Tree.ROOT);
    } else {
      memory.startAfresh(range);
      expansion.expand(Tree.ROOT, true);
    }
    memory.scale.beginSearch();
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
    while (!settings.textbook() && tree.side(block) != 0 && !hasSafeMove(block)) {
      int index = selection.byUrge(Tree.ROOT, memory.scale.spread());
      if (index < 0) {
        return;
      }
      walk.play(walk.moves().get(index), MoveMemory.NO_MOVE);
      expansion.expand(Tree.child(block, index), false);
      walk.backUpTo(0);
      proofs.update(Tree.ROOT);
    }
  }

  private boolean hasSafeMove(int block) {
    for (int i = 0; i < tree.children(block); i++) {
      int child = Tree.child(block, i);
      if (tree.block(child) != 0 && !Values.isLoss(tree.atMost(child, tree.side(block)))) {
        return true;
      }
    }
    return false;
  }

  /** One playout, down the line that looks best. */
  void explore() {
    double unit = settings.textbook() ? memory.scale.width() : memory.scale.spread();
    boolean hasNews = false;
    for (int node = Tree.ROOT; ; node = path[walk.ply]) {
      if (tree.children(tree.block(node)) == 0) {
        hasNews = isRipe(node) && examine(node, false);
        if (tree.children(tree.block(node)) == 0 || tree.isDecided(node)) {
          break;
        }
      }
      int block = tree.block(node);
      int index =
          tree.side(block) == 0
              ? selection.byChance(block)
              : settings.textbook()
                  ? selection.byTextbook(node, unit)
                  : selection.byUrge(node, unit);
      if (!descend(node, index) || hasNews) {
        break;
      }
    }
    finish(hasNews);
  }

  /**
   * One playout, down a line that helps to answer a question about one of the root's moves. Returns
   * whether more is now certain about that move.
   */
  boolean prove(Standings.Question question) {
    int root = tree.block(Tree.ROOT);
    int asked = tree.side(root) == 0 ? Tree.ROOT : Tree.child(root, question.move());
    long lower = tree.lower(asked);
    long upper = tree.upper(asked);
    finish(descendToProve(question));
    return tree.lower(asked) != lower || tree.upper(asked) != upper;
  }

  private boolean descendToProve(Standings.Question question) {
    long alpha = question.alpha();
    long beta = question.beta();
    int node = Tree.ROOT;
    while (tree.children(tree.block(node)) > 0) {
      int block = tree.block(node);
      boolean isChance = tree.side(block) == 0;
      alpha = isChance ? -Values.WON : Values.earlier(Math.max(alpha, tree.lower(node)), -1);
      beta = isChance ? Values.WON : Values.earlier(Math.min(beta, tree.upper(node)), -1);
      int index;
      if (node == Tree.ROOT && !isChance) {
        index = question.move();
        alpha = Values.earlier(question.alpha(), -1);
        beta = Values.earlier(question.beta(), -1);
      } else {
        index = selection.toProve(block, alpha, beta);
      }
      if (!descend(node, index)) {
        return true;
      }
      node = path[walk.ply];
    }
    return examine(node, true);
  }

  /** A wide node costs much to expand, so it must first have been chosen a few times. */
  private boolean isRipe(int node) {
    int siblings = tree.children(tree.block(path[walk.ply - 1]));
    return tree.visits(node)
        >= (settings.textbook() || walk.ply == 1 ? 1 : 1 + (int) (tune.grow * siblings));
  }

  private boolean examine(int node, boolean wantsDistance) {
    long ending = walk.ending();
    if (ending != Walk.UNDECIDED) {
      return expansion.settle(node, ending);
    }
    if (walk.ply == Limits.MAX_PLIES) {
      if (!budget.mayBeCutShort() && budget.maxDepth() > Limits.MAX_PLIES) {
        walk.guard.checkLength(walk.ply);
      }
      return false;
    }
    return expansion.expand(node, wantsDistance);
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

  private void finish(boolean hasNews) {
    int leaf = walk.ply;
    boolean mayLoseSafeMove = hasNews && !settings.textbook() && backUpProofs(leaf);
    long ending = tree.isDecided(path[leaf]) ? tree.lower(path[leaf]) : playOut();
    double result = ending == Walk.UNDECIDED ? evaluate() : memory.scale.of(ending);
    int plies = walk.ply;
    walk.backUpTo(0);
    backUp(result, leaf, plies);
    if (ending == Walk.UNDECIDED) {
      walk.meter.countEvaluation();
    } else {
      walk.meter.countEnding();
    }
    if (mayLoseSafeMove) {
      findSafeMove();
    }
  }

  /** Returns whether the news reached the root. The node above the leaf may be the new one. */
  private boolean backUpProofs(int leaf) {
    int ply = leaf - 1;
    while (ply > 0 && (proofs.update(path[ply]) || ply == leaf - 1)) {
      ply--;
    }
    if (ply <= 0) {
      proofs.update(Tree.ROOT);
    }
    return ply <= 0;
  }

  private long playOut() {
    return settings.textbook()
        ? walk.playOut(dice)
        : walk.playOut(
            dice,
            memory.moves,
            settings.evaluates() ? walk.ply + (int) tune.cut : Limits.MAX_PLIES);
  }

  private double evaluate() {
    try {
      double value =
          walk.side() == 0
              ? walk.position.range().clamp(0)
              : walk.game.evaluator().evaluate(walk.position);
      return memory.scale.ofEvaluation(walk.guard.evaluation(value));
    } catch (NoEvaluationException cannotTell) {
      return memory.scale.of(0);
    }
  }

  /** Carries a playout's result from the leaf to the root. */
  private void backUp(double played, int leaf, int plies) {
    double result = played;
    memory.scale.record(result);
    if (settings.textbook()) {
      for (int ply = leaf; ply >= 0; ply--) {
        tree.visit(path[ply], result);
      }
      return;
    }
    double spread = memory.scale.spread();
    MoveMemory moves = memory.moves;
    moves.learn(walk.slots, walk.played, plies, advantage(result, Tree.ROOT, spread));
    for (int ply = leaf; ply < plies; ply++) {
      moves.see(walk.slots[ply]);
    }
    double childMean = tree.visit(path[leaf], result);
    for (int ply = leaf - 1; ply >= 0; ply--) {
      int node = path[ply];
      int block = tree.block(node);
      moves.see(walk.slots[ply]);
      if (tree.side(block) == 0) {
        result = withClosedOutcomes(block, result);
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

  /** Credits each of the node's moves that its player made at any point of the playout. */
  private void share(int node, float advantage) {
    int block = tree.block(node);
    int side = tree.side(block);
    int count = tree.visits(node) < MOST_VISITS_SHARED ? tree.children(block) : 0;
    for (int i = 0; i < count; i++) {
      int child = Tree.child(block, i);
      float seen = memory.moves.seen(MoveMemory.slot(tree.code(child), side));
      tree.share(child, seen, seen * side * advantage);
    }
  }

  /** A player who is sure of some points would take them, and not a move that looks worse. */
  private double unlessSecured(int node, double childMean, double result) {
    int side = tree.side(tree.block(node));
    long secured = tree.atLeast(node, side);
    return Values.number(secured) > side * childMean ? memory.scale.of(side * secured) : result;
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
