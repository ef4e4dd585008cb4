package io.github.secateur.contract;

import io.github.secateur.AlphaBeta;
import io.github.secateur.Evaluator;
import io.github.secateur.Limits;
import io.github.secateur.Minimax;
import io.github.secateur.MonteCarlo;
import io.github.secateur.MutableBoard;
import io.github.secateur.Node;
import io.github.secateur.Position;
import io.github.secateur.SearcherBuilder;
import io.github.secateur.Selective;

/** The library's algorithms, each of which builds searchers for the three kinds of game. */
enum Family {
  MINIMAX,
  ALPHA_BETA,
  SELECTIVE,
  MONTE_CARLO;

  <N extends Node<N, M>, M> SearcherBuilder<N, M> forNodes(Evaluator<N> evaluator) {
    return switch (this) {
      case MINIMAX -> Minimax.forNodes(evaluator);
      case ALPHA_BETA -> AlphaBeta.forNodes(evaluator);
      case SELECTIVE -> Selective.forNodes(evaluator);
      case MONTE_CARLO -> MonteCarlo.forNodes(evaluator);
    };
  }

  <P extends Position> SearcherBuilder<P, Integer> forPositions(Evaluator<P> evaluator) {
    return switch (this) {
      case MINIMAX -> Minimax.forPositions(evaluator);
      case ALPHA_BETA -> AlphaBeta.forPositions(evaluator);
      case SELECTIVE -> Selective.forPositions(evaluator);
      case MONTE_CARLO -> MonteCarlo.forPositions(evaluator);
    };
  }

  <B extends MutableBoard<M>, M> SearcherBuilder<B, M> forBoards(Evaluator<B> evaluator) {
    return switch (this) {
      case MINIMAX -> Minimax.forBoards(evaluator);
      case ALPHA_BETA -> AlphaBeta.forBoards(evaluator);
      case SELECTIVE -> Selective.forBoards(evaluator);
      case MONTE_CARLO -> MonteCarlo.forBoards(evaluator);
    };
  }

  /** Whether every answer is minimax's. */
  boolean isExact() {
    return this == MINIMAX || this == ALPHA_BETA;
  }

  /** Limits for a short search that looks about this many plies ahead. */
  Limits about(int plies) {
    return this == MONTE_CARLO ? Limits.nodes(40L * plies) : Limits.depth(plies);
  }
}
