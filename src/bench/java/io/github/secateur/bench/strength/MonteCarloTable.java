package io.github.secateur.bench.strength;

import io.github.secateur.GameState;
import io.github.secateur.Limits;
import io.github.secateur.SearcherBuilder;
import io.github.secateur.arena.Contestant;
import io.github.secateur.bench.strength.MatchTable.Played;
import io.github.secateur.bench.strength.MatchTable.Row;
import io.github.secateur.games.Hex;
import java.util.ArrayList;
import java.util.List;

/** {@code MonteCarlo} against plain UCT, a native engine, itself and the other searchers. */
final class MonteCarloTable {
  private static final int MILLIS = 10;
  private static final int GAMES = 400;
  private static final int GAMES_TO_CHOOSE = 100;

  private MonteCarloTable() {}

  static MatchTable table() {
    List<Row> rows = new ArrayList<>();
    for (Example<?, ?> example :
        List.of(
            Example.HEX,
            Example.GOMOKU,
            Example.CONNECT_FOUR,
            Example.OTHELLO,
            Example.KALAH,
            Example.DRAUGHTS)) {
      rows.add(new Row("uct-" + example.name(), conditions -> againstUct(example, conditions)));
    }
    rows.add(
        new Row("morat-whole", conditions -> againstMorat(true, conditions), Conditions::hasMorat));
    rows.add(
        new Row(
            "morat-plain", conditions -> againstMorat(false, conditions), Conditions::hasMorat));
    for (Example<?, ?> example : List.of(Example.HEX, Example.CONNECT_FOUR)) {
      rows.add(new Row("threads-" + example.name(), conditions -> twoThreads(example, conditions)));
    }
    return new MatchTable("montecarlo", "MonteCarlo with no evaluator", rows);
  }

  /** Which searcher to pick. The table of {@code Selective} has it against {@code AlphaBeta}. */
  static MatchTable choice() {
    List<Row> rows = new ArrayList<>();
    Example.ALL.forEach(example -> addChoices(example, rows));
    return new MatchTable("choice", "MonteCarlo against the searchers with an evaluator", rows);
  }

  private static <S extends GameState, M> void addChoices(Example<S, M> example, List<Row> rows) {
    rows.add(
        choice(
            example, "alphabeta", "against AlphaBeta", example.monteCarlo(), example.alphaBeta()));
    rows.add(
        choice(
            example, "selective", "against Selective", example.monteCarlo(), example.selective()));
    rows.add(
        choice(
            example,
            "guided",
            "with the evaluator, against Selective",
            example.guidedMonteCarlo(),
            example.selective()));
  }

  private static <S extends GameState, M> Row choice(
      Example<S, M> example,
      String name,
      String label,
      SearcherBuilder<S, M> first,
      SearcherBuilder<S, M> second) {
    return new Row(
        name + "-" + example.name(),
        conditions -> match(example, label, first, second, conditions, GAMES_TO_CHOOSE));
  }

  private static <S extends GameState, M> Played againstUct(
      Example<S, M> example, Conditions conditions) {
    return match(
        example,
        "against plain UCT",
        example.monteCarlo(),
        example.monteCarlo().textbook(),
        conditions,
        GAMES);
  }

  private static <S extends GameState, M> Played match(
      Example<S, M> example,
      String label,
      SearcherBuilder<S, M> first,
      SearcherBuilder<S, M> second,
      Conditions conditions,
      int games) {
    Limits limits = conditions.time(MILLIS);
    return new Played(
        example.title() + ", " + label,
        limits,
        conditions.play(
            example,
            conditions.contestant("first", first, limits),
            conditions.contestant("second", second, limits),
            games));
  }

  /** By the wall clock, and one game at a time, since each takes two cores. */
  private static <S extends GameState, M> Played twoThreads(
      Example<S, M> example, Conditions conditions) {
    Limits limits = conditions.time(MILLIS);
    return new Played(
        example.title() + ", two threads against one",
        limits,
        conditions.playInTurn(
            example,
            Contestant.of("two", example.monteCarlo().threads(2), limits),
            Contestant.of("one", example.monteCarlo(), limits),
            GAMES));
  }

  private static Played againstMorat(boolean knowsHex, Conditions conditions) {
    Limits limits = conditions.time(MILLIS);
    var time =
        limits
            .maxTime()
            .orElseThrow(() -> new IllegalArgumentException("morat takes --millis, not --nodes"));
    try (Morat morat = conditions.morat()) {
      if (!knowsHex) {
        morat.dropKnowledge();
      }
      return new Played(
          Example.HEX.title() + ", against morat" + (knowsHex ? "" : " without its Hex patterns"),
          limits,
          conditions.playInTurn(
              Example.HEX,
              conditions.contestant("ours", Example.HEX.monteCarlo(), limits),
              Contestant.<Hex, Integer>seeded("morat", seed -> morat.newGame(9, time)),
              GAMES));
    }
  }
}
