package io.github.secateur.cli.catalogue;

import io.github.secateur.AlphaBeta;
import io.github.secateur.Evaluator;
import io.github.secateur.GameCursor;
import io.github.secateur.Minimax;
import io.github.secateur.MonteCarlo;
import io.github.secateur.MutableBoard;
import io.github.secateur.SearcherBuilder;
import io.github.secateur.Selective;

/** A {@link MutableBoard} game on the command line: write its name, reader and evaluator. */
interface BoardEntry<B extends MutableBoard<M>, M> extends CliGame<B, M> {
  @Override
  default AlphaBeta.Builder<B, M> alphaBeta(Evaluator<B> evaluator) {
    return AlphaBeta.<B, M>forBoards(evaluator);
  }

  @Override
  default Minimax.Builder<B, M> minimax(Evaluator<B> evaluator) {
    return Minimax.<B, M>forBoards(evaluator);
  }

  @Override
  default SearcherBuilder<B, M> selective(Evaluator<B> evaluator) {
    return Selective.<B, M>forBoards(evaluator);
  }

  @Override
  default MonteCarlo.Builder<B, M> monteCarlo() {
    return MonteCarlo.<B, M>forBoards();
  }

  @Override
  default MonteCarlo.Builder<B, M> monteCarlo(Evaluator<B> evaluator) {
    return MonteCarlo.<B, M>forBoards(evaluator);
  }

  @Override
  default GameCursor<B, M> cursor(B state) {
    return GameCursor.of(state);
  }
}
