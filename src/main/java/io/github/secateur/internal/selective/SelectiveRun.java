package io.github.secateur.internal.selective;

import io.github.secateur.Limits;
import io.github.secateur.NoEvaluationException;
import io.github.secateur.StopReason;
import io.github.secateur.internal.alphabeta.RootSearch;
import io.github.secateur.internal.game.Deepening;
import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.game.KnownBounds;
import io.github.secateur.internal.game.TieOrder;
import io.github.secateur.internal.negamax.Setup;
import io.github.secateur.internal.negamax.Team;
import io.github.secateur.internal.negamax.Worker;
import io.github.secateur.internal.run.Answer;
import io.github.secateur.internal.run.Budget;
import io.github.secateur.internal.run.Meter;
import io.github.secateur.internal.run.Stopped;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One search. It deepens a {@link SelectiveRoot}, and gives a share of the nodes to an exact
 * search, the <em>solver</em>. Only the solver can say that a root is solved.
 */
final class SelectiveRun<M> {
  // Far enough below the longest line to leave room for extensions, chance and quiescence.
  static final int MOST_DEPTH = 100;

  /** In a long search the solver gets this small a share, so that it finds what pruning hides. */
  private static final int SOLVER_SHARE = 16;

  private static final int SOLVER_SHARE_NEAR_THE_END = 6;
  private static final int LONG_SEARCH_NODES = 200_000;

  /** The end is near if it is within so many times the depth: games give loose bounds on it. */
  private static final int NEAR_THE_END = 3;

  private final Game<M> game;
  private final Setup setup;
  private final Budget budget;
  private final Proofs proofs;
  private final Consumer<Answer<M>> report;
  private final TieOrder ties;
  private final Team<Worker> team;
  private @Nullable Answer<M> last;

  /** By how much to stretch the soft time, while the best move keeps changing. */
  private double patience = 1;

  /** Made on first use, since most searches need none, and its threads need copies of the game. */
  private @Nullable RootSearch<M> solver;

  /** The solver has been through every depth up to this one. */
  private int solverDepth;

  SelectiveRun(Game<M> game, Setup setup, Proofs proofs, Consumer<Answer<M>> report) {
    this.game = game;
    this.setup = setup;
    this.budget = setup.budget();
    this.proofs = proofs;
    this.report = report;
    this.ties = new TieOrder(budget);
    this.team = new Team<>(game, setup, this::newWorker);
    team.lead.meter.onMilestone(() -> setup.tables().growSharedIfFull(budget::canSpare));
  }

  private Worker newWorker(Game<?> own, int thread) {
    return own.newHot(
        SelectiveWorker.class, () -> new SelectiveWorker(own, setup, thread), own, setup, thread);
  }

  /** Searches, and then waits for all helper threads. */
  void run() {
    boolean mustSolve = !budget.wantsEveryAnswer() && budget.maxDepth() > Limits.MAX_PLIES;
    try {
      if (mustSolve || budget.maxDepth() == 0 || !game.hasChoice()) {
        Deepening.run(solver(), game, budget, this::tell);
      } else {
        deepen(new SelectiveRoot<>(game, team, proofs, ties));
      }
    } finally {
      try {
        team.close();
      } finally {
        if (solver != null) {
          solver.close();
        }
      }
    }
  }

  private void deepen(SelectiveRoot<M> root) {
    int ends = pliesToTheEnd();
    for (int depth = 1; depth <= Math.min(MOST_DEPTH, budget.maxDepth()); depth++) {
      try {
        root.search(depth);
      } catch (Stopped stopped) {
        root.unfinishedAnswer(last).ifPresent(this::tell);
        throw stopped;
      } catch (NoEvaluationException e) {
        continue; // If this was the last depth, the solver tries it and throws.
      }
      tell(root.answer());
      if (root.isSettled() || depth >= ends) {
        break;
      }
      patience = 1 + (patience - 1) / 2 + (depth > 4 && root.hasChangedMind() ? 1 : 0);
      if (depth >= budget.maxDepth() || mustStop() || solvesWithShare(root, depth, ends)) {
        return;
      }
    }
    handOver(root, ends);
  }

  /** The most plies that the game says it can last, or {@link KnownBounds#UNKNOWN}. */
  private int pliesToTheEnd() {
    KnownBounds known = new KnownBounds(team.lead.guard.allowsChance());
    known.reset(0, 0);
    game.position().bounds(known);
    return known.ends;
  }

  /** Gives the solver what it is owed after this depth, and returns whether that was enough. */
  private boolean solvesWithShare(SelectiveRoot<M> root, int depth, int ends) {
    long nodes = team.lead.meter.nodes();
    if (ends <= NEAR_THE_END * depth && ends <= budget.maxDepth()) {
      return solves(root, ends, nodes / SOLVER_SHARE_NEAR_THE_END, /* tellsUnsolved= */ false);
    }
    return nodes >= LONG_SEARCH_NODES
        && solves(root, 1, nodes / SOLVER_SHARE, /* tellsUnsolved= */ false);
  }

  /** Gives the solver all that is left, or as much as a known win or loss is worth. */
  private void handOver(SelectiveRoot<M> root, int ends) {
    patience = 1;
    if (last == null || !last.score().isDecisive()) {
      boolean reachesTheEnd = ends <= Math.min(budget.maxDepth(), Limits.MAX_PLIES);
      solves(root, reachesTheEnd ? ends : 1, Long.MAX_VALUE, /* tellsUnsolved= */ true);
    } else {
      // Deepening finds the shortest win soonest. A limit on depth is no bound on that work: a
      // depth that takes this search a second can take an exact one days.
      long spent = Math.max(LONG_SEARCH_NODES, team.lead.meter.nodes());
      long nodes = budget.maxDepth() <= MOST_DEPTH ? spent : Long.MAX_VALUE;
      solves(root, 1, nodes, /* tellsUnsolved= */ false);
    }
  }

  /**
   * Lets the solver deepen, from {@code firstDepth} or from where it left off, until it has spent
   * {@code mostNodes} in all. Its table keeps what it has proved for the next time.
   */
  private boolean solves(
      SelectiveRoot<M> root, int firstDepth, long mostNodes, boolean tellsUnsolved) {
    Meter meter = solver().meter();
    ties.prefer(root.order());
    team.lead.meter.returnNodes();
    while (solverDepth < Math.min(budget.maxDepth(), Limits.MAX_PLIES)
        && meter.nodes() < mostNodes
        && !mustStop()) {
      int depth = Math.max(solverDepth + 1, firstDepth);
      meter.capNodes(mostNodes);
      try {
        Answer<M> answer = Deepening.answer(solver().toDepth(depth), depth, game);
        if (answer.solved() || (tellsUnsolved && (last == null || depth > last.depth()))) {
          tell(answer);
        }
        if (answer.solved()) {
          return true;
        }
      } catch (NoEvaluationException e) {
        if (depth >= budget.maxDepth()) {
          throw e;
        }
      } catch (Stopped stopped) {
        if (budget.stopReason() != null) {
          throw stopped;
        }
        return false;
      } finally {
        meter.returnNodes();
      }
      solverDepth = depth;
    }
    return false;
  }

  private RootSearch<M> solver() {
    if (solver == null) {
      solver = new RootSearch<>(game, setup, ties);
    }
    return solver;
  }

  private boolean mustStop() {
    if (last != null && budget.isPastSoftTime(patience)) {
      budget.stop(StopReason.TIME);
    }
    return budget.isSpent();
  }

  private void tell(Answer<M> answer) {
    last = answer;
    if (game.hasChoice() && answer.score().seenBy(game.position().player()).isWin()) {
      proofs.keep(team.lead, answer.score().plies());
    }
    report.accept(answer);
  }
}
