package io.github.secateur.internal.selective;

import io.github.secateur.Limits;
import io.github.secateur.NoEvaluationException;
import io.github.secateur.internal.alphabeta.RootSearch;
import io.github.secateur.internal.game.Deepening;
import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.game.TieOrder;
import io.github.secateur.internal.run.Answer;
import io.github.secateur.internal.run.Budget;
import io.github.secateur.internal.run.Meter;
import io.github.secateur.internal.run.Stopped;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The exact search that a selective one hands over to. Only it can say that a root is solved. It
 * works in slices, and its table keeps what each has proved for the next.
 */
final class Solver<M> {
  private final Game<M> game;
  private final Budget budget;
  private final Setup setup;
  private final TieOrder ties;
  private @Nullable RootSearch<M> search;
  private int nextDepth = 1;

  Solver(Game<M> game, Setup setup) {
    this.game = game;
    this.budget = setup.budget();
    this.setup = setup;
    this.ties = new TieOrder(budget);
  }

  /** Made on first use, since most searches need none, and its threads need copies of the game. */
  private RootSearch<M> search() {
    if (search == null) {
      search = new RootSearch<>(game, budget, setup.tables(), setup.wins(), ties);
    }
    return search;
  }

  void close() {
    if (search != null) {
      search.close();
    }
  }

  /** Does the whole search, just as {@code AlphaBeta} would. */
  void run(Consumer<Answer<M>> report) {
    Deepening.run(search(), game, budget, report);
  }

  long nodes() {
    return search == null ? 0 : search.meter().nodes();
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
    Meter meter = search().meter();
    ties.prefer(preference);
    meter.capNodes(nodes == Long.MAX_VALUE ? nodes : meter.nodes() + nodes);
    try {
      Answer<M> answer = Deepening.answer(search().toDepth(target), target, game);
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
