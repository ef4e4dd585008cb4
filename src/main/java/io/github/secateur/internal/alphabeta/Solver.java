package io.github.secateur.internal.alphabeta;

import io.github.secateur.Limits;
import io.github.secateur.NoEvaluationException;
import io.github.secateur.internal.game.Deepening;
import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.game.TieOrder;
import io.github.secateur.internal.run.Answer;
import io.github.secateur.internal.run.Budget;
import io.github.secateur.internal.run.Meter;
import io.github.secateur.internal.run.Stopped;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The exact search that a selective one hands over to. Only it can say that a root is solved. It
 * works in slices, and its table keeps what each has proved for the next.
 */
final class Solver<M> {
  private final Game<M> game;
  private final Budget budget;
  private final Team team;
  private final TieOrder ties;
  private final RootSearch<M> search;
  private int nextDepth = 1;

  Solver(Game<M> game, Team team) {
    this.game = game;
    this.budget = team.lead.setup.budget();
    this.team = team;
    this.ties = new TieOrder(budget);
    this.search = new RootSearch<>(game, team, ties, null);
  }

  long nodes() {
    return team.lead.meter.nodes();
  }

  /** Whether it has been through every depth that it may search. */
  boolean isExhausted() {
    return nextDepth > Math.min(Deepening.lastDepth(budget), Limits.MAX_PLIES);
  }

  /**
   * Searches to the next depth, or to {@code depth} if that is greater. Returns null if that takes
   * more than {@code nodes}. Of equal moves it takes the first in {@code preference}.
   */
  @Nullable Answer<M> attempt(int depth, long nodes, List<Integer> preference) {
    int target = Math.max(nextDepth, depth);
    Meter meter = team.lead.meter;
    ties.prefer(preference);
    meter.capNodes(nodes == Long.MAX_VALUE ? nodes : meter.nodes() + nodes);
    try {
      Answer<M> answer = Deepening.answer(search.toDepth(target), target, game);
      nextDepth = target + 1;
      return answer;
    } catch (NoEvaluationException skipped) {
      if (target >= Deepening.lastDepth(budget)) {
        throw skipped;
      }
      nextDepth = target + 1;
      return null;
    } catch (Stopped stopped) {
      if (budget.stopReason() != null) {
        throw stopped;
      }
      return null;
    } finally {
      meter.returnNodes();
    }
  }
}
