package io.github.secateur.internal.montecarlo;

import io.github.secateur.Limits;
import io.github.secateur.StopReason;
import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.run.Answer;
import io.github.secateur.internal.run.Budget;
import io.github.secateur.internal.run.Crew;
import io.github.secateur.internal.run.Effort;
import io.github.secateur.internal.run.Stopped;
import io.github.secateur.internal.table.Hashes;
import java.util.List;
import java.util.function.Consumer;

/**
 * One search: it hands out playouts to its threads, reports answers, and decides when to end. The
 * answers come from the tree of the calling thread, which leads.
 */
final class Search<M> {
  /** Where nothing else would end a search, it gives up after this many positions. */
  private static final long MOST_NODES_UNLIMITED = 100_000_000;

  /** It gives up far sooner if it was to find a proof, and has no room left for one. */
  private static final long MOST_NODES_WHEN_FULL = 100_000;

  /** After a proof, the ranking may take as many positions again, and these. */
  private static final long NODES_FOR_RANKING = 20_000;

  /** Most small games are over before threads would have started. */
  private static final int ROUNDS_BEFORE_HELP = 16;

  // The playouts between two looks at the limits. Threads also trade theirs after each round.
  private static final int LONGEST_ROUND = 256;
  private static final int LONGEST_SHARED_ROUND = 4;

  private final Game<M> game;
  private final Budget budget;
  private final Settings settings;
  private final List<Tree> trees;
  private final long seed;
  private final Crew crew;
  private final Exchange exchange;
  private final Worker lead;

  /** The playouts so far, with those that are under way. */
  private volatile long playouts;

  Search(Game<M> game, Budget budget, Settings settings, List<Tree> trees, long seed) {
    this.game = game;
    this.budget = budget;
    this.settings = settings;
    this.trees = trees;
    this.seed = seed;
    this.crew = new Crew(budget);
    this.exchange = new Exchange(settings.threads());
    this.lead = newWorker(game, 0);
  }

  private Worker newWorker(Game<M> own, int thread) {
    return new Worker(own, trees.get(thread), budget, settings, Hashes.derive(seed, thread));
  }

  void run(Consumer<Answer<M>> report) {
    try {
      lead.plantRoot();
      searchForProof(report);
      crew.dismiss();
      completeRanking();
    } catch (Stopped spent) {
      // What has been found so far is the answer.
    } finally {
      lead.walk.retreatTo(0);
      crew.dismiss();
    }
    if (lead.tree.isConfirmed(Tree.ROOT)) { // Otherwise it was stopped before it had a root.
      exchange.trade(0, lead);
      report.accept(answer());
    }
  }

  private void searchForProof(Consumer<Answer<M>> report) {
    long nextDepthAt = Effort.playoutsFor(1);
    for (long round = 0; !lead.isProved(); round++) {
      if (round == ROUNDS_BEFORE_HELP) {
        startHelpers();
      }
      if (playouts >= nextDepthAt && !isDeepEnough()) {
        nextDepthAt = Effort.playoutsFor(Effort.depthAfter(playouts) + 1);
        if (budget.wantsEveryAnswer()) {
          report.accept(answer());
        }
      }
      leadRound(Tree.NONE, Math.max(1, nextDepthAt - playouts));
    }
  }

  /** Once the root is proved, spends a little on the open moves that could change the ranking. */
  private void completeRanking() {
    long lastNode = 2 * lead.walk.meter.nodes() + NODES_FOR_RANKING;
    while (lead.walk.meter.nodes() < lastNode && !lead.tree.isFull()) {
      int move = new Ranking(lead.walk, budget, settings).openMove();
      if (move == Tree.NONE) {
        return;
      }
      leadRound(move, 1);
    }
  }

  private void startHelpers() {
    for (int i = 1; i < settings.threads(); i++) {
      Game<M> copy = game.copy();
      int thread = i;
      crew.start(() -> help(thread, newWorker(copy, thread)));
    }
  }

  /** A helper that proves the root just ends. Its playouts have shown the lead the way. */
  private void help(int thread, Worker helper) {
    helper.walk.meter.onCheck(crew::stopIfDismissed);
    try {
      helper.plantRoot();
      boolean mayGoOn = true;
      while (mayGoOn && !helper.isProved()) {
        mayGoOn = playRound(thread, helper, Tree.NONE, Long.MAX_VALUE);
      }
    } finally {
      helper.walk.meter.returnNodes();
    }
  }

  /** Plays a round on the lead's tree, and ends the search if it has reached a limit. */
  private void leadRound(int move, long most) {
    if (!playRound(0, lead, move, most)) {
      crew.await();
      throw stop(isDeepEnough() ? StopReason.DEPTH : StopReason.NODES);
    }
    if (budget.isPastSoftTime(1)) {
      throw stop(StopReason.TIME);
    }
    boolean cannotProve = lead.tree.isFull() && budget.maxDepth() > Limits.MAX_PLIES;
    long mostNodes = cannotProve ? MOST_NODES_WHEN_FULL : MOST_NODES_UNLIMITED;
    if (lead.walk.meter.nodes() > mostNodes && !budget.mayBeCutShort()) {
      throw stop(StopReason.NODES);
    }
  }

  /**
   * Makes at most these playouts, and trades them. Rounds start short, and lengthen as the search
   * goes on. Returns false if the limits allow no playout.
   */
  private boolean playRound(int thread, Worker worker, int move, long most) {
    int longest = settings.threads() == 1 ? LONGEST_ROUND : LONGEST_SHARED_ROUND;
    int granted = takePlayouts(Math.min(most, Math.min(longest, 1 + playouts / 16)));
    try {
      for (int i = 0; i < granted && (move != Tree.NONE || !worker.isProved()); i++) {
        worker.iterate(move);
      }
    } finally {
      exchange.trade(thread, worker);
    }
    return granted > 0;
  }

  private synchronized int takePlayouts(long wanted) {
    long left = Effort.playoutsFor(budget.maxDepth()) - playouts;
    int granted = budget.takePlayouts((int) Math.max(0, Math.min(wanted, left)));
    playouts = playouts + granted;
    return granted;
  }

  private boolean isDeepEnough() {
    return playouts >= Effort.playoutsFor(budget.maxDepth());
  }

  private Stopped stop(StopReason reason) {
    budget.stop(reason);
    return new Stopped();
  }

  private Answer<M> answer() {
    return new Ranking(lead.walk, budget, settings).answer(game, Effort.depthAfter(playouts));
  }
}
