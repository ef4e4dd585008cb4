package io.github.secateur.internal.alphabeta;

import io.github.secateur.GameState;
import io.github.secateur.SearchObserver;
import io.github.secateur.internal.game.Deepening;
import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.game.GameAlgorithm;
import io.github.secateur.internal.game.TieOrder;
import io.github.secateur.internal.negamax.Setup;
import io.github.secateur.internal.run.Answer;
import io.github.secateur.internal.run.Budget;
import io.github.secateur.internal.table.Tables;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The algorithm behind {@code AlphaBeta}: its settings, and the tables that outlive a search. */
public final class ExactSearch<M> implements GameAlgorithm<M> {
  private final Tables tables;
  private final boolean textbook;
  private final @Nullable SearchObserver<M> observer;

  /** Takes the settings of {@code AlphaBeta.Builder}. */
  public ExactSearch(
      long tableBytes, int threads, boolean textbook, @Nullable SearchObserver<M> observer) {
    this.tables = new Tables(tableBytes, threads);
    this.textbook = textbook;
    this.observer = observer;
  }

  @Override
  public void run(Game<M> game, Budget budget, Consumer<Answer<M>> report) {
    tables.beginSearch(game.position().range());
    try {
      Setup setup = new Setup(budget, tables, null);
      ObserverFeed<M> feed = observer == null ? null : new ObserverFeed<>(observer, game);
      RootSearch<M> search =
          new RootSearch<>(game, setup, modeFor(game, budget), new TieOrder(budget), feed);
      try {
        Deepening.run(search, game, budget, report);
      } finally {
        search.close();
      }
    } finally {
      tables.endSearch();
    }
  }

  private Mode modeFor(Game<M> game, Budget budget) {
    if (textbook) {
      return Mode.TEXTBOOK;
    }
    boolean meetsPositionsAgain =
        game.position().key() != GameState.NO_KEY
            || budget.wantsEveryAnswer()
            || tables.threads() > 1;
    return meetsPositionsAgain ? Mode.CACHED : Mode.SINGLE_PASS;
  }

  @Override
  public void load(Game<M> game) {
    RootSearch.load(game);
  }

  /** The textbook setting and an observer count on there being no leaves but the search's. */
  @Override
  public boolean wantsFirstLook() {
    return !textbook && observer == null;
  }

  @Override
  public void forget() {
    tables.forget();
  }
}
