package io.github.secateur.bench.strength;

import io.github.secateur.GameState;
import io.github.secateur.Limits;
import io.github.secateur.SearcherBuilder;
import io.github.secateur.arena.Contestant;
import io.github.secateur.arena.MatchResult;
import io.github.secateur.bench.strength.MatchTable.Played;
import io.github.secateur.bench.strength.MatchTable.Row;
import io.github.secateur.games.Hex;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** {@code MonteCarlo} against plain UCT, {@code Selective}, a native engine and itself. */
final class MonteCarloTable {
  private static final int MILLIS = 5;
  private static final int GAMES = 100;

  /** A match ends here if one side has won every game. */
  private static final int GAMES_OF_A_ROUT = 20;

  private static final int HEX_MILLIS = 10;
  private static final int GAMES_AGAINST_MORAT = 160;
  private static final int GAMES_ON_THREADS = 200;

  private MonteCarloTable() {}

  static MatchTable table() {
    List<Row> rows = new ArrayList<>();
    for (Example<?, ?> example : Example.ALL) {
      addRows(example, rows);
    }
    rows.add(new Row("morat", MonteCarloTable::againstMorat, Conditions::hasMorat));
    rows.add(new Row("threads", MonteCarloTable::twoThreads));
    return new MatchTable("montecarlo", "MonteCarlo with no evaluator", rows);
  }

  private static <S extends GameState, M> void addRows(Example<S, M> example, List<Row> rows) {
    // Random play is a poor guide in these two, so the match would say little.
    if (!List.of("chess", "pig").contains(example.name())) {
      rows.add(row(example, "uct", "plain UCT", example.monteCarlo().textbook()));
    }
    rows.add(row(example, "selective", "Selective with the evaluator", example.selective()));
  }

  private static <S extends GameState, M> Row row(
      Example<S, M> example, String name, String label, SearcherBuilder<S, M> rival) {
    return new Row(
        name + "-" + example.name(),
        conditions -> {
          Limits limits = conditions.time(MILLIS);
          Contestant<S, M> first = conditions.contestant("first", example.monteCarlo(), limits);
          Contestant<S, M> second = conditions.contestant("second", rival, limits);
          MatchResult<M> result = conditions.play(example, first, second, GAMES_OF_A_ROUT);
          if (result.draws() > 0 || (result.wins() > 0 && result.losses() > 0)) {
            result = conditions.play(example, first, second, GAMES);
          }
          return new Played(example.title() + ", against " + label, limits, result);
        });
  }

  /** By the wall clock, and one game at a time, since each takes two cores. */
  private static Played twoThreads(Conditions conditions) {
    Limits limits = conditions.time(HEX_MILLIS);
    return new Played(
        Example.HEX.title() + ", two threads against one",
        limits,
        conditions.playInTurn(
            Example.HEX,
            Contestant.of("two", Example.HEX.monteCarlo().threads(2), limits),
            Contestant.of("one", Example.HEX.monteCarlo(), limits),
            GAMES_ON_THREADS));
  }

  private static Played againstMorat(Conditions conditions) {
    Limits limits = conditions.time(HEX_MILLIS);
    Duration time =
        limits
            .maxTime()
            .orElseThrow(() -> new IllegalArgumentException("morat takes --millis, not --nodes"));
    try (Morat morat = conditions.morat()) {
      return new Played(
          Example.HEX.title() + ", with a playout rule that keeps bridges, against morat",
          limits,
          conditions.playInTurn(
              Example.HEX,
              conditions.contestant(
                  "ours", Example.HEX.monteCarlo().playoutRule(Hex::keepBridge), limits),
              Contestant.<Hex, Integer>seeded("morat", seed -> morat.newGame(9, time)),
              GAMES_AGAINST_MORAT));
    }
  }
}
