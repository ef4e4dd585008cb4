package io.github.secateur.cli;

import io.github.secateur.GameState;
import io.github.secateur.Limits;
import io.github.secateur.Opponent;
import io.github.secateur.SearcherBuilder;
import io.github.secateur.arena.Contestant;
import io.github.secateur.cli.catalogue.CliGame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** One side of a match, written as an algorithm and its options: {@code alphabeta,depth=4}. */
final class PlayerSpec {
  static final int USUAL_NODES = 20_000;

  private static final Pattern SEPARATOR = Pattern.compile("[\\s,:]+");
  private static final String RANDOM = "random";

  @Mixin private final SearchOptions options;

  @Option(names = "--level", converter = Strength.Reader.class)
  private @Nullable Strength level;

  private final String name;
  private final boolean random;
  private final boolean makesPlayouts;

  /**
   * Reads {@code text}, which overrules the {@code shared} options.
   *
   * @throws IllegalArgumentException naming what is wrong with it
   */
  PlayerSpec(String text, Algorithm usual, List<String> shared) {
    options = new SearchOptions(usual);
    List<String> words =
        SEPARATOR
            .splitAsStream(text.toLowerCase(Locale.ROOT).replaceAll("\\s*=\\s*", "="))
            .map(word -> word.replaceFirst("^(--)?(algorithm=)?", ""))
            .filter(word -> !word.isEmpty())
            .toList();
    List<String> settings = words.stream().filter(word -> word.contains("=")).toList();
    List<String> algorithms = words.stream().filter(word -> !word.contains("=")).toList();
    random = algorithms.equals(List.of(RANDOM));
    if (algorithms.size() > 1 || (random && !settings.isEmpty())) {
      throw refusal(text, "");
    }
    String algorithm = algorithms.isEmpty() ? usual.toString() : algorithms.get(0);
    makesPlayouts = algorithm.equals(Algorithm.MONTECARLO.toString());
    List<String> arguments = new ArrayList<>(shared);
    arguments.removeIf(option -> option.startsWith("--playouts") && !makesPlayouts);
    if (!random) {
      words.forEach(word -> arguments.add((word.contains("=") ? "--" : "--algorithm=") + word));
    }
    try {
      new CommandLine(this)
          .setCaseInsensitiveEnumValuesAllowed(true)
          .setOverwrittenOptionsAllowed(true)
          .parseArgs(arguments.toArray(String[]::new));
    } catch (UnmatchedArgumentException unknown) {
      throw refusal(text, "");
    } catch (ParameterException bad) {
      throw refusal(text, bad.getMessage() + ". ");
    }
    name = random ? RANDOM : (options.algorithm() + " " + String.join(" ", settings)).strip();
  }

  private static IllegalArgumentException refusal(String text, String cause) {
    return new IllegalArgumentException(
        ("'%s' is not a player. %sWrite random, or one of %s with any of depth, time, nodes,"
                + " playouts, level, threads and table, as in alphabeta,depth=4")
            .formatted(text, cause, Arrays.toString(Algorithm.values())));
  }

  boolean makesPlayouts() {
    return makesPlayouts;
  }

  boolean isTimed() {
    return !random && options.limits().maxTime().isPresent();
  }

  <S extends GameState, M> Contestant<S, M> contestant(CliGame<S, M> game, long seed) {
    if (random) {
      return Contestant.random();
    }
    Limits limits = options.hasLimit() ? options.limits() : Limits.nodes(USUAL_NODES);
    SearcherBuilder<S, M> searcher = options.searcher(game, seed);
    Strength chosen = level;
    return chosen == null
        ? Contestant.of(name, searcher, limits)
        : Contestant.opponent(
            name, own -> Opponent.of(searcher.build(), chosen.value(), own), limits);
  }
}
