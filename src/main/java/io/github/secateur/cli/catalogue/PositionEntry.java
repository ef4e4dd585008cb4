package io.github.secateur.cli.catalogue;

import io.github.secateur.AlphaBeta;
import io.github.secateur.GameCursor;
import io.github.secateur.Minimax;
import io.github.secateur.MoveList;
import io.github.secateur.Position;
import io.github.secateur.Snapshot;
import io.github.secateur.check.Perft;
import java.util.List;

/** A {@link Position} game on the command line: write its name, reader and evaluator. */
interface PositionEntry<P extends Position> extends CliGame<P, Integer> {
  @Override
  default List<Integer> moves(P state) {
    return MoveList.of(state).toList();
  }

  @Override
  default P after(P state, Integer move) {
    return Snapshot.of(state).play(move).position();
  }

  @Override
  default long perft(P state, int depth) {
    return Perft.count(state, depth);
  }

  @Override
  default AlphaBeta.Builder<P, Integer> alphaBeta() {
    return AlphaBeta.forPositions(evaluator());
  }

  @Override
  default Minimax.Builder<P, Integer> minimax() {
    return Minimax.forPositions(evaluator());
  }

  @Override
  default GameCursor<P, Integer> cursor(P state) {
    return GameCursor.of(state);
  }

  @Override
  default NodeView<?, Integer> asNode(P state) {
    return new NodeView<Snapshot<P>, Integer>(
        Snapshot.of(state), node -> evaluator().evaluate(node.position()));
  }
}
