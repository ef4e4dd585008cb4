package io.github.secateur.bench.strength;

import io.github.secateur.GameState;
import io.github.secateur.Limits;
import io.github.secateur.arena.Contestant;
import io.github.secateur.bench.strength.MatchTable.Played;
import io.github.secateur.bench.strength.MatchTable.Row;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** The selective search against the exact one with the same evaluator, and against Stockfish. */
final class SelectiveTable {
  private static final int GAMES = 100;
  private static final int MILLIS = 10;
  private static final int CHESS_MILLIS = 50;
  private static final int STOCKFISH_NODES = 2000;

  private SelectiveTable() {}

  static MatchTable table() {
    List<Row> rows = new ArrayList<>();
    for (Example<?, ?> example : Example.ALL) {
      // The luck of the die needs more games.
      int games = example.equals(Example.PIG) ? 4 * GAMES : GAMES;
      rows.add(againstExact("hinted-" + example.name(), example, games));
    }
    rows.add(againstExact("backgammon", Example.BACKGAMMON, 2 * GAMES));
    rows.add(againstExact("bare-connect4", Example.CONNECT_FOUR.withoutHints(), 4 * GAMES));
    rows.add(againstExact("bare-gomoku", Example.GOMOKU.withoutHints(), 4 * GAMES));
    rows.add(new Row("threads", conditions -> twoThreads(conditions, Example.OTHELLO)));
    rows.add(new Row("stockfish", SelectiveTable::againstStockfish));
    rows.add(new Row("cold", SelectiveTable::coldAgainstStockfish));
    return new MatchTable("selective", "Selective", rows);
  }

  private static <S extends GameState, M> Row againstExact(
      String name, Example<S, M> example, int games) {
    return new Row(
        name,
        conditions -> {
          Limits limits = conditions.time(MILLIS);
          return new Played(
              example.title() + ", against AlphaBeta",
              limits,
              conditions.play(
                  example,
                  conditions.contestant("Selective", example.selective(), limits),
                  conditions.contestant("AlphaBeta", example.alphaBeta(), limits),
                  games));
        });
  }

  private static <S extends GameState, M> Played twoThreads(
      Conditions conditions, Example<S, M> example) {
    Limits limits = conditions.time(MILLIS);
    return new Played(
        example.title() + ", two threads against one",
        limits,
        conditions
            .arena(example)
            .parallel(1)
            .play(
                conditions.contestant("two", example.selective().threads(2), limits),
                conditions.contestant("one", example.selective(), limits),
                conditions.games(GAMES)));
  }

  private static Played againstStockfish(Conditions conditions) {
    Limits limits = conditions.time(CHESS_MILLIS);
    try (UciEngine stockfish = stockfish(conditions)) {
      return new Played(
          "Chess, against Stockfish held to %,d nodes".formatted(STOCKFISH_NODES),
          limits,
          conditions.play(
              Example.CHESS,
              conditions.contestant("Selective", Example.CHESS.selective(), limits),
              Contestant.seeded("Stockfish", seed -> stockfish.newGame()),
              conditions.games(GAMES)));
    }
  }

  private static Played coldAgainstStockfish(Conditions conditions) {
    List<String> command =
        List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-cp",
            System.getProperty("java.class.path"),
            "io.github.secateur.cli.Main",
            "uci");
    try (UciEngine stockfish = stockfish(conditions);
        UciEngine ours = new UciEngine(command, "go movetime " + CHESS_MILLIS)) {
      return new Played(
          "Chess over UCI, a new process for each game, against the same Stockfish",
          Limits.time(Duration.ofMillis(CHESS_MILLIS)),
          conditions.play(
              Example.CHESS,
              Contestant.seeded("secateur uci", seed -> ours.newGameInNewProcess()),
              Contestant.seeded("Stockfish", seed -> stockfish.newGame()),
              conditions.games(GAMES)));
    }
  }

  private static UciEngine stockfish(Conditions conditions) {
    return new UciEngine(List.of(conditions.stockfish().toString()), "go nodes " + STOCKFISH_NODES);
  }
}
