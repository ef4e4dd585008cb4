package io.github.secateur.internal.selective;

import io.github.secateur.Limits;
import io.github.secateur.NoEvaluationException;
import io.github.secateur.StopReason;
import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.game.KnownBounds;
import io.github.secateur.internal.run.Answer;
import io.github.secateur.internal.run.Budget;
import io.github.secateur.internal.run.Meter;
import io.github.secateur.internal.run.Stopped;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One selective search: it deepens, and gives the exact {@link Solver} its share of the work. */
final class SelectiveRun<M> {
  // Far enough below the longest line to leave room for extensions, chance and quiescence.
  static final int MOST_DEPTH = 100;

  /** In a long search the solver gets this small a share, so that it finds what pruning hides. */
  private static final int SOLVER_SHARE = 16;

  private static final int SOLVER_SHARE_NEAR_THE_END = 6;
  private static final int LONG_SEARCH_NODES = 200_000;

  /** The end is near if it is within so many times the depth: games give loose bounds on it. */
  private static final int NEAR_THE_END = 3;

  private final Budget budget;
  private final Consumer<Answer<M>> report;
  private final Meter meter;
  private final SelectiveRoot<M> root;
  private final Solver<M> solver;
  private final int ends;
  private @Nullable Answer<M> last;

  SelectiveRun(
      Game<M> game,
      Budget budget,
      SelectiveRoot<M> root,
      Solver<M> solver,
      Consumer<Answer<M>> report) {
    this.budget = budget;
    this.report = report;
    this.meter = root.lead.meter;
    this.root = root;
    this.solver = solver;
    KnownBounds known = new KnownBounds(root.lead.guard.allowsChance());
    known.reset(0, 0);
    game.position().bounds(known);
    this.ends = known.ends;
  }

  void run() {
    double patience = 1;
    for (int depth = 1; depth <= Math.min(MOST_DEPTH, budget.maxDepth()); depth++) {
      if (!search(depth)) {
        continue;
      }
      patience = 1 + (patience - 1) / 2 + (depth > 4 && root.hasChangedMind() ? 1 : 0);
      if (root.isSettled() || depth >= ends) {
        break;
      }
      if (depth >= budget.maxDepth() || mustStop(patience) || solves(depth)) {
        return;
      }
    }
    handOver();
  }

  /** Searches and reports one depth. Returns false if it cannot be evaluated. */
  private boolean search(int depth) {
    try {
      root.search(depth);
    } catch (Stopped stopped) {
      Answer<M> unfinished = root.unfinishedAnswer(last);
      if (unfinished != null) {
        report.accept(unfinished);
      }
      throw stopped;
    } catch (NoEvaluationException e) {
      return false; // If this was the last depth, the solver tries it and throws.
    }
    tell(root.answer());
    return true;
  }

  /** Gives the solver what it is owed after this depth, and returns whether that was enough. */
  private boolean solves(int depth) {
    boolean isNearTheEnd = ends <= NEAR_THE_END * depth && ends <= budget.maxDepth();
    if (!isNearTheEnd && meter.nodes() < LONG_SEARCH_NODES) {
      return false;
    }
    long allowed = meter.nodes() / (isNearTheEnd ? SOLVER_SHARE_NEAR_THE_END : SOLVER_SHARE);
    meter.returnNodes();
    while (solver.nodes() < allowed && !solver.isExhausted()) {
      Answer<M> answer =
          solver.attempt(isNearTheEnd ? ends : 0, allowed - solver.nodes(), root.preference());
      if (answer == null) {
        break;
      }
      if (answer.solved()) {
        tell(answer);
        return true;
      }
    }
    return false;
  }

  /** Gives the solver all that is left, or as much as a known win or loss is worth. */
  private void handOver() {
    meter.returnNodes();
    // Deepening finds the shortest win soonest. To reach the end of the game, go straight there.
    boolean isDecided = last != null && last.score().isDecisive();
    int first = !isDecided && ends <= Math.min(budget.maxDepth(), Limits.MAX_PLIES) ? ends : 0;
    while (!solver.isExhausted() && !mustStop(1)) {
      long nodes = isDecided ? nodesToShorten() : Long.MAX_VALUE;
      if (nodes <= 0) {
        return;
      }
      Answer<M> answer = solver.attempt(first, nodes, root.preference());
      if (answer != null
          && (answer.solved() || last == null || (!isDecided && answer.depth() > last.depth()))) {
        tell(answer);
        if (answer.solved()) {
          return;
        }
      }
    }
  }

  /**
   * What the solver may still spend on showing that a win or a loss comes no sooner. A limit on
   * depth does not bound that: a depth that takes this search a second can take an exact one days.
   */
  private long nodesToShorten() {
    return budget.maxDepth() <= MOST_DEPTH
        ? Math.max(LONG_SEARCH_NODES, meter.nodes()) - solver.nodes()
        : Long.MAX_VALUE;
  }

  private boolean mustStop(double patience) {
    if (last != null && budget.isPastSoftTime(patience)) {
      budget.stop(StopReason.TIME);
    }
    return budget.isSpent();
  }

  private void tell(Answer<M> answer) {
    last = answer;
    report.accept(answer);
  }
}
