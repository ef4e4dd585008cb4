package io.github.secateur.bench.strength;

import io.github.secateur.Limits;
import io.github.secateur.arena.Standings;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * A Markdown table with a match in each row.
 *
 * @param name picks it on the command line, and begins the names of its rows
 */
record MatchTable(String name, String title, List<Row> rows) {
  static final String HEAD =
      "| Match | A move | Won, drawn, lost | Score | Elo (95% interval) |\n|---|---|---|---|---|";

  /** A match, and the name that picks it. It is skipped unless it has the peer that it needs. */
  record Row(String name, Function<Conditions, Played> match, Predicate<Conditions> hasPeer) {
    Row(String name, Function<Conditions, Played> match) {
      this(name, match, conditions -> true);
    }

    String markdown(Conditions conditions) {
      return hasPeer.test(conditions)
          ? match.apply(conditions).markdown()
          : "| " + name + " | Skipped: its peer was not given | | | |";
    }
  }

  /** A row's result, for the player that {@code label} names first. */
  record Played(String label, Limits limits, Standings standings) {
    String markdown() {
      return String.format(
          Locale.ROOT,
          "| %s | %s | %d, %d, %d | %.1f%% | %s |",
          label,
          limits.maxTime().map(time -> time.toNanos() / 1e6 + " ms").orElse(limits.toString()),
          standings.wins(),
          standings.draws(),
          standings.losses(),
          100 * standings.score(),
          standings.elo().toString().replace(" Elo", ""));
    }
  }

  String nameOf(Row row) {
    return name + "-" + row.name();
  }

  /** Whether {@code words} are whole parts, between dashes, of the row's name. */
  boolean picks(String words, Row row) {
    return ("-" + nameOf(row) + "-").contains("-" + words + "-");
  }
}
