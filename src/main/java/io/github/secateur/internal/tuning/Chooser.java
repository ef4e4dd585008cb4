package io.github.secateur.internal.tuning;

import io.github.secateur.AlphaBeta;
import io.github.secateur.Evaluator;
import io.github.secateur.GameCursor;
import io.github.secateur.Limits;
import io.github.secateur.Result;
import io.github.secateur.Searcher;
import java.util.SplittableRandom;

/** Chooses the moves of one game of self-play. */
interface Chooser<S> {
  /** A move that the cursor has just listed, and its score for MAX. */
  record Choice(int move, double score) {}

  Choice choose(GameCursor<S, ?> game, SplittableRandom random);

  /** Chooses by a full search. */
  static <S> Chooser<S> searching(Evaluator<S> evaluator, Limits limits) {
    Searcher<GameCursor<S, ?>, Integer> searcher =
        AlphaBeta.<GameCursor<S, ?>>forPositions(game -> evaluator.evaluate(game.state())).build();
    return (game, random) -> {
      Result<Integer> result = searcher.search(game, limits.breakingTies(random.nextLong()));
      return new Choice(result.move().get(), result.score().value());
    };
  }
}
