package io.github.secateur.internal.selective;

import io.github.secateur.internal.alphabeta.RootSearch;
import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.game.GameAlgorithm;
import io.github.secateur.internal.negamax.Setup;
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
      Setup setup = new Setup(budget, tables, proofs.beginSearch(tables));
      new SelectiveRun<>(game, setup, proofs, report).run();
    } finally {
      tables.endSearch();
    }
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
