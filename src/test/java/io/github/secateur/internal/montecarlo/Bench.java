package io.github.secateur.internal.montecarlo;

import io.github.secateur.Evaluator;
import io.github.secateur.Limits;
import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.game.GameKind;
import io.github.secateur.internal.run.Answer;
import io.github.secateur.internal.run.Budget;
import io.github.secateur.internal.run.FakeClock;
import io.github.secateur.internal.table.MemoryPool;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The parts of one thread's search of a {@link Sketch}, for a test to work by hand. */
final class Bench {
  final FakeClock clock = new FakeClock();
  final Sketch sketch;
  final Memory memory;
  final Tree tree;
  Evaluator<Sketch> evaluator = GameKind.noEvaluator();
  Game<Integer> game;
  Budget budget;
  Walk walk;
  Grower grower;
  Expansion expansion;

  Bench(Spot root) {
    this(root, 1 << 18);
  }

  Bench(Spot root, long treeBytes) {
    sketch = new Sketch(root);
    memory = newMemory(treeBytes);
    tree = memory.tree;
    begin(Limits.none());
  }

  static Memory newMemory(long treeBytes) {
    return new Memory(new Tree(MemoryPool.accountFor(treeBytes), treeBytes, false));
  }

  /** Begins another search from where the sketch stands, with the same memory. */
  Bench begin(Limits limits) {
    game = new Game<>(GameKind.POSITION.<Sketch, Integer>cursor(sketch, evaluator));
    budget = clock.budget(limits);
    walk = new GameWalk(game, budget.newMeter());
    grower = new Grower(walk, memory, budget, settings(1), 1);
    expansion = new Expansion(walk, memory, budget, new Proofs(tree, sketch.range), false);
    return this;
  }

  /** Runs the search that was begun, and returns its last answer. */
  Answer<Integer> run(int threads) {
    List<Memory> memories = new ArrayList<>(List.of(memory));
    while (memories.size() < threads) {
      memories.add(newMemory(1 << 16));
    }
    List<Answer<Integer>> answers = new ArrayList<>();
    new Lead<>(game, budget, settings(threads), memories, 1, answers::add).run();
    return answers.get(answers.size() - 1);
  }

  /** The node that these moves lead to. */
  int node(int... moves) {
    int node = Tree.ROOT;
    for (int move : moves) {
      node = Tree.child(tree.block(node), move);
    }
    return node;
  }

  /** Expands the node that these moves lead to, and says whether it got a block. */
  boolean expand(int... moves) {
    for (int move : moves) {
      walk.play(move, MoveMemory.NO_MOVE);
    }
    boolean isNew = expansion.expand(node(moves), true);
    walk.backUpTo(0);
    return isNew;
  }

  /** Expands and visits each node of a line, from the root on. */
  void grow(int... moves) {
    for (int plies = 0; plies <= moves.length; plies++) {
      int[] line = Arrays.copyOf(moves, plies);
      if (tree.block(node(line)) == 0) {
        expand(line);
      }
      tree.visit(node(line), 0);
    }
  }

  private Settings settings(int threads) {
    return new Settings(0, threads, 1, false, GameKind.isGiven(evaluator));
  }
}
