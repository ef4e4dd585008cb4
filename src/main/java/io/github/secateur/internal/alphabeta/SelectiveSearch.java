package io.github.secateur.internal.alphabeta;

import io.github.secateur.Limits;
import io.github.secateur.internal.game.Deepening;
import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.game.GameAlgorithm;
import io.github.secateur.internal.game.TieOrder;
import io.github.secateur.internal.run.Answer;
import io.github.secateur.internal.run.Budget;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The algorithm behind {@code Selective}: its settings, and what outlives a search. */
public final class SelectiveSearch<M> implements GameAlgorithm<M> {
  private final Teams teams;

  /** Takes the settings of {@code Selective.Builder}. */
  public SelectiveSearch(long tableBytes, int threads) {
    this.teams = new Teams(tableBytes, threads);
  }

  @Override
  public void run(Game<M> game, Budget budget, Consumer<Answer<M>> report) {
    teams.during(game, () -> search(game, budget, report));
  }

  private void search(Game<M> game, Budget budget, Consumer<Answer<M>> report) {
    Supplier<Team> exact = () -> teams.enlist(game, budget, Mode.CACHED);
    boolean mustSolve = !budget.wantsEveryAnswer() && budget.maxDepth() > Limits.MAX_PLIES;
    if (mustSolve || budget.maxDepth() == 0 || !game.hasChoice()) {
      RootSearch<M> search = new RootSearch<>(game, exact.get(), new TieOrder(budget), null);
      Deepening.run(search, game, budget, report);
    } else {
      new SelectiveRun<>(game, teams.enlist(game, budget, Mode.SELECTIVE), exact, report).run();
    }
  }

  @Override
  public void load(Game<M> game) {
    Kernels.classFor(game, Mode.SELECTIVE);
    Kernels.classFor(game, Mode.CACHED);
  }

  @Override
  public void forget() {
    teams.forget();
  }
}
