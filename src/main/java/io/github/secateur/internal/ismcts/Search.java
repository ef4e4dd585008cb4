package io.github.secateur.internal.ismcts;

import io.github.secateur.Line;
import io.github.secateur.StopReason;
import io.github.secateur.internal.run.Answer;
import io.github.secateur.internal.run.Budget;
import io.github.secateur.internal.run.Crew;
import io.github.secateur.internal.run.Effort;
import io.github.secateur.internal.run.Meter;
import io.github.secateur.internal.run.Stopped;
import io.github.secateur.internal.table.Hashes;
import io.github.secateur.internal.table.MemoryPool;
import io.github.secateur.tabletop.TabletopGame;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** One search. Its threads work apart, and their trees are added up for each answer. */
final class Search<G extends TabletopGame<G, M>, M> {
  private static final long PLAYOUTS_WITH_NO_LIMIT = 10_000;
  private static final int PLAYOUTS_AT_A_TIME = 8;

  private final Settings<G, M> settings;
  private final Root<G, M> root;
  private final long seed;
  private final Budget budget;
  private final long fixedPlayouts;
  private final Consumer<Answer<M>> report;
  private final Crew crew;
  private final MemoryPool.Account<Tree> memory;
  private final List<Tree> trees = new ArrayList<>();
  private final AtomicLong playouts = new AtomicLong();
  private int depth;

  /** {@code fixedPlayouts} is a limit that will not be replaced, or else the largest long. */
  Search(
      Settings<G, M> settings,
      Root<G, M> root,
      long seed,
      Budget budget,
      long fixedPlayouts,
      Consumer<Answer<M>> report) {
    this.settings = settings;
    this.root = root;
    this.seed = seed;
    this.budget = budget;
    this.fixedPlayouts = fixedPlayouts;
    this.report = report;
    this.crew = new Crew(budget);
    this.memory = MemoryPool.accountFor(settings.tableBytes());
  }

  void run() {
    try {
      Tree own = newTree(root);
      for (int i = 1; i < settings.threads() && shareOf(i) > 0 && !budget.isSpent(); i++) {
        int thread = i;
        Root<G, M> copy = root.copy(Hashes.derive(seed, thread));
        Tree tree = newTree(copy);
        crew.start(() -> explore(thread, copy, tree));
      }
      explore(0, root, own);
      crew.await();
      budget.stop(StopReason.NODES); // The engine says DEPTH instead, if the answer is that deep.
    } catch (Stopped spent) {
      if (budget.stopReason() == StopReason.DEPTH) {
        return; // The last answer was enough, and must stay the last.
      }
    } finally {
      try {
        crew.dismiss();
      } finally {
        memory.checkIn(null);
      }
    }
    report();
  }

  private Tree newTree(Root<G, M> ownRoot) {
    Tree tree = new Tree(ownRoot, memory, settings.treeBytes());
    trees.add(tree);
    return tree;
  }

  /** Makes one thread's playouts, until its share of them or the soft time runs out. */
  private void explore(int thread, Root<G, M> ownRoot, Tree tree) {
    Meter meter = budget.newMeter();
    meter.onCheck(crew::stopIfDismissed);
    Playout<G, M> playout = new Playout<>(ownRoot, settings, tree, meter);
    Explorer<G, M> explorer = new Explorer<>(ownRoot, tree, playout, Hashes.derive(seed, thread));
    long made = 0;
    do {
      long left = Math.max(0, shareOf(thread) - made);
      int granted = budget.takePlayouts((int) Math.min(PLAYOUTS_AT_A_TIME, left));
      if (granted == 0) {
        return;
      }
      if (thread == 0
          && budget.wantsEveryAnswer()
          && playouts.get() >= Effort.playoutsFor(depth + 1)) {
        report();
      }
      for (int i = 0; i < granted; i++) {
        explorer.playOut();
      }
      made += granted;
      playouts.addAndGet(granted);
    } while (!budget.isPastSoftTime(1));
    budget.stop(StopReason.TIME);
  }

  /** The most playouts that a thread may make. Fixed shares make a search repeatable. */
  private long shareOf(int thread) {
    long all = Math.min(fixedPlayouts, allowedByDepth());
    return all / settings.threads() + (thread < all % settings.threads() ? 1 : 0);
  }

  private long allowedByDepth() {
    if (budget.maxDepth() < Integer.MAX_VALUE) {
      return Effort.playoutsFor(budget.maxDepth());
    }
    return budget.isRationed() ? Long.MAX_VALUE : PLAYOUTS_WITH_NO_LIMIT;
  }

  private void report() {
    List<Line<M>> ranking = Ranking.of(root, trees, budget.asked().rankedMoves());
    if (ranking.get(0).visits() > 0) {
      depth = Effort.depthAfter(playouts.get());
      report.accept(new Answer<>(ranking.get(0).score(), ranking, depth, false, true));
    }
  }
}
