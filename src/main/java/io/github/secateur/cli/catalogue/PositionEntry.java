package io.github.secateur.cli.catalogue;

import io.github.secateur.AlphaBeta;
import io.github.secateur.Evaluator;
import io.github.secateur.GameCursor;
import io.github.secateur.Minimax;
import io.github.secateur.MonteCarlo;
import io.github.secateur.Position;
import io.github.secateur.SearcherBuilder;
import io.github.secateur.Selective;

/** A {@link Position} game on the command line: write its name, reader and evaluator. */
interface PositionEntry<P extends Position> extends CliGame<P, Integer> {
  @Override
  default AlphaBeta.Builder<P, Integer> alphaBeta(Evaluator<P> evaluator) {
    return AlphaBeta.forPositions(evaluator);
  }

  @Override
  default Minimax.Builder<P, Integer> minimax(Evaluator<P> evaluator) {
    return Minimax.forPositions(evaluator);
  }

  @Override
  default SearcherBuilder<P, Integer> selective(Evaluator<P> evaluator) {
    return Selective.forPositions(evaluator);
  }

  @Override
  default MonteCarlo.Builder<P, Integer> monteCarlo() {
    return MonteCarlo.forPositions();
  }

  @Override
  default MonteCarlo.Builder<P, Integer> monteCarlo(Evaluator<P> evaluator) {
    return MonteCarlo.forPositions(evaluator);
  }

  @Override
  default GameCursor<P, Integer> cursor(P state) {
    return GameCursor.of(state);
  }
}
