package io.github.secateur.cli.catalogue;

import io.github.secateur.AlphaBeta;
import io.github.secateur.GameCursor;
import io.github.secateur.Minimax;
import io.github.secateur.Node;

/** A {@link Node} game on the command line: write its name, reader and evaluator. */
interface NodeEntry<N extends Node<N, M>, M> extends CliGame<N, M> {
  @Override
  default AlphaBeta.Builder<N, M> alphaBeta() {
    return AlphaBeta.<N, M>forNodes(evaluator());
  }

  @Override
  default Minimax.Builder<N, M> minimax() {
    return Minimax.<N, M>forNodes(evaluator());
  }

  @Override
  default GameCursor<N, M> cursor(N state) {
    return GameCursor.of(state);
  }
}
