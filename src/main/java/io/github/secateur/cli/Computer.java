package io.github.secateur.cli;

import io.github.secateur.GameCursor;
import io.github.secateur.GameState;
import io.github.secateur.Limits;
import io.github.secateur.MoveList;
import io.github.secateur.Opponent;
import io.github.secateur.Result;
import io.github.secateur.Searcher;
import io.github.secateur.SearcherBuilder;
import io.github.secateur.cli.catalogue.CliGame;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/** The machine's part in a {@link Match}: it moves, throws the dice, hints and reviews. */
final class Computer<S extends GameState, M> {
  private static final int HINTED_MOVES = 3;

  private final CliGame<S, M> game;

  /** Hints have searchers of their own, so the opponent neither learns from them nor forgets. */
  private final Supplier<Searcher<S, M>> adviser;

  private final Limits limits;
  private final Opponent<S, M> opponent;
  private final SplittableRandom dice;

  Computer(
      CliGame<S, M> game,
      SearcherBuilder<S, M> searcher,
      Limits limits,
      double strength,
      long seed) {
    this.game = game;
    this.adviser = searcher::build;
    this.limits = limits;
    this.dice = new SplittableRandom(seed);
    this.opponent = Opponent.of(searcher.build(), strength, dice.nextLong());
  }

  M move(S state) {
    return opponent.move(state, limits).orElseThrow();
  }

  /** Picks one of a chance node's moves, each as often as its weight says. */
  M roll(S state) {
    GameCursor<S, M> cursor = game.cursor(state);
    List<Integer> moves = MoveList.of(cursor).toList();
    double rest = dice.nextDouble() * moves.stream().mapToDouble(cursor::weight).sum();
    for (int move : moves) {
      rest -= cursor.weight(move);
      if (rest < 0) {
        return cursor.move(move);
      }
    }
    return cursor.move(moves.get(moves.size() - 1)); // Rounding left a little over.
  }

  /** What the person's moves lost, at full strength whatever the level. */
  String review(List<GameReview.Decision<S, M>> decisions) {
    return new GameReview<>(game, adviser.get(), limits).of(decisions);
  }

  /** The best few moves, at full strength whatever the level. */
  String hint(S state) {
    Result<M> result = adviser.get().search(state, limits.ranking(HINTED_MOVES));
    var answer = new SearchAnswer<>(game, result, state.player(), true);
    return "The best moves, with their %s for %s (%s):\n%s"
        .formatted(
            result.estimate() ? "estimates" : "values",
            game.playerName(state.player()),
            answer.reach(),
            answer.ranking());
  }
}
