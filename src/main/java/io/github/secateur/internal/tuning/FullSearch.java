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

/** Chooses moves with {@link AlphaBeta} instead, for an author who has given limits. */
final class FullSearch<S> extends Lookahead<S> {
  private final Searcher<GameCursor<S, ?>, Integer> searcher;
  private final Limits limits;

  FullSearch(Evaluator<S> evaluator, boolean rollsShow, Limits limits, BooleanSupplier stop) {
    super(evaluator, 1, rollsShow);
    this.limits = limits;
    Evaluator<GameCursor<S, ?>> stoppable =
        game -> {
          if (stop.getAsBoolean()) {
            throw new CancellationException();
          }
          return evaluator.evaluate(game.state());
        };
    searcher = AlphaBeta.forPositions(stoppable).build();
  }

  /** Once it is stopped it plays anything, since that game is dropped. */
  @Override
  Choice choose(GameCursor<S, ?> game, SplittableRandom random) {
    try {
      Result<Integer> result = searcher.search(game, limits.breakingTies(random.nextLong()));
      return new Choice(result.line().get(0), result.score().value());
    } catch (CancellationException stopped) {
      return new Choice(MoveList.of(game).get(0), 0);
    }
  }
}
