package io.github.secateur.cli.catalogue;

import io.github.secateur.AlphaBeta;
import io.github.secateur.Evaluator;
import io.github.secateur.GameCursor;
import io.github.secateur.Minimax;
import io.github.secateur.MonteCarlo;
import io.github.secateur.Node;
import io.github.secateur.SearcherBuilder;
import io.github.secateur.Selective;

/** A {@link Node} game on the command line: write its name, reader and evaluator. */
interface NodeEntry<N extends Node<N, M>, M> extends CliGame<N, M> {
  @Override
  default AlphaBeta.Builder<N, M> alphaBeta(Evaluator<N> evaluator) {
    return AlphaBeta.<N, M>forNodes(evaluator);
  }

  @Override
  default Minimax.Builder<N, M> minimax(Evaluator<N> evaluator) {
    return Minimax.<N, M>forNodes(evaluator);
  }

  @Override
  default SearcherBuilder<N, M> selective(Evaluator<N> evaluator) {
    return Selective.<N, M>forNodes(evaluator);
  }

  @Override
  default MonteCarlo.Builder<N, M> monteCarlo() {
    return MonteCarlo.<N, M>forNodes();
  }

  @Override
  default MonteCarlo.Builder<N, M> monteCarlo(Evaluator<N> evaluator) {
    return MonteCarlo.<N, M>forNodes(evaluator);
  }

  @Override
  default GameCursor<N, M> cursor(N state) {
    return GameCursor.of(state);
  }
}
