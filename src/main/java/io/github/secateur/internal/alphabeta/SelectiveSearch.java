package io.github.secateur.internal.alphabeta;

import io.github.secateur.Limits;
import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.run.Algorithm;
import io.github.secateur.internal.run.Answer;
import io.github.secateur.internal.run.Budget;
import io.github.secateur.internal.run.Deepening;
import io.github.secateur.internal.run.TieOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The algorithm behind {@code Selective}: its settings, and what outlives a search. */
public final class SelectiveSearch<M> implements Algorithm<M> {
  private final KeptTables tables;
  private final int threads;

  /** Takes the settings of {@code Selective.Builder}. */
  public SelectiveSearch(long tableBytes, int threads) {
    this.tables = new KeptTables(tableBytes, threads);
    this.threads = threads;
  }

  @Override
  public void run(Game<M> game, Budget budget, Consumer<Answer<M>> report) {
    int era = tables.beginSearch(game.position().range());
    List<Team> teams = new ArrayList<>(2);
    // Each has an era of its own, so the two searches share their proofs and no other bounds.
    Supplier<Team> selective = () -> enlist(teams, game, budget, Mode.SELECTIVE, era);
    Supplier<Team> exact = () -> enlist(teams, game, budget, Mode.CACHED, ~era);
    try {
      boolean mustSolve = !budget.wantsEveryAnswer() && budget.maxDepth() > Limits.MAX_PLIES;
      if (mustSolve || budget.maxDepth() == 0 || !game.hasChoice()) {
        RootSearch<M> search = new RootSearch<>(game, exact.get(), new TieOrder(budget), null);
        Deepening.run(search, game, budget, report);
      } else {
        new SelectiveRun<>(game, selective.get(), exact, report).run();
      }
    } finally {
      try {
        close(teams);
      } finally {
        tables.endSearch();
      }
    }
  }

  private Team enlist(List<Team> teams, Game<M> game, Budget budget, Mode mode, int era) {
    Setup setup = new Setup(budget, mode, tables, era, threads > 1 ? new BusyMoves() : null);
    Team team = new Team(game, setup, threads);
    teams.add(team);
    return team;
  }

  private static void close(List<Team> teams) {
    if (!teams.isEmpty()) {
      try {
        teams.get(0).close();
      } finally {
        close(teams.subList(1, teams.size()));
      }
    }
  }

  @Override
  public void load(Game<M> game) {
    Kernels.classFor(game, Mode.SELECTIVE);
    Kernels.classFor(game, Mode.CACHED);
  }

  @Override
  public void forget() {
    tables.forget();
  }
}
