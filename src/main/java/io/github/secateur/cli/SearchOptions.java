package io.github.secateur.cli;

import io.github.secateur.Evaluator;
import io.github.secateur.GameState;
import io.github.secateur.Limits;
import io.github.secateur.SearcherBuilder;
import io.github.secateur.cli.catalogue.CliGame;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that limit a search and set up its searcher: a picocli mixin. */
final class SearchOptions {
  @Option(
      names = "--algorithm",
      paramLabel = "NAME",
      description = "One of ${COMPLETION-CANDIDATES}. Default: ${DEFAULT-VALUE}.")
  private Algorithm algorithm;

  @Option(names = "--depth", paramLabel = "N", description = "Look this many plies ahead.")
  private @Nullable Integer depth;

  @Option(
      names = "--time",
      paramLabel = "T",
      converter = Units.Time.class,
      description = "Time for each search, such as 500ms, 2s or 1min.")
  private @Nullable Duration time;

  @Option(names = "--nodes", paramLabel = "N", description = "Visit at most this many positions.")
  private @Nullable Long nodes;

  @Option(names = "--playouts", paramLabel = "N", description = "A limit for montecarlo.")
  private @Nullable Long playouts;

  @Option(names = "--threads", paramLabel = "N", description = "Default: 1.")
  private int threads = 1;

  @Option(
      names = "--table",
      paramLabel = "SIZE",
      converter = Units.Size.class,
      description = "Memory for the cache, such as 256MB. Default: it grows to 64MB.")
  private @Nullable Long tableBytes;

  @Option(
      names = "--evaluator",
      paramLabel = "FILE",
      description = "An evaluator that tune has learned, in place of the game's own.")
  private @Nullable String evaluator;

  /** {@code usual} searches unless the user names another. */
  SearchOptions(Algorithm usual) {
    this.algorithm = usual;
  }

  Algorithm algorithm() {
    return algorithm;
  }

  /** The limits that were given, if any. */
  Limits limits() {
    Limits limits = depth == null ? Limits.none() : Limits.depth(depth);
    limits = time == null ? limits : limits.andTime(time);
    limits = nodes == null ? limits : limits.andNodes(nodes);
    return playouts == null ? limits : limits.andPlayouts(playouts);
  }

  boolean hasLimit() {
    return !limits().equals(Limits.none());
  }

  @Nullable String evaluator() {
    return evaluator;
  }

  boolean loadsEvaluator() {
    return evaluator != null;
  }

  /** Begins a searcher for positions with the same grid as {@code root}. */
  <S extends GameState, M> SearcherBuilder<S, M> searcher(CliGame<S, M> game, S root, long seed) {
    return searcherWith(
        game,
        evaluator == null ? null : new EvaluatorFile(evaluator, game.name()).load(game.grid(root)),
        seed);
  }

  /** Begins a searcher that loads no evaluator, and so checks the other options. */
  <S extends GameState, M> SearcherBuilder<S, M> plainSearcher(CliGame<S, M> game, long seed) {
    return searcherWith(game, null, seed);
  }

  private <S extends GameState, M> SearcherBuilder<S, M> searcherWith(
      CliGame<S, M> game, @Nullable Evaluator<S> learned, long seed) {
    if (playouts != null && algorithm != Algorithm.MONTECARLO) {
      throw new IllegalArgumentException("--playouts is for montecarlo, not " + algorithm);
    }
    SearcherBuilder<S, M> builder = algorithm.builder(game, learned, seed).threads(threads);
    return tableBytes == null ? builder : builder.tableBytes(tableBytes);
  }
}
