package io.github.secateur.cli.io;

import io.github.secateur.Player;
import io.github.secateur.cli.catalogue.Catalogue;
import io.github.secateur.cli.catalogue.CliGame;
import io.github.secateur.cli.catalogue.TreeEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * The arguments that name a game and its positions: a picocli mixin. Its methods throw {@link
 * IllegalArgumentException} for bad input.
 */
public final class Positions {
  // A position may start with a minus sign, so picocli takes every unknown option for one.
  private static final Pattern LOOKS_LIKE_OPTION =
      Pattern.compile("(?i)(?!-inf(inity)?$)--?[a-z][-\\w]{0,19}(=.*)?");

  @Parameters(
      index = "0",
      paramLabel = "GAME",
      converter = Catalogue.class,
      completionCandidates = Catalogue.class,
      description = "One of ${COMPLETION-CANDIDATES}.")
  @SuppressWarnings("NullAway.Init")
  private CliGame<?, ?> game;

  @Parameters(
      index = "1..*",
      paramLabel = "POSITION",
      description = "In quotes if it has spaces. Default: the start of the game.")
  private List<String> arguments = new ArrayList<>();

  @Option(
      names = "--file",
      paramLabel = "F",
      description = "One position a line, PDN games, or one tree; - is standard input.")
  private @Nullable String file;

  @Option(names = "--min", description = "The root of a tree is MIN.")
  private boolean min;

  @Option(
      names = "--branching",
      paramLabel = "N",
      description = "Children per node, for a tree given as leaves only. Default: 2.")
  private @Nullable Integer branching;

  private final Streams streams;

  /** Positions that may come from the standard input of {@code streams}. */
  public Positions(Streams streams) {
    this.streams = streams;
  }

  /** The game that was named. */
  public CliGame<?, ?> game() {
    for (String argument : arguments) {
      if (LOOKS_LIKE_OPTION.matcher(argument).matches()) {
        throw new IllegalArgumentException("there is no option " + argument + "; try --help");
      }
    }
    if (!game.isTree() && (min || branching != null)) {
      throw new IllegalArgumentException("--min and --branching are for trees, not " + game.name());
    }
    return game.isTree() ? new TreeEntry(min ? Player.MIN : Player.MAX, branching) : game;
  }

  /** Hands over the arguments, then the file's positions; with neither, the start of the game. */
  public void forEach(Consumer<Input> action) {
    if (arguments.isEmpty() && file == null) {
      action.accept(new Input("", "", ""));
    }
    List<String> texts = Unquoted.mended(arguments, game());
    boolean several = texts.size() > 1 || file != null;
    for (int i = 0; i < texts.size(); i++) {
      String text = texts.get(i);
      if (text.equals("-")) {
        read(new PositionFile(text, streams), action);
      } else {
        action.accept(new Input(text, several ? "position " + (i + 1) : "", ""));
      }
    }
    if (file != null) {
      read(new PositionFile(file, streams), action);
    }
  }

  /** The position of a command that takes just one. */
  public Input single() {
    List<Input> inputs = new ArrayList<>();
    forEach(
        input -> {
          if (!inputs.isEmpty()) {
            throw new IllegalArgumentException(
                input.locate(
                    "this command takes one position; if it has spaces, put it in quotes"));
          }
          inputs.add(input);
        });
    return inputs.get(0);
  }

  /** The number of positions, if they can be counted without using them up. */
  public OptionalLong count() {
    if (arguments.contains("-")
        || (file != null && !new PositionFile(file, streams).canBeReadTwice())) {
      return OptionalLong.empty();
    }
    AtomicLong count = new AtomicLong();
    forEach(input -> count.incrementAndGet());
    return OptionalLong.of(count.get());
  }

  private void read(PositionFile source, Consumer<Input> action) {
    if (game.isTree()) {
      action.accept(source.whole());
    } else if (source.forEach(game, action) == 0) {
      throw new IllegalArgumentException(source.label() + " has no positions");
    }
  }
}
