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
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** One side of a match, written as an algorithm and its options: {@code alphabeta,depth=4}. */
final class PlayerSpec {
  static final int USUAL_NODES = 20_000;

  @Mixin private final SearchOptions options;

  @Option(names = "--level", converter = Strength.Reader.class)
  private @Nullable Strength level;

  private final PlayerText player;

  /**
   * Reads {@code text}, which overrules the {@code shared} options.
   *
   * @throws IllegalArgumentException naming what is wrong with it
   */
  PlayerSpec(String text, Algorithm usual, List<String> shared) {
    options = new SearchOptions(usual);
    player =
        new PlayerText(
            text,
            usual.toString(),
            "Write random, or one of "
                + Arrays.toString(Algorithm.values())
                + " with any of depth, time, nodes, playouts, level, evaluator, threads and table, as in alphabeta,depth=4");
    if (!player.isPlain("random")) {
      List<String> arguments = new ArrayList<>(shared);
      arguments.removeIf(option -> option.startsWith("--playouts") && !makesPlayouts());
      arguments.add("--algorithm=" + player.kind());
      player.applyTo(this, arguments);
    }
  }

  boolean makesPlayouts() {
    return player.kind().equals(Algorithm.MONTECARLO.toString());
  }

  boolean isTimed() {
    return options.limits().maxTime().isPresent();
  }

  <S extends GameState, M> Contestant<S, M> contestant(CliGame<S, M> game, S start, long seed) {
    if (player.isPlain("random")) {
      return Contestant.random();
    }
    String name = player.name();
    if (options.loadsEvaluator() && !name.contains("evaluator=")) {
      name += " with " + options.evaluator();
    }
    Limits limits = options.hasLimit() ? options.limits() : Limits.nodes(USUAL_NODES);
    SearcherBuilder<S, M> searcher = options.searcher(game, start, seed);
    Strength chosen = level;
    return chosen == null
        ? Contestant.of(name, searcher, limits)
        : Contestant.opponent(
            name, own -> Opponent.of(searcher.build(), chosen.value(), own), limits);
  }
}
