package io.github.secateur.internal.alphabeta;

import io.github.secateur.GameTree;
import io.github.secateur.Limits;
import io.github.secateur.internal.game.Door;
import io.github.secateur.internal.game.GameAlgorithm;
import io.github.secateur.internal.game.GameKind;
import io.github.secateur.internal.negamax.Setup;
import io.github.secateur.internal.run.Budget;
import io.github.secateur.internal.table.Tables;
import java.util.ArrayList;
import java.util.List;

/** Makes what the parts of a search need in order to be tried one by one, on a stopped clock. */
final class Setups {
  private Setups() {}

  /** For up to two threads, with small tables of their own. */
  static Setup of() {
    return of(new Tables(1 << 16, 2));
  }

  static Setup of(Tables tables) {
    return new Setup(budget(Limits.none()), tables, null);
  }

  /** Only an engine makes budgets, so this takes one from a search that spends nothing. */
  static Budget budget(Limits limits) {
    List<Budget> made = new ArrayList<>();
    GameAlgorithm<String> idle = (game, budget, report) -> made.add(budget);
    new Door<GameTree>(GameKind.NODE, tree -> 0)
        .to(idle, () -> 0)
        .search(GameTree.of(1, 2), limits);
    return made.get(0);
  }
}
