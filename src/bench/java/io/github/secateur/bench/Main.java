package io.github.secateur.bench;

import io.github.secateur.games.chess.FitWeights;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.RunnerException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * Times Secateur and its peers on the same work, checks that their answers agree, and prints the
 * tables in Markdown. Progress goes to standard error.
 *
 * <p>A native peer is a program that reads lines from standard input, and flushes each line that it
 * writes to standard output. A position is the columns played, such as {@code 4453}.
 *
 * <p>The programs given by {@code --pons} and {@code --steininger} read one position a line, and
 * answer {@code POSITION SCORE}. The score is 0 for a draw, or else 22 less the stones that the
 * winner plays, negative if the side to move loses. Each keeps its table from line to line, has no
 * opening book, and exits at the end of its input. Pons' own program does all that. Christophe
 * Steininger's needs such a loop around {@code Solver::solve_strong}, and one thread and 8,388,617
 * entries (64 MB) in its settings. In the warm rows, the clock starts once a trivial first position
 * is answered.
 *
 * <p>The program given by {@code --minimax-rs} reads {@code DEPTH ORDER POSITION}, where the
 * position may be empty. It makes a 32 MB table and answers {@code ready}. The clock then starts:
 * it reads {@code go}, searches on one thread with the evaluator of {@link
 * io.github.secateur.games.ConnectFour#evaluate}, and answers {@code VALUE NODES}, with the value
 * for the side to move. If the order is {@code centre}, its game lists the moves as 4 3 5 2 6 1 7.
 * If it is {@code threats}, the game sorts that list: wins, then forced blocks, then by the threats
 * that a move leaves the mover with, and last the moves under a threat of the opponent's.
 *
 * <p>That program may also read {@code N playouts}. It answers {@code ready}, reads {@code go},
 * runs so many playouts of plain UCT from the empty board on one thread, and answers {@code COLUMN
 * N}.
 *
 * <p>The program given by {@code --edax} is Edax itself, or a script that starts it with its {@code
 * -eval-file}. It is given the options to solve what it reads, on one thread.
 */
@Command(
    name = "bench",
    description = "Times Secateur and its peers, and prints Markdown tables.",
    footer =
        "The word 'strength' then plays the matches, with all the arguments after it. Put it first to time nothing. 'tabletop' plays the tabletop games. 'fit-chess STOCKFISH' refits the chess weights.")
public final class Main implements Callable<Integer> {
  private static final String STRENGTH = "strength";

  @Parameters(
      paramLabel = "NAME",
      description = "Tables or rows to run, by default all. 'cold-pons' selects both of its rows.")
  private List<String> names = List.of();

  @Option(names = "--list", description = "Name the tables and their rows.")
  private boolean list;

  @Option(names = "--quick", description = "One fork and few runs, without the slowest rows.")
  private boolean quick;

  @Option(
      names = "--data",
      paramLabel = "FOLDER",
      description = "Holds Test_L2_R2, Test_L1_R2 and fforum-40-59.obf, or folders that do.")
  private @Nullable Path data;

  @Option(names = "--pons", paramLabel = "PROGRAM", description = "Pascal Pons' solver.")
  private @Nullable Path pons;

  @Option(names = "--minimax-rs", paramLabel = "PROGRAM", description = "A minimax-rs driver.")
  private @Nullable Path minimaxRs;

  @Option(names = "--edax", paramLabel = "PROGRAM", description = "Richard Delorme's Edax.")
  private @Nullable Path edax;

  @Option(
      names = "--steininger",
      paramLabel = "PROGRAM",
      description = "A driver of Christophe Steininger's c4.")
  private @Nullable Path steininger;

  @Option(
      names = "--jar",
      paramLabel = "FILE",
      defaultValue = "target/secateur-cli.jar",
      description = "The command line to start cold: by default ${DEFAULT-VALUE}.")
  private Path jar;

  @Option(
      names = "--chart",
      paramLabel = "FILE",
      defaultValue = "docs/images/leaves.svg",
      description = "Where the chart goes: by default ${DEFAULT-VALUE}.")
  private Path chart;

  @Option(names = "--help", usageHelp = true, description = "Show this help.")
  boolean help;

  private Main() {}

  /** Exits with 1 if answers disagree or a search fails, and 2 on bad options. */
  public static void main(String[] args) throws IOException {
    if (args.length > 0 && args[0].equals("fit-chess")) {
      FitWeights.main(Arrays.copyOfRange(args, 1, args.length));
      return;
    }
    if (args.length > 0 && args[0].equals("tabletop")) {
      io.github.secateur.bench.tabletop.Main.main(Arrays.copyOfRange(args, 1, args.length));
      return;
    }
    int matches = List.of(args).indexOf(STRENGTH);
    String[] speed = matches < 0 ? args : Arrays.copyOf(args, matches);
    int status = matches == 0 ? 0 : new CommandLine(new Main()).execute(speed);
    if (status == 0 && matches >= 0) {
      io.github.secateur.bench.strength.Main.main(
          Arrays.copyOfRange(args, matches + 1, args.length));
    }
    System.exit(status);
  }

  @Override
  public Integer call() throws IOException, RunnerException {
    List<Table> tables =
        List.of(
            Tables.peers(),
            ColdStart.table(jar),
            Tables.threads(),
            Tables.playouts(),
            Tables.ladder(),
            Tables.overhead(),
            Tables.clock(),
            PigLeaves.table(),
            LeafChart.table(chart));
    if (list) {
      for (Table table : tables) {
        List<String> rows = table.rows().stream().map(Table.Row::name).toList();
        System.out.println(table.name() + ": " + String.join(" ", rows));
      }
      return 0;
    }
    for (String name : names) {
      if (tables.stream().allMatch(table -> table.select(List.of(name)).rows().isEmpty())) {
        throw refusal("No table or row is named '" + name + "'. See --list.");
      }
    }
    require(data, Files::isDirectory, "a folder");
    require(pons, Main::isProgram, "a program");
    require(minimaxRs, Main::isProgram, "a program");
    require(edax, Main::isProgram, "a program");
    require(steininger, Main::isProgram, "a program");

    Lab lab = new Lab(new Inputs(data, pons, steininger, minimaxRs, edax), quick);
    // Held back to the end, so that the report is in one piece and only ever has checked answers.
    StringBuilder report = new StringBuilder(Machine.describe());
    for (Table table : tables) {
      Table selected = names.isEmpty() ? table : table.select(names);
      if (!selected.rows().isEmpty()) {
        report.append('\n').append(selected.markdown(lab));
      }
    }
    System.out.print("\n" + report);
    return 0;
  }

  private static boolean isProgram(Path path) {
    return Files.isRegularFile(path) && Files.isExecutable(path);
  }

  private void require(@Nullable Path path, Predicate<Path> test, String what) {
    if (path != null && !test.test(path)) {
      throw refusal(path + " is not " + what);
    }
  }

  private CommandLine.ParameterException refusal(String message) {
    return new CommandLine.ParameterException(new CommandLine(this), message);
  }
}
