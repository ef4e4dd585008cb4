package io.github.secateur.bench.strength;

import io.github.secateur.Evaluator;
import io.github.secateur.GameState;
import io.github.secateur.Limits;
import io.github.secateur.arena.Contestant;
import io.github.secateur.arena.TunedEvaluator;
import io.github.secateur.arena.Tuner;
import io.github.secateur.bench.strength.MatchTable.Played;
import io.github.secateur.bench.strength.MatchTable.Row;
import io.github.secateur.games.ConnectFour;
import io.github.secateur.games.Draughts;
import io.github.secateur.games.Gomoku;
import io.github.secateur.games.Hex;
import io.github.secateur.games.Kalah;
import io.github.secateur.games.Othello;
import io.github.secateur.learned.Inputs;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Evaluators learned from the cells alone, with {@code Selective} on both sides. */
final class TunerTable {
  private static final int MILLIS = 10;
  private static final int GAMES = 200;
  private static final int GAMES_WITH_DICE = 1000;

  private TunerTable() {}

  static MatchTable table() {
    var othello = new Pupil<>(Example.OTHELLO, Othello::grid);
    var backgammon = new Pupil<>(Example.BACKGAMMON, game -> Backgammon.grid());
    return new MatchTable(
        "tuner",
        "An evaluator learned from cells, against the example's own",
        List.of(
            othello.row(),
            new Row(
                "othello-egaroucid",
                conditions -> againstEgaroucid(othello, conditions),
                Conditions::hasEgaroucid),
            new Pupil<>(Example.CONNECT_FOUR, ConnectFour::grid).row(),
            new Pupil<>(Example.KALAH, Kalah::grid).row(),
            new Pupil<>(Example.DRAUGHTS, Draughts::grid).row(),
            new Pupil<>(Example.GOMOKU, Gomoku::grid).row(),
            new Pupil<>(Example.HEX, Hex::grid).row(),
            new Row(
                "backgammon",
                conditions ->
                    backgammon.againstOwn(conditions, Limits.depth(1), GAMES_WITH_DICE))));
  }

  private static Played againstEgaroucid(Pupil<Othello, Integer> othello, Conditions conditions) {
    try (Egaroucid peer = conditions.egaroucid()) {
      var rival = Contestant.<Othello, Integer>of("Egaroucid", peer::move);
      return othello.play(conditions, conditions.time(MILLIS), rival, GAMES);
    }
  }

  /** Learns a game once, for all its rows. */
  private static final class Pupil<S extends GameState, M> {
    private final Example<S, M> example;
    private final Function<S, Inputs<S>> grid;
    private @Nullable TunedEvaluator<S> learned;

    Pupil(Example<S, M> example, Function<S, Inputs<S>> grid) {
      this.example = example;
      this.grid = grid;
    }

    Row row() {
      return new Row(
          example.name() + "-own",
          conditions -> againstOwn(conditions, conditions.time(MILLIS), GAMES));
    }

    Played againstOwn(Conditions conditions, Limits limits, int games) {
      var own = conditions.contestant("the example's", example.selective(), limits);
      return play(conditions, limits, own, games);
    }

    Played play(Conditions conditions, Limits limits, Contestant<S, M> rival, int games) {
      if (learned == null) {
        learned =
            Tuner.in(conditions.arena(example))
                .inputs(grid.apply(example.start().state()))
                .tune(conditions.tuningTime());
      }
      var player = conditions.contestant("learned", judgedBy(learned).selective(), limits);
      long seconds = conditions.tuningTime().toSeconds();
      return new Played(
          "%s, after %d s and %,d games, against %s"
              .formatted(example.title(), seconds, learned.games(), rival),
          limits,
          conditions.play(example, player, rival, games));
    }

    private Example<S, M> judgedBy(Evaluator<S> evaluator) {
      return new Example<>(
          example.name(),
          example.title(),
          example.start(),
          evaluator,
          example.openingPlies(),
          example.maxPlies());
    }
  }
}
