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
  private @Nullable Answer<M> last;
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
  }

  void run() {
    boolean mustSolve = !budget.wantsEveryAnswer() && budget.maxDepth() > Limits.MAX_PLIES;
    try {
      if (mustSolve || budget.maxDepth() == 0 || !game.hasChoice()) {
        Deepening.run(solver(), game, budget, this::tell);
        return;
      }
      Team<Worker> team = new Team<>(game, setup, this::newWorker);
      try {
        team.lead.meter.onMilestone(() -> setup.tables().growSharedIfFull(budget::canSpare));
        deepen(new SelectiveRoot<>(game, team, proofs, ties));
      } finally {
        team.close();
      }
    } finally {
      if (solver != null) {
        solver.close();
      }
    }
  }

  private Worker newWorker(Game<?> own, int thread) {
    return own.newHot(
        SelectiveWorker.class, () -> new SelectiveWorker(own, setup, thread), own, setup, thread);
  }

  private void deepen(SelectiveRoot<M> root) {
    int ends = pliesToTheEnd();
    double patience = 1;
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
      if (depth >= budget.maxDepth() || mustStop(patience) || solvesWithShare(root, depth, ends)) {
        return;
      }
    }
    handOver(root, ends);
  }

  /** The most plies that the game says it can last, or {@link KnownBounds#UNKNOWN}. */
  private int pliesToTheEnd() {
    KnownBounds known = new KnownBounds(/* allowsChance= */ true); // No points are asked for.
    known.reset(0, 0);
    game.position().bounds(known);
    return known.ends;
  }

  /** Gives the solver what it is owed after this depth, and returns whether that was enough. */
  private boolean solvesWithShare(SelectiveRoot<M> root, int depth, int ends) {
    boolean isNearTheEnd = ends <= NEAR_THE_END * depth && ends <= budget.maxDepth();
    if (!isNearTheEnd && root.meter().nodes() < LONG_SEARCH_NODES) {
      return false;
    }
    long nodes = root.meter().nodes() / (isNearTheEnd ? SOLVER_SHARE_NEAR_THE_END : SOLVER_SHARE);
    while (solverMayGoOn(nodes)) {
      Answer<M> answer = solveNextDepth(root, isNearTheEnd ? ends : 0, nodes);
      if (answer != null && answer.solved()) {
        tell(answer);
        return true;
      }
    }
    return false;
  }

  /** Gives the solver all that is left, or as much as a known win or loss is worth. */
  private void handOver(SelectiveRoot<M> root, int ends) {
    // Deepening finds the shortest win soonest. To reach the end of the game, go straight there.
    boolean isDecided = last != null && last.score().isDecisive();
    int first = !isDecided && ends <= Math.min(budget.maxDepth(), Limits.MAX_PLIES) ? ends : 0;
    // A limit on depth does not bound the solver: what takes this search a second can take it days.
    long nodes =
        isDecided && budget.maxDepth() <= MOST_DEPTH
            ? Math.max(LONG_SEARCH_NODES, root.meter().nodes())
            : Long.MAX_VALUE;
    while (!mustStop(1) && solverMayGoOn(nodes)) {
      Answer<M> answer = solveNextDepth(root, first, nodes);
      if (answer != null
          && (answer.solved() || last == null || (!isDecided && answer.depth() > last.depth()))) {
        tell(answer);
        if (answer.solved()) {
          return;
        }
      }
    }
  }

  private boolean solverMayGoOn(long mostNodes) {
    return solverDepth < Math.min(budget.maxDepth(), Limits.MAX_PLIES)
        && solver().meter().nodes() < mostNodes;
  }

  /**
   * The solver's answer at its next depth, or at {@code leastDepth} if that is greater. Null if it
   * reaches {@code mostNodes} first: its table keeps what it has proved for the next try.
   */
  private @Nullable Answer<M> solveNextDepth(
      SelectiveRoot<M> root, int leastDepth, long mostNodes) {
    int depth = Math.max(solverDepth + 1, leastDepth);
    ties.prefer(root.order());
    root.meter().returnNodes();
    solver().meter().capNodes(mostNodes);
    try {
      Answer<M> answer = Deepening.answer(solver().toDepth(depth), depth, game);
      solverDepth = depth;
      return answer;
    } catch (NoEvaluationException e) {
      if (depth >= budget.maxDepth()) {
        throw e;
      }
      solverDepth = depth;
    } catch (Stopped stopped) {
      if (budget.stopReason() != null) {
        throw stopped;
      }
    } finally {
      solver().meter().returnNodes();
    }
    return null;
  }

  /** Made on first use, since most searches need none, and its threads need copies of the game. */
  private RootSearch<M> solver() {
    if (solver == null) {
      solver = new RootSearch<>(game, setup, ties);
    }
    return solver;
  }

  private boolean mustStop(double patience) {
    if (last != null && budget.isPastSoftTime(patience)) {
      budget.stop(StopReason.TIME);
    }
    return budget.isSpent();
  }

  private void tell(Answer<M> answer) {
    last = answer;
    if (game.hasChoice() && answer.score().seenBy(game.position().player()).isWin()) {
      proofs.keep(game, setup.tables(), answer.score().plies());
    }
    report.accept(answer);
  }
}
