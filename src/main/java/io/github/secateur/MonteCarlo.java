package io.github.secateur;

import io.github.secateur.internal.game.Door;
import io.github.secateur.internal.game.GameKind;
import io.github.secateur.internal.game.WarmUp;
import io.github.secateur.internal.montecarlo.MonteCarloSearch;
import io.github.secateur.internal.montecarlo.Settings;
import java.util.Objects;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Monte Carlo tree search: strong play from the rules alone. It plays many games out at random, and
 * grows a tree towards the moves that do best.
 *
 * <p><b>Scores.</b> A win or a loss that it reports is certain, within the plies that it says, and
 * it stops soon after proving one. A {@linkplain Result#solved solved} result has {@link Minimax}'s
 * scores and moves. Anything else is an {@linkplain Result#estimate estimate}: the moves are ranked
 * by their {@linkplain Line#visits visits}, and a score is the mean result for MAX. Points count as
 * they are. A win and a loss count as the ends of a finite {@link GameState#range}. Without one
 * they count as 1 and -1, or else as much as puts them well beyond the points and evaluations seen.
 *
 * <p>With no evaluator, in a game that is only won, lost or drawn, a score has a {@linkplain
 * Score#winChance chance of winning}: the share of the move's playouts that MAX won.
 *
 * <p><b>Limits.</b> Every position of a playout is a node. A depth stands for an effort: 30
 * playouts at depth 1, and three times as many for each one more. With no limit it goes on until it
 * has a proof. But unless it has a limit on time, nodes or playouts, or runs in the background, it
 * gives up with {@link StopReason#NODES} after 100 million nodes, or soon after a search with no
 * limit fills its memory.
 *
 * <p><b>Long games.</b> An evaluator ends each playout after a few plies. Without one, a playout is
 * cut off after 50,000 plies. If most are, or if none had time to end, the result has a move but is
 * not {@linkplain Result#searched searched}.
 *
 * <p><b>From move to move.</b> A searcher keeps a proved win. If the game has a {@link
 * GameState#key} and there is no evaluator it keeps the whole tree, and visits include those that
 * were kept.
 */
public final class MonteCarlo {
  private MonteCarlo() {}

  /**
   * Begins a searcher for a {@link Node} game. Name the types, as in {@code MonteCarlo.<Nim,
   * Integer>forNodes()}.
   */
  public static <N extends Node<N, M>, M> Builder<N, M> forNodes() {
    return new Builder<>(GameKind.NODE, GameKind.noEvaluator());
  }

  /** Begins a searcher that is also guided by an evaluator, on any scale. */
  public static <N extends Node<N, M>, M> Builder<N, M> forNodes(Evaluator<N> evaluator) {
    return new Builder<>(GameKind.NODE, evaluator);
  }

  /** Begins a searcher for a {@link Position} game. */
  public static <P extends Position> Builder<P, Integer> forPositions() {
    return new Builder<>(GameKind.POSITION, GameKind.noEvaluator());
  }

  /** Begins a searcher that is also guided by an evaluator, on any scale. */
  public static <P extends Position> Builder<P, Integer> forPositions(Evaluator<P> evaluator) {
    return new Builder<>(GameKind.POSITION, evaluator);
  }

  /** Begins a searcher for a {@link MutableBoard} game. */
  public static <B extends MutableBoard<M>, M> Builder<B, M> forBoards() {
    return new Builder<>(GameKind.BOARD, GameKind.noEvaluator());
  }

  /** Begins a searcher that is also guided by an evaluator, on any scale. */
  public static <B extends MutableBoard<M>, M> Builder<B, M> forBoards(Evaluator<B> evaluator) {
    return new Builder<>(GameKind.BOARD, evaluator);
  }

  /**
   * The settings of a searcher. Its cache is its tree; when that is full, the playouts go on.
   *
   * @param <S> the game's class
   * @param <M> the type of a move
   */
  public static final class Builder<S extends GameState, M> extends SearcherBuilder<S, M> {
    private final Door<S> door;
    private final boolean evaluates;
    private long seed;
    private boolean textbook;
    private @Nullable PlayoutRule<S, M> rule;

    private Builder(GameKind kind, Evaluator<S> evaluator) {
      this.door = new Door<>(kind, evaluator);
      this.evaluates = GameKind.isGiven(evaluator);
    }

    /**
     * Seeds the playouts; the default is 0. On one thread and with no limit on time, a new searcher
     * with the same seed repeats the same searches.
     */
    public Builder<S, M> seed(long seed) {
      this.seed = seed;
      return this;
    }

    /**
     * Lets {@code rule} pick the moves of playouts. The tree also tries its picks first, but tries
     * the other moves too, so a rule that errs never makes a proof false.
     */
    public Builder<S, M> playoutRule(PlayoutRule<S, M> rule) {
      this.rule = Objects.requireNonNull(rule, "rule");
      return this;
    }

    /**
     * Makes it plain UCT: UCB1 on results scaled from 0 to 1, and uniformly random playouts unless
     * there is a {@link #playoutRule}. It proves nothing, keeps nothing and reads no hints.
     */
    public Builder<S, M> textbook() {
      textbook = true;
      return this;
    }

    @Override
    public Builder<S, M> threads(int threads) {
      super.threads(threads);
      return this;
    }

    @Override
    public Builder<S, M> tableBytes(long bytes) {
      super.tableBytes(bytes);
      return this;
    }

    @Override
    public Builder<S, M> clock(LongSupplier clock) {
      super.clock(clock);
      return this;
    }

    @Override
    protected Searcher<S, M> build(int threads, long tableBytes, LongSupplier clock) {
      WarmUp.once(
          MonteCarlo.class, threads, n -> forPositions(WarmUp::evaluate).threads(n).build());
      return door.to(
          new MonteCarloSearch<>(
              new Settings(tableBytes, threads, seed, textbook, evaluates, rule)),
          clock);
    }
  }
}
