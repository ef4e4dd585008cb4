package io.github.secateur.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.openjdk.jmh.runner.RunnerException;

/** A Markdown table whose rows are measured when it is printed. */
record Table(String name, String title, List<String> headings, List<Row> rows) {
  /** A row, and the name by which it is selected. */
  record Row(String name, Cells cells) {}

  /** Measures a row. */
  interface Cells {
    List<String> measure(Lab lab) throws IOException, RunnerException;
  }

  /** Keeps the rows that have one of these names, in whole or up to a dash, or whose table has. */
  Table select(List<String> names) {
    List<Row> selected =
        rows.stream()
            .filter(
                row ->
                    names.contains(name)
                        || names.stream().anyMatch(n -> (row.name() + "-").startsWith(n + "-")))
            .toList();
    return new Table(name, title, headings, selected);
  }

  String markdown(Lab lab) throws IOException, RunnerException {
    List<String> lines = new ArrayList<>(List.of("## " + title, "", line(headings)));
    lines.add(line(Collections.nCopies(headings.size(), "---")));
    List<String> notes = new ArrayList<>();
    for (Row row : rows) {
      try {
        lines.add(line(row.cells().measure(lab)));
      } catch (Skipped skipped) {
        notes.add("- Skipped: `" + row.name() + "` " + skipped.getMessage() + ".");
      }
    }
    if (!notes.isEmpty()) {
      lines.add("");
      lines.addAll(notes);
    }
    return String.join("\n", lines) + "\n";
  }

  private static String line(List<String> cells) {
    return "| " + String.join(" | ", cells) + " |";
  }

  static String time(double millis) {
    if (millis >= 1000) {
      return figure(millis / 1000) + " s";
    }
    return millis >= 0.05 ? figure(millis) + " ms" : figure(millis * 1e6) + " ns";
  }

  /** To about three digits. */
  static String figure(double value) {
    return String.format(
        Locale.ROOT,
        value >= 100 ? "%,.0f" : value >= 10 ? "%.1f" : value >= 0.1 ? "%.2f" : "%.3f",
        value);
  }

  static String count(long count) {
    return String.format(Locale.ROOT, "%,d", count);
  }
}
