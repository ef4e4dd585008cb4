package io.github.secateur.cli;

import io.github.secateur.GameState;
import io.github.secateur.Limits;
import io.github.secateur.Result;
import io.github.secateur.Searcher;
import io.github.secateur.StopReason;
import io.github.secateur.cli.catalogue.CliGame;
import java.util.Locale;
import java.util.function.Consumer;

/** Searches a tree as a textbook does, so that the counts are those of the worked examples. */
final class TreeSearch<S extends GameState, M> {
  /** No tree has more nodes, so only shared subtrees can take a search this far. */
  static final long MOST_VISITS = 25_000_000;

  private final CliGame<S, M> game;
  private final Searcher<S, M> withCache;
  private final long mostVisits;
  private final Consumer<String> notices;

  /** {@code withCache} takes over from a search that makes more than {@code mostVisits}. */
  TreeSearch(
      CliGame<S, M> game, Searcher<S, M> withCache, long mostVisits, Consumer<String> notices) {
    this.game = game;
    this.withCache = withCache;
    this.mostVisits = mostVisits;
    this.notices = notices;
  }

  Result<M> search(S root, Limits limits) {
    boolean isLimited = limits.maxTime().isPresent() || limits.maxNodes().isPresent();
    Result<M> result =
        game.alphaBeta()
            .textbook()
            .build()
            .search(root, isLimited ? limits : limits.andNodes(mostVisits).withoutDeepening());
    if (isLimited || result.stopReason() != StopReason.NODES) {
      return result;
    }
    notices.accept(
        String.format(
            Locale.ROOT,
            "the textbook search has passed %,d nodes, so it starts again with a cache for shared"
                + " subtrees; that changes the counts, but not the value or the move",
            mostVisits));
    return withCache.search(root, limits);
  }
}
