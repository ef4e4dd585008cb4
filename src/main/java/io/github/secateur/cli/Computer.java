package io.github.secateur.cli;

import io.github.secateur.GameCursor;
import io.github.secateur.GameState;
import io.github.secateur.Limits;
import io.github.secateur.MoveList;
import io.github.secateur.Opponent;
import io.github.secateur.Result;
import io.github.secateur.Searcher;
import io.github.secateur.cli.catalogue.CliGame;
import java.util.List;
import java.util.SplittableRandom;

/** The machine's part in a {@link Match}: it moves, throws the dice and gives hints. */
final class Computer<S extends GameState, M> {
  private static final int HINTED_MOVES = 3;

  private final CliGame<S, M> game;
  private final Searcher<S, M> searcher;
  private final Limits limits;
  private final Opponent<S, M> opponent;
  private final SplittableRandom dice;

  Computer(CliGame<S, M> game, Searcher<S, M> searcher, Limits limits, double strength, long seed) {
    this.game = game;
    this.searcher = searcher;
    this.limits = limits;
    this.dice = new SplittableRandom(seed);
    this.opponent = Opponent.of(searcher, strength, dice.nextLong());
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

  /** The best few moves, at full strength whatever the level. */
  String hint(S state) {
    Result<M> result = searcher.search(state, limits.ranking(HINTED_MOVES));
    searcher.forget(); // Or the opponent would play above its level on what the hint found.
    var answer = new SearchAnswer<>(game, result, state.player(), true);
    return "The best moves, with their %s for %s (%s):\n%s"
        .formatted(
            result.estimate() ? "estimates" : "values",
            game.playerName(state.player()),
            answer.reach(),
            answer.ranking());
  }
}
