package io.github.secateur.internal.montecarlo;

import io.github.secateur.Limits;
import io.github.secateur.StopReason;
import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.montecarlo.MonteCarloSearch.Settings;
import io.github.secateur.internal.run.Answer;
import io.github.secateur.internal.run.Budget;
import io.github.secateur.internal.run.Crew;
import io.github.secateur.internal.run.SeededRandom;
import io.github.secateur.internal.run.Stopped;
import io.github.secateur.internal.table.Hashes;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;

/** One search: it hands out playouts to its threads, reports answers, and decides when to end. */
final class Search<M> {
  /** Where nothing else would end a search, it gives up after this many positions. */
  private static final long MOST_NODES_UNLIMITED = 100_000_000;

  /** It gives up far sooner if it was to find a proof, and has no room left for one. */
  private static final long MOST_NODES_WHEN_FULL = 100_000;

  /** After a proof, the ranking may take as many positions again, and these. */
  private static final long NODES_FOR_RANKING = 20_000;

  /** Most small games are over before threads would have started. */
  private static final int PLAYOUTS_BEFORE_HELP = 16;

  private static final int LONGEST_ROUND = 1024;
  private static final int LONGEST_SHARED_ROUND = 4;
  private static final int DEEPEST = 36; // More playouts would not fit in a long.

  private final Game<M> game;
  private final Budget budget;
  private final Settings settings;
  private final List<Tree> trees;
  private final long seed;
  private final Consumer<Answer<M>> report;
  private final Crew crew;
  private final Exchange exchange;
  private final Worker lead;

  /** The playouts so far, with those that are under way. */
  private volatile long playouts;

  /** The helper that has proved the root and ended, or 0. */
  private volatile int prover;

  Search(
      Game<M> game,
      Budget budget,
      Settings settings,
      List<Tree> trees,
      long seed,
      Consumer<Answer<M>> report) {
    this.game = game;
    this.budget = budget;
    this.settings = settings;
    this.trees = trees;
    this.seed = seed;
    this.report = report;
    this.crew = new Crew(budget);
    this.exchange = new Exchange(settings.threads());
    this.lead = newWorker(game, 0);
  }

  private Worker newWorker(Game<M> own, int thread) {
    return new Worker(
        Walk.of(own, budget.newMeter(), settings.rule()),
        trees.get(thread),
        budget,
        settings,
        new SeededRandom(Hashes.derive(seed, thread)));
  }

  void run() {
    try {
      lead.plantRoot();
      lead.findSafeMove();
      lead();
    } catch (Stopped spent) {
      // What has been found so far is the answer.
    } finally {
      lead.walk.backUpTo(0);
      crew.dismiss();
    }
    if (!lead.tree.hasRoot()) {
      return;
    }
    exchange.trade(0, lead);
    if (prover > 0 && !lead.isProved()) {
      Collections.swap(trees, 0, prover);
    }
    report();
  }

  private void lead() {
    boolean hasHelp = false;
    int reported = 0;
    while (!lead.isProved() && prover == 0) {
      long due = playoutsFor(reported + 1) - playouts;
      if (due <= 0 && !isDeepEnough()) {
        reported = depth();
        if (budget.wantsEveryAnswer()) {
          report();
        }
        continue;
      }
      if (!playRound(0, lead, due)) {
        crew.await();
        throw outOfPlayouts();
      }
      checkLimits(lead);
      if (!hasHelp && playouts >= PLAYOUTS_BEFORE_HELP) {
        hasHelp = true;
        startHelpers();
      }
    }
    if (lead.isProved()) {
      crew.dismiss();
      completeRanking(lead);
    }
  }

  private void startHelpers() {
    for (int i = 1; i < settings.threads(); i++) {
      Game<M> copy = game.copy();
      int thread = i;
      crew.start(() -> help(thread, newWorker(copy, thread)));
    }
  }

  private void help(int thread, Worker helper) {
    helper.walk.meter.onCheck(crew::stopIfDismissed);
    try {
      helper.plantRoot();
      while (!helper.isProved()) {
        if (!playRound(thread, helper, Long.MAX_VALUE)) {
          return;
        }
      }
      try {
        completeRanking(helper);
      } finally {
        prover = thread;
      }
    } finally {
      helper.walk.meter.returnNodes();
    }
  }

  /**
   * Makes a round of at most {@code most} playouts. Rounds start short, and lengthen as the search
   * goes on. Returns false if the limits allow no playout.
   */
  private boolean playRound(int thread, Worker worker, long most) {
    int longest = settings.threads() == 1 ? LONGEST_ROUND : LONGEST_SHARED_ROUND;
    int granted = takePlayouts(Math.min(most, Math.min(longest, 1 + playouts / 16)));
    try {
      for (int left = granted; left > 0 && !worker.isProved(); left--) {
        worker.iterate(Worker.ANY_MOVE);
      }
    } finally {
      exchange.trade(thread, worker);
    }
    return granted > 0;
  }

  /** Once the root is proved, spends a little on the open moves that could change the ranking. */
  private void completeRanking(Worker worker) {
    long lastNode = 2 * worker.walk.meter.nodes() + NODES_FOR_RANKING;
    while (worker.walk.meter.nodes() < lastNode && !worker.tree.isFull()) {
      int move = new Ranking(worker.tree, budget, settings).openMove();
      if (move < 0) {
        return;
      }
      if (takePlayouts(1) == 0) {
        throw outOfPlayouts();
      }
      worker.iterate(move);
      checkLimits(worker);
    }
  }

  private synchronized int takePlayouts(long wanted) {
    long left = playoutsFor(budget.maxDepth()) - playouts;
    int granted = budget.takePlayouts((int) Math.max(0, Math.min(wanted, left)));
    playouts = playouts + granted;
    return granted;
  }

  private void checkLimits(Worker worker) {
    if (budget.isPastSoftTime(1)) {
      throw stop(StopReason.TIME);
    }
    boolean cannotProve = worker.tree.isFull() && budget.maxDepth() > Limits.MAX_PLIES;
    long mostNodes = cannotProve ? MOST_NODES_WHEN_FULL : MOST_NODES_UNLIMITED;
    if (worker.walk.meter.nodes() > mostNodes && !budget.mayBeCutShort()) {
      throw stop(StopReason.NODES);
    }
  }

  private Stopped outOfPlayouts() {
    return stop(isDeepEnough() ? StopReason.DEPTH : StopReason.NODES);
  }

  private Stopped stop(StopReason reason) {
    budget.stop(reason);
    return new Stopped();
  }

  private void report() {
    report.accept(new Ranking(trees.get(0), budget, settings).answer(game, lead.walk, depth()));
  }

  /** The meaning of a depth: 30 playouts for depth 1, and three times as many for each one more. */
  private static long playoutsFor(int depth) {
    long playouts = 10;
    for (int i = 0; i < Math.min(depth, DEEPEST); i++) {
      playouts *= 3;
    }
    return playouts;
  }

  private boolean isDeepEnough() {
    return playouts >= playoutsFor(budget.maxDepth());
  }

  /** The depth that the playouts so far complete, but at least 1. */
  private int depth() {
    int depth = 1;
    while (depth < DEEPEST && playoutsFor(depth + 1) <= playouts) {
      depth++;
    }
    return depth;
  }
}
