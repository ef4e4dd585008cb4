package io.github.secateur.tabletop;

import io.github.secateur.GameException;
import io.github.secateur.Line;
import io.github.secateur.PlayoutRule;
import io.github.secateur.Searcher;
import io.github.secateur.SearcherBuilder;
import io.github.secateur.internal.ismcts.InformationSetSearch;
import io.github.secateur.internal.ismcts.Settings;
import io.github.secateur.internal.run.Engine;
import java.util.Objects;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Information-set Monte Carlo tree search, for any number of seats, dice and hidden cards. Each
 * playout begins on a new {@link TabletopGame#copyAsSeenBy}, so it uses only what its seat can see.
 *
 * <p><b>Results.</b> A score is the mean payoff of the seat to move, over a move's {@linkplain
 * Line#visits visits}. A line is one move. Better moves get more visits, and moves are ranked by
 * those, so the first need not have the highest score. Nothing is ever proven or solved. A finished
 * game or a turn of chance gives no move, and a score of 0.
 *
 * <p><b>Limits.</b> With no limit it makes 10,000 playouts. A depth stands for an effort: 30
 * playouts at depth 1, and three times as many for each one more. Every move played is a node. A
 * playout that has not ended after 100,000 moves is dropped, and if the first ten are, the search
 * throws {@link GameException}.
 *
 * <p>It keeps nothing between searches, so an idle searcher takes next to no memory.
 */
public final class TabletopSearch {
  private TabletopSearch() {}

  /** Begins a searcher. Name the types, as in {@code TabletopSearch.<Hearts, Card>builder()}. */
  public static <G extends TabletopGame<G, M>, M> Builder<G, M> builder() {
    return new Builder<>();
  }

  /**
   * The settings of a searcher.
   *
   * @param <G> the game's class
   * @param <M> the type of a move
   */
  public static final class Builder<G extends TabletopGame<G, M>, M> extends SearcherBuilder<G, M> {
    private long seed;
    private @Nullable PlayoutRule<G, M> rule;
    private @Nullable TabletopEvaluator<G> evaluator;
    private int movesBeforeEvaluating;

    private Builder() {}

    /**
     * Seeds the deals and the playouts; the default is 0. Under a limit on playouts or depth, a new
     * searcher with the same seed and threads repeats the same searches.
     */
    public Builder<G, M> seed(long seed) {
      this.seed = seed;
      return this;
    }

    /**
     * Picks the moves of playouts by {@code rule} and not at random. The search also favours the
     * rule's move until playouts show that another is better.
     */
    public Builder<G, M> playoutRule(PlayoutRule<G, M> rule) {
      this.rule = Objects.requireNonNull(rule, "rule");
      return this;
    }

    /** Ends each playout with an evaluation as soon as it leaves the tree. */
    public Builder<G, M> evaluator(TabletopEvaluator<G> evaluator) {
      return evaluator(evaluator, 0);
    }

    /** Ends each playout with an evaluation, this many moves after it leaves the tree. */
    public Builder<G, M> evaluator(TabletopEvaluator<G> evaluator, int afterMoves) {
      if (afterMoves < 0) {
        throw new IllegalArgumentException(
            "The moves before an evaluation must be 0 or more, not " + afterMoves);
      }
      this.evaluator = Objects.requireNonNull(evaluator, "evaluator");
      this.movesBeforeEvaluating = afterMoves;
      return this;
    }

    /**
     * Searches on this many threads, from 1 (the default) to 256. Each has its own copies of the
     * game and its own tree, and all call the playout rule and the evaluator.
     */
    @Override
    public Builder<G, M> threads(int threads) {
      super.threads(threads);
      return this;
    }

    /**
     * Keeps a search's trees to about this size; when they are full, the playouts go on. By default
     * they grow to 64 MB, within the quarter of the heap that all searchers share.
     */
    @Override
    public Builder<G, M> tableBytes(long bytes) {
      super.tableBytes(bytes);
      return this;
    }

    @Override
    public Builder<G, M> clock(LongSupplier clock) {
      super.clock(clock);
      return this;
    }

    @Override
    protected Searcher<G, M> build(int threads, long tableBytes, LongSupplier clock) {
      Settings<G, M> settings =
          new Settings<>(rule, evaluator, movesBeforeEvaluating, seed, threads, tableBytes);
      return new Engine<>(InformationSetSearch.of(settings), clock);
    }
  }
}
