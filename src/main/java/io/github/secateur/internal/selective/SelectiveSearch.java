package io.github.secateur.internal.selective;

import io.github.secateur.Limits;
import io.github.secateur.internal.alphabeta.RootSearch;
import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.game.GameAlgorithm;
import io.github.secateur.internal.negamax.Team;
import io.github.secateur.internal.negamax.Worker;
import io.github.secateur.internal.run.Answer;
import io.github.secateur.internal.run.Budget;
import io.github.secateur.internal.table.Tables;
import java.util.function.Consumer;

/** The algorithm behind {@code Selective}: its settings, and what outlives a search. */
public final class SelectiveSearch<M> implements GameAlgorithm<M> {
  private final Tables tables;
  private Proofs proofs = new Proofs();

  /** Takes the settings of {@code Selective.Builder}. */
  public SelectiveSearch(long tableBytes, int threads) {
    this.tables = new Tables(tableBytes, threads);
  }

  @Override
  public void run(Game<M> game, Budget budget, Consumer<Answer<M>> report) {
    tables.beginSearch(game.position().range());
    try {
      Setup setup = new Setup(budget, tables);
      setup.wins().beginSearch();
      search(game, setup, answer -> announce(game, setup, answer, report));
    } finally {
      tables.endSearch();
    }
  }

  private void announce(Game<M> game, Setup setup, Answer<M> answer, Consumer<Answer<M>> report) {
    if (answer.score().isDecisive()
        && game.hasChoice()
        && answer.score().seenBy(game.position().player()).isWin()) {
      proofs.keep(game, setup, answer.score().plies());
    }
    report.accept(answer);
  }

  private void search(Game<M> game, Setup setup, Consumer<Answer<M>> report) {
    Budget budget = setup.budget();
    Solver<M> solver = new Solver<>(game, setup);
    try {
      boolean mustSolve = !budget.wantsEveryAnswer() && budget.maxDepth() > Limits.MAX_PLIES;
      if (mustSolve || budget.maxDepth() == 0 || !game.hasChoice()) {
        solver.run(report);
        return;
      }
      Team<Worker> team =
          new Team<>(
              game, budget, tables.threads(), (own, thread) -> newWorker(own, setup, thread));
      try {
        SelectiveRoot<M> root = new SelectiveRoot<>(game, team, setup, proofs);
        new SelectiveRun<>(game, budget, root, solver, report).run();
      } finally {
        team.close();
      }
    } finally {
      solver.close();
    }
  }

  private static Worker newWorker(Game<?> game, Setup setup, int thread) {
    return game.newHot(
        SelectiveWorker.class, () -> new SelectiveWorker(game, setup, thread), game, setup, thread);
  }

  @Override
  public void load(Game<M> game) {
    game.load(SelectiveWorker.class);
    RootSearch.load(game);
  }

  @Override
  public void forget() {
    tables.forget();
    proofs = new Proofs();
  }
}
