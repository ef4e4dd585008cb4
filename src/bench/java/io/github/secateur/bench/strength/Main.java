package io.github.secateur.bench.strength;

import io.github.secateur.bench.strength.MatchTable.Row;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/** Plays the matches, and prints each row as soon as it is known. */
@Command(name = "strength", description = "Plays matches, and prints Markdown tables.")
public final class Main implements Runnable {
  private static final List<MatchTable> TABLES =
      List.of(
          // One to a line.
          SelectiveTable.table(), LevelTable.table(), MonteCarloTable.table(), TunerTable.table());

  @Parameters(
      paramLabel = "NAME",
      description = "Rows to play, by default all: 'tuner', 'othello' or 'tuner-othello'.")
  private List<String> names = List.of();

  @Option(names = "--list", description = "Name the rows.")
  private boolean list;

  @Option(names = "--signatures", description = "Print checksums of play, and play no match.")
  private boolean signatures;

  @Mixin private final Conditions conditions = new Conditions();

  @Option(names = "--help", usageHelp = true, description = "Show this help.")
  boolean help;

  private Main() {}

  /** Returns on success. Exits with 1 if a match fails, and 2 on bad options. */
  public static void main(String[] args) {
    int status = new CommandLine(new Main()).execute(args);
    if (status != 0) {
      System.exit(status);
    }
  }

  @Override
  public void run() {
    if (signatures) {
      Signatures.print();
      return;
    }
    for (String name : names) {
      if (TABLES.stream().allMatch(table -> rowsOf(table, List.of(name)).isEmpty())) {
        throw new ParameterException(
            new CommandLine(this), "No row is named '" + name + "'. See --list.");
      }
    }
    for (MatchTable table : TABLES) {
      List<Row> rows = names.isEmpty() ? table.rows() : rowsOf(table, names);
      if (list) {
        rows.forEach(row -> System.out.println(table.nameOf(row)));
      } else if (!rows.isEmpty()) {
        System.out.println("\n## " + table.title() + "\n\n" + MatchTable.HEAD);
        rows.forEach(row -> System.out.println(row.markdown(conditions)));
      }
    }
  }

  private static List<Row> rowsOf(MatchTable table, List<String> names) {
    return table.rows().stream()
        .filter(row -> names.stream().anyMatch(name -> table.picks(name, row)))
        .toList();
  }
}
