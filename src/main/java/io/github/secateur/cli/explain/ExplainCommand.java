package io.github.secateur.cli.explain;

import io.github.secateur.GameState;
import io.github.secateur.Limits;
import io.github.secateur.Player;
import io.github.secateur.cli.catalogue.CliGame;
import io.github.secateur.cli.io.Input;
import io.github.secateur.cli.io.Positions;
import io.github.secateur.cli.io.Streams;
import io.github.secateur.trace.Step;
import io.github.secateur.trace.Trace;
import io.github.secateur.trace.TraceTooLongException;
import io.github.secateur.trace.Tracer;
import java.io.PrintWriter;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code secateur explain}: the textbook search of one position, step by step. */
@Command(name = "explain", description = "Show what alpha-beta searches and prunes, and why.")
public final class ExplainCommand implements Callable<Integer> {
  private static final int MOST_STEPS_DRAWN = 5_000;
  private static final int LONGEST_TREE_SHOWN = 20_000;

  enum Format {
    TEXT,
    JSON,
    SVG,
    HTML,
    DOT
  }

  @Mixin private final Positions positions;

  @Option(
      names = "--depth",
      paramLabel = "N",
      description = "Plies to look ahead. Default: to the end of the game.")
  private @Nullable Integer depth;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "text (the default), json, svg, html or dot.")
  private Format format = Format.TEXT;

  @Spec
  @SuppressWarnings("NullAway.Init")
  private CommandSpec spec;

  private final Streams streams;

  /** A command that writes to {@code streams}. */
  public ExplainCommand(Streams streams) {
    this.streams = streams;
    this.positions = new Positions(streams);
  }

  @Override
  public Integer call() {
    explain(positions.game(), positions.single(), streams.out());
    return 0;
  }

  private <S extends GameState, M> void explain(CliGame<S, M> game, Input input, PrintWriter out) {
    S root;
    try {
      root = input.parse(game);
    } catch (IllegalArgumentException bad) {
      throw new IllegalArgumentException(input.locate(String.valueOf(bad.getMessage())), bad);
    }
    Trace<M> trace = trace(game, root);
    if (format == Format.JSON) {
      trace.steps().forEach(step -> out.println(StepJson.of(step)));
      return;
    }
    FullTree<S, M> tree =
        new FullTree<>(game, game.cursor(root), depth == null ? Integer.MAX_VALUE : depth);
    Sums sums = new Sums(trace, root.range());
    // The bounds of a chance node come from the range, so a reader needs to know it.
    String title = title(game, input) + (sums.hasChance() ? "; values from " + root.range() : "");
    if (format == Format.TEXT) {
      out.printf("%s%n%n", title);
      printWalkThrough(trace, sums, out);
      out.println(tree.size().savingOf(trace));
      return;
    }
    Picture picture = Picture.of(title, trace, tree);
    out.print(
        switch (format) {
          case HTML -> Page.of(picture, sums, textOf(game, root), commandLine());
          case DOT -> Dot.of(picture);
          default -> Svg.forSlide(picture).document();
        });
  }

  /** Prints each sum once, under the step that first rests on it. */
  private static void printWalkThrough(Trace<?> trace, Sums sums, PrintWriter out) {
    Iterator<String> lines = trace.toString().lines().iterator();
    out.println(lines.next()); // The heading; then there is a line for each step.
    List<String> before = List.of();
    for (Step<?> step : trace.steps()) {
      String line = lines.next();
      out.println(line);
      String indent = " ".repeat(line.length() - step.toString().length() + 2);
      List<String> now = sums.after(step);
      for (String sum : now) {
        if (!before.contains(sum)) {
          out.println(indent + Markup.printable(sum));
        }
      }
      before = now;
    }
    lines.forEachRemaining(out::println);
  }

  private static String textOf(CliGame<?, ?> game, GameState root) {
    return game.isTree() ? cutShort(root.toString()) : "";
  }

  /** The command as it could be typed into a POSIX shell. */
  private String commandLine() {
    StringJoiner command = new StringJoiner(" ", "secateur ", "");
    for (String word : spec.root().commandLine().getParseResult().originalArgs()) {
      command.add(word.matches("[-\\w=.,/:]+") ? word : "'" + word.replace("'", "'\\''") + "'");
    }
    return cutShort(command.toString());
  }

  private static String cutShort(String text) {
    return text.length() <= LONGEST_TREE_SHOWN ? text : text.substring(0, LONGEST_TREE_SHOWN) + "…";
  }

  private <S extends GameState, M> Trace<M> trace(CliGame<S, M> game, S root) {
    boolean drawn = format != Format.TEXT && format != Format.JSON;
    int most = drawn ? MOST_STEPS_DRAWN : Tracer.DEFAULT_MAX_STEPS;
    try {
      return Tracer.of(game.alphaBeta().textbook())
          .notation(game::moveName)
          .maxSteps(most)
          .trace(root, depth == null ? Limits.none() : Limits.depth(depth));
    } catch (TraceTooLongException tooLong) {
      throw new IllegalArgumentException(
          String.format(
              Locale.ROOT,
              "this search is too big to %s: it has more than %,d steps. %s, or %s.%s",
              drawn ? "draw" : "explain",
              most,
              depth == null ? "Add a depth, such as --depth 3" : "Try a --depth below " + depth,
              game.isTree() ? "give one of the subtrees" : "start from a later position",
              drawn ? " --format text takes larger searches." : ""),
          tooLong);
    }
  }

  private String title(CliGame<?, ?> game, Input input) {
    String horizon = depth == null ? "" : " to depth " + depth;
    if (game.isTree()) {
      return "Alpha-beta" + horizon + ", left to right";
    }
    String position = (game.name() + " " + Input.abbreviate(input.position(game))).strip();
    return "Alpha-beta on " + position + horizon + "; MAX is " + game.playerName(Player.MAX);
  }
}
