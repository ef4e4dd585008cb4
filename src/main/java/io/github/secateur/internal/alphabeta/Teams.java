package io.github.secateur.internal.alphabeta;

import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.run.Budget;
import java.util.ArrayList;
import java.util.List;

/** What a searcher keeps, lent to the teams of one search at a time. */
final class Teams {
  private final KeptTables tables;
  private final int threads;
  private final List<Team> working = new ArrayList<>(1);
  private int era;

  Teams(long tableBytes, int threads) {
    this.tables = new KeptTables(tableBytes, threads);
    this.threads = threads;
  }

  /** Runs a search that may {@link #enlist} teams, and ends their threads however it ends. */
  void during(Game<?> game, Runnable search) {
    era = tables.beginSearch(game.position().range());
    // Not try-with-resources, which fails if two threads throw one and the same exception.
    try {
      search.run();
    } finally {
      dismiss();
    }
  }

  /** A selective team has an era of its own, so it shares proofs and no other bounds. */
  Team enlist(Game<?> game, Budget budget, Mode mode) {
    BusyMoves busy = threads > 1 ? new BusyMoves() : null;
    Setup setup = new Setup(budget, mode, tables, mode == Mode.SELECTIVE ? ~era : era, busy);
    Team team = new Team(game, setup, threads);
    working.add(team);
    return team;
  }

  private void dismiss() {
    if (working.isEmpty()) {
      tables.endSearch();
      return;
    }
    try {
      working.remove(0).close();
    } finally {
      dismiss();
    }
  }

  void forget() {
    tables.forget();
  }
}
