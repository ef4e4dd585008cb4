package io.github.secateur.internal.montecarlo;

import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.game.GameAlgorithm;
import io.github.secateur.internal.run.Answer;
import io.github.secateur.internal.run.Budget;
import io.github.secateur.internal.run.Stopped;
import io.github.secateur.internal.table.Hashes;
import io.github.secateur.internal.table.MemoryPool;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The algorithm behind {@code MonteCarlo}: its settings, and the trees that outlive a search. */
public final class MonteCarloSearch<M> implements GameAlgorithm<M> {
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
    if (game.position().outcome().isOver() || budget.maxDepth() == 0) {
      return;
    }
    long seed = Hashes.derive(settings.seed(), searches++);
    if (budget.asked().tieSeed().isPresent()) {
      seed = Hashes.derive(seed, budget.asked().tieSeed().getAsLong());
    }
    List<Tree> kept = account.checkOut();
    List<Tree> trees = kept != null ? kept : newTrees();
    try {
      new Search<>(game, budget, settings, trees, seed).run(report);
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
    game.load(Playout.class);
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
