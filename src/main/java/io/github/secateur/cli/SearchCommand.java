package io.github.secateur.cli;

import io.github.secateur.GameState;
import io.github.secateur.Limits;
import io.github.secateur.Result;
import io.github.secateur.Searcher;
import io.github.secateur.cli.catalogue.CliGame;
import io.github.secateur.cli.io.Positions;
import io.github.secateur.cli.io.Streams;
import io.github.secateur.learned.Inputs;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code secateur search}. One searcher serves all positions, so each gains from the last. */
@Command(
    name = "search",
    description = "Find the value and the best move. With no limit, solve.",
    sortOptions = false)
final class SearchCommand implements Callable<Integer> {
  private interface Search<S, M> {
    Result<M> run(S root, Limits limits);
  }

  private final Streams streams;
  @Mixin private final Positions positions;
  @Mixin private final SearchOptions options = new SearchOptions(Algorithm.ALPHABETA);

  @Option(names = "--seed", paramLabel = "N", description = "For montecarlo. Default: 0.")
  private long seed;

  @Option(names = "--best", paramLabel = "K", description = "The values of the best K moves.")
  private @Nullable Integer best;

  @Option(names = "--json", description = "Print one JSON object for each position.")
  private boolean json;

  SearchCommand(Streams streams) {
    this.streams = streams;
    this.positions = new Positions(streams);
  }

  @Override
  public Integer call() {
    return search(positions.game());
  }

  private <S extends GameState, M> int search(CliGame<S, M> game) {
    Limits limits = best == null ? options.limits() : options.limits().ranking(best);
    Search<S, M> search =
        options.loadsEvaluator() ? withLearnedEvaluator(game) : withOwnEvaluator(game);
    Function<S, Batch.Answer> question =
        root -> {
          Result<M> result = search.run(root, limits);
          return new SearchAnswer<>(game, result, game.viewpoint(root), best != null);
        };
    return new Batch(streams, positions, json).run(game, question);
  }

  private <S extends GameState, M> Search<S, M> withOwnEvaluator(CliGame<S, M> game) {
    Searcher<S, M> searcher = options.plainSearcher(game, seed).build();
    if (game.isTree() && options.algorithm() == Algorithm.ALPHABETA) {
      return new TreeSearch<>(game, searcher, TreeSearch.MOST_VISITS, streams::complain)::search;
    }
    return (root, limits) -> searcher.search(game.foldingSymmetries(root), limits);
  }

  /** The file is read for each size of grid that comes up, and refuses all sizes but its own. */
  private <S extends GameState, M> Search<S, M> withLearnedEvaluator(CliGame<S, M> game) {
    Map<List<Integer>, Searcher<S, M>> searchers = new HashMap<>();
    return (root, limits) -> {
      Inputs<S> grid = game.grid(root);
      return searchers
          .computeIfAbsent(
              List.of(grid.rows(), grid.columns(), grid.kinds()),
              size -> options.searcher(game, root, seed).build())
          .search(root, limits);
    };
  }
}
