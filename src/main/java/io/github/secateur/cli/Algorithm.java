package io.github.secateur.cli;

import io.github.secateur.Evaluator;
import io.github.secateur.GameState;
import io.github.secateur.SearcherBuilder;
import io.github.secateur.cli.catalogue.CliGame;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The searchers that {@code --algorithm} names. */
enum Algorithm {
  MINIMAX,
  ALPHABETA,
  SELECTIVE,
  MONTECARLO;

  /**
   * Begins a searcher for {@code game}. With no {@code learned} evaluator it takes the game's own,
   * or for Monte Carlo none. Only Monte Carlo has a use for the seed.
   */
  <S extends GameState, M> SearcherBuilder<S, M> builder(
      CliGame<S, M> game, @Nullable Evaluator<S> learned, long seed) {
    Evaluator<S> evaluator = learned == null ? game.evaluator() : learned;
    return switch (this) {
      case MINIMAX -> game.minimax(evaluator);
      case ALPHABETA -> game.alphaBeta(evaluator);
      case SELECTIVE -> game.selective(evaluator);
      case MONTECARLO ->
          (learned == null ? game.monteCarlo() : game.monteCarlo(learned)).seed(seed);
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
