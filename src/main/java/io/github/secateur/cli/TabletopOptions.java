package io.github.secateur.cli;

import io.github.secateur.Limits;
import io.github.secateur.Searcher;
import io.github.secateur.cli.catalogue.TabletopEntry;
import io.github.secateur.tabletop.TabletopGame;
import io.github.secateur.tabletop.TabletopSearch;
import java.time.Duration;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that limit a tabletop search and set up its searcher: a picocli mixin. */
final class TabletopOptions {
  @Option(names = "--playouts", paramLabel = "N", description = "Playouts for each move.")
  private @Nullable Long playouts;

  @Option(
      names = "--time",
      paramLabel = "T",
      converter = Units.Time.class,
      description = "Time for each move, such as 10ms or 2s.")
  private @Nullable Duration time;

  @Option(names = "--threads", paramLabel = "N", description = "Default: 1.")
  private int threads = 1;

  @Option(
      names = "--rule",
      arity = "1",
      paramLabel = "true|false",
      description = "Whether playouts follow the game's rule of thumb. Default: true.")
  private boolean followsRule = true;

  /** The limits that were given, or else {@code usual}. */
  Limits limits(Limits usual) {
    if (playouts == null) {
      return time == null ? usual : Limits.time(time);
    }
    return time == null ? Limits.playouts(playouts) : Limits.playouts(playouts).andTime(time);
  }

  boolean isTimed() {
    return time != null;
  }

  /** Makes a searcher from a seed. */
  <G extends TabletopGame<G, M>, M> LongFunction<Searcher<G, M>> searchers(
      TabletopEntry<G, M> game) {
    builder(game); // Refuses bad options now, and not in the middle of a game.
    return seed -> builder(game).seed(seed).build();
  }

  private <G extends TabletopGame<G, M>, M> TabletopSearch.Builder<G, M> builder(
      TabletopEntry<G, M> game) {
    TabletopSearch.Builder<G, M> builder = TabletopSearch.<G, M>builder().threads(threads);
    return followsRule ? builder.playoutRule(game.rule()) : builder;
  }
}
