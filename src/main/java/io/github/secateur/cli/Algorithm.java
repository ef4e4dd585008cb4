package io.github.secateur.cli;

import io.github.secateur.GameState;
import io.github.secateur.SearcherBuilder;
import io.github.secateur.cli.catalogue.CliGame;
import java.util.Locale;

/** The searchers that {@code --algorithm} names. */
enum Algorithm {
  MINIMAX,
  ALPHABETA,
  SELECTIVE,
  MONTECARLO;

  /** Begins a searcher for {@code game}. Only Monte Carlo has a use for the seed. */
  <S extends GameState, M> SearcherBuilder<S, M> builder(CliGame<S, M> game, long seed) {
    return switch (this) {
      case MINIMAX -> game.minimax();
      case ALPHABETA -> game.alphaBeta();
      case SELECTIVE -> game.selective();
      case MONTECARLO -> game.monteCarlo().seed(seed);
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
