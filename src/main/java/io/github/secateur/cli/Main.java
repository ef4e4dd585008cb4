package io.github.secateur.cli;

import io.github.secateur.cli.catalogue.Catalogue;
import io.github.secateur.cli.explain.ExplainCommand;
import io.github.secateur.cli.io.OutputFailure;
import io.github.secateur.cli.io.Problems;
import io.github.secateur.cli.io.Streams;
import io.github.secateur.cli.uci.UciCommand;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExecutionException;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The {@code secateur} command. Whatever goes wrong, it ends in a message and an exit status. */
@Command(
    name = "secateur",
    description = "Searches game trees: minimax's answers at the speed of alpha-beta.",
    synopsisSubcommandLabel = "COMMAND")
public final class Main {
  private static final List<String> COMMANDS =
      List.of("search", "explain", "perft", "play", "match", "tune", "uci");

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  private Main() {}

  /** Runs a command and exits with its status. */
  public static void main(String[] args) {
    // No option has these types, and picocli would load them all.
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    System.exit(run(Streams.ofProcess(), args));
  }

  /** Runs a command on {@code streams}, and returns its exit status. */
  public static int run(Streams streams, String... args) {
    try {
      int status = new CommandLine.RunLast().execute(commands(streams, args).parseArgs(args));
      streams.out().flush();
      return status;
    } catch (ParameterException misuse) {
      streams.complain(String.valueOf(misuse.getMessage()));
      streams.err().print(misuse.getCommandLine().getUsageMessage());
      streams.err().flush();
      return Problems.BAD_INPUT;
    } catch (ExecutionException wrapped) {
      return report(wrapped.getCause() == null ? wrapped : wrapped.getCause(), streams);
    } catch (RuntimeException | VirtualMachineError failure) {
      return report(failure, streams);
    }
  }

  /** Picocli takes long to read a command's annotations, so it gets only the one that is named. */
  private static CommandLine commands(Streams streams, String[] args) {
    CommandLine commands = new CommandLine(new Main());
    boolean isNamed = args.length > 0 && COMMANDS.contains(args[0]);
    boolean isTabletop = Catalogue.namesTabletopGame(List.of(args));
    for (String name : isNamed ? List.of(args[0]) : COMMANDS) {
      CommandLine command = new CommandLine(command(name, isTabletop, streams));
      if (!isTabletop && (name.equals("play") || name.equals("match"))) {
        command
            .getCommandSpec()
            .usageMessage()
            .footer("For hearts, spades and ludo, see: secateur " + name + " hearts --help");
      }
      commands.addSubcommand(command);
    }
    // The settings reach only the commands that were added before them.
    return commands
        .setOut(streams.out())
        .setErr(streams.err())
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setPosixClusteredShortOptionsAllowed(false)
        .setUnmatchedOptionsArePositionalParams(!isTabletop);
  }

  private static Object command(String name, boolean isTabletop, Streams streams) {
    return switch (name) {
      case "search" -> new SearchCommand(streams);
      case "explain" -> new ExplainCommand(streams);
      case "perft" -> new PerftCommand(streams);
      case "play" -> isTabletop ? new TabletopPlayCommand(streams) : new PlayCommand(streams);
      case "match" -> isTabletop ? new TabletopMatchCommand(streams) : new MatchCommand(streams);
      case "tune" -> new TuneCommand(streams);
      case "uci" -> new UciCommand(streams);
      default -> throw new AssertionError(name);
    };
  }

  private static int report(Throwable failure, Streams streams) {
    if (!(failure instanceof OutputFailure output && output.isClosedPipe())) {
      streams.complain(Problems.describe(failure));
    }
    return Problems.isBadInput(failure) ? Problems.BAD_INPUT : Problems.FAILED;
  }
}
