package io.github.secateur.internal.montecarlo;

import io.github.secateur.PlayoutRule;
import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.game.GameAlgorithm;
import io.github.secateur.internal.game.Scores;
import io.github.secateur.internal.run.Answer;
import io.github.secateur.internal.run.Budget;
import io.github.secateur.internal.run.Stopped;
import io.github.secateur.internal.table.Hashes;
import io.github.secateur.internal.table.MemoryPool;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The algorithm behind {@code MonteCarlo}: its settings, and the trees that outlive a search. */
public final class MonteCarloSearch<M> implements GameAlgorithm<M> {
  /**
   * What {@code MonteCarlo.Builder} was told.
   *
   * @param tableBytes 0 for trees that grow within the memory that all searchers share
   * @param evaluates whether there is an evaluator
   */
  public record Settings(
      long tableBytes,
      int threads,
      long seed,
      boolean textbook,
      boolean evaluates,
      @Nullable PlayoutRule<?, ?> rule) {}

  private final Settings settings;
  private final boolean isFixed;
  private final MemoryPool.Account<List<Tree>> account;
  private long searches;

  public MonteCarloSearch(Settings settings) {
    this.settings = settings;
    this.isFixed = settings.tableBytes() > 0;
    this.account = MemoryPool.accountFor(settings.tableBytes());
    if (isFixed) {
      account.checkIn(newTrees());
    }
  }

  private List<Tree> newTrees() {
    long bytes = isFixed ? settings.tableBytes() : MemoryPool.DEFAULT_CACHE_BYTES;
    List<Tree> trees = new ArrayList<>();
    for (int thread = 0; thread < settings.threads(); thread++) {
      trees.add(new Tree(account, bytes / settings.threads(), isFixed));
    }
    return trees;
  }

  @Override
  public void run(Game<M> game, Budget budget, Consumer<Answer<M>> report) {
    if (game.position().outcome().isOver()) {
      Walk walk = Walk.of(game, budget.newMeter(), null);
      walk.meter.countNode();
      walk.meter.countEnding();
      report.accept(new Answer<>(Scores.toScore(walk.ending()), List.of(), 0, true, false));
      return;
    }
    if (budget.maxDepth() == 0) {
      return;
    }
    long seed = Hashes.derive(settings.seed(), searches++);
    seed =
        budget.asked().tieSeed().isPresent()
            ? Hashes.derive(seed, budget.asked().tieSeed().getAsLong())
            : seed;
    List<Tree> kept = account.checkOut();
    List<Tree> trees = kept != null ? kept : newTrees();
    try {
      new Search<>(game, budget, settings, trees, seed, report).run();
    } catch (RuntimeException | Error failure) {
      if (!(failure instanceof Stopped)) {
        trees.forEach(Tree::forget); // A game that fails may have misled the tree.
      }
      throw failure;
    } finally {
      account.checkIn(trees);
    }
  }

  @Override
  public void load(Game<M> game) {
    game.load(GameWalk.class);
  }

  /** Expanding the root already finds a win in one, and a move that does not lose at once. */
  @Override
  public boolean wantsFirstLook() {
    return false;
  }

  @Override
  public boolean makesPlayouts() {
    return true;
  }

  @Override
  public void forget() {
    searches = 0;
    List<Tree> kept = account.checkOut();
    if (isFixed && kept != null) {
      kept.forEach(Tree::forget);
    }
    account.checkIn(isFixed ? kept : null);
  }
}
