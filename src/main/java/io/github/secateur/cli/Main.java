package io.github.secateur.cli;

import io.github.secateur.cli.explain.ExplainCommand;
import io.github.secateur.cli.io.OutputFailure;
import io.github.secateur.cli.io.Problems;
import io.github.secateur.cli.io.Streams;
import io.github.secateur.cli.uci.UciCommand;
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
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  private Main() {}

  /** Runs a command and exits with its status. */
  public static void main(String[] args) {
    System.exit(run(Streams.ofProcess(), args));
  }

  /** Runs a command on {@code streams}, and returns its exit status. */
  public static int run(Streams streams, String... args) {
    try {
      int status = new CommandLine.RunLast().execute(commands(streams).parseArgs(args));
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

  private static CommandLine commands(Streams streams) {
    CommandLine commands = new CommandLine(new Main());
    commands.addSubcommand(new SearchCommand(streams));
    commands.addSubcommand(new ExplainCommand(streams));
    commands.addSubcommand(new PerftCommand(streams));
    commands.addSubcommand(new PlayCommand(streams));
    commands.addSubcommand(new MatchCommand(streams));
    commands.addSubcommand(new UciCommand(streams));
    // The settings reach only the commands that were added before them.
    return commands
        .setOut(streams.out())
        .setErr(streams.err())
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setPosixClusteredShortOptionsAllowed(false)
        .setUnmatchedOptionsArePositionalParams(true);
  }

  private static int report(Throwable failure, Streams streams) {
    if (!(failure instanceof OutputFailure output && output.isClosedPipe())) {
      streams.complain(Problems.describe(failure));
    }
    return Problems.isBadInput(failure) ? Problems.BAD_INPUT : Problems.FAILED;
  }
}
