package io.github.secateur.bench.strength;

import io.github.secateur.GameState;
import io.github.secateur.Level;
import io.github.secateur.Limits;
import io.github.secateur.Opponent;
import io.github.secateur.SearcherBuilder;
import io.github.secateur.arena.Contestant;
import io.github.secateur.bench.strength.MatchTable.Played;
import io.github.secateur.bench.strength.MatchTable.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Each level of an opponent against the one below it, both with a selective searcher. */
final class LevelTable {
  private static final int NODES = 20_000;
  private static final int GAMES = 100;

  private LevelTable() {}

  static MatchTable table() {
    List<Row> rows = new ArrayList<>();
    // A short game is cheap, and needs more games to tell the levels apart.
    rows.addAll(ladder(Example.CONNECT_FOUR, 10 * GAMES));
    rows.addAll(ladder(Example.OTHELLO, 2 * GAMES));
    rows.addAll(ladder(Example.DRAUGHTS, GAMES));
    rows.addAll(ladder(Example.CHESS, GAMES));
    rows.add(new Row("chess-counter", LevelTable::beginnerAgainstCounter));
    return new MatchTable("levels", "Each level against the one below", rows);
  }

  private static List<Row> ladder(Example<?, ?> example, int games) {
    List<Row> rows = new ArrayList<>();
    Level[] levels = Level.values();
    for (int i = 1; i < levels.length; i++) {
      Level higher = levels[i];
      Level lower = levels[i - 1];
      rows.add(
          new Row(
              example.name() + "-" + higher.name().toLowerCase(Locale.ROOT),
              conditions -> match(conditions, example, higher, lower, games)));
    }
    return rows;
  }

  private static <S extends GameState, M> Played match(
      Conditions conditions, Example<S, M> example, Level higher, Level lower, int games) {
    return new Played(
        "%s, %s against %s".formatted(example.title(), higher, lower),
        conditions.nodes(NODES),
        conditions.play(
            example,
            opponent(conditions, example, higher),
            opponent(conditions, example, lower),
            games));
  }

  private static Played beginnerAgainstCounter(Conditions conditions) {
    return new Played(
        "Chess, BEGINNER against a two-ply count of material",
        conditions.nodes(NODES),
        conditions.play(
            Example.CHESS,
            opponent(conditions, Example.CHESS, Level.BEGINNER),
            Contestant.seeded("counter", MaterialCounter::new),
            2 * GAMES));
  }

  private static <S extends GameState, M> Contestant<S, M> opponent(
      Conditions conditions, Example<S, M> example, Level level) {
    SearcherBuilder<S, M> searcher = conditions.equip(example.selective());
    Limits limits = conditions.nodes(NODES);
    return Contestant.opponent(
        level.name(), seed -> Opponent.of(searcher.build(), level, seed), limits);
  }
}
