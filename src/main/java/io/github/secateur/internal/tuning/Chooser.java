package io.github.secateur.internal.tuning;

import io.github.secateur.AlphaBeta;
import io.github.secateur.Evaluator;
import io.github.secateur.GameCursor;
import io.github.secateur.Limits;
import io.github.secateur.MoveList;
import io.github.secateur.Result;
import io.github.secateur.Searcher;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/** Chooses the moves of one game of self-play. */
interface Chooser<S> {
  /** A move that the cursor has just listed, and its score for MAX. */
  record Choice(int move, double score) {}

  Choice choose(GameCursor<S, ?> game, SplittableRandom random);

  /** Chooses by a full search. Once it is stopped it plays anything, since that game is dropped. */
  static <S> Chooser<S> searching(Evaluator<S> evaluator, Limits limits, BooleanSupplier stop) {
    Evaluator<GameCursor<S, ?>> stoppable =
        game -> {
          if (stop.getAsBoolean()) {
            throw new CancellationException();
          }
          return evaluator.evaluate(game.state());
        };
    Searcher<GameCursor<S, ?>, Integer> searcher = AlphaBeta.forPositions(stoppable).build();
    return (game, random) -> {
      try {
        Result<Integer> result = searcher.search(game, limits.breakingTies(random.nextLong()));
        return new Choice(result.line().get(0), result.score().value());
      } catch (CancellationException stopped) {
        return new Choice(MoveList.of(game).get(0), 0);
      }
    };
  }
}
