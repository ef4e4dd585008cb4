package io.github.secateur.internal.ismcts;

import io.github.secateur.Limits;
import io.github.secateur.internal.run.Algorithm;
import io.github.secateur.internal.run.Answer;
import io.github.secateur.internal.run.Budget;
import io.github.secateur.internal.run.Job;
import io.github.secateur.internal.table.Hashes;
import io.github.secateur.tabletop.TabletopGame;
import java.util.function.Consumer;

/** The algorithm behind {@code TabletopSearch}. It keeps only a count of its searches. */
public final class InformationSetSearch<G extends TabletopGame<G, M>, M>
    implements Algorithm<G, M> {
  final Knowledge<G, M> knowledge;
  final int threads;
  final long tableBytes;
  private final long seed;
  private long searches;

  InformationSetSearch(Knowledge<G, M> knowledge, long seed, int threads, long tableBytes) {
    this.knowledge = knowledge;
    this.seed = seed;
    this.threads = threads;
    this.tableBytes = tableBytes;
  }

  /** {@code tableBytes} is 0 for trees that grow within the shared pool. */
  public static <G extends TabletopGame<G, M>, M> Algorithm<G, M> of(
      Knowledge<G, M> knowledge, long seed, int threads, long tableBytes) {
    WarmUp.once();
    return new InformationSetSearch<>(knowledge, seed, threads, tableBytes);
  }

  @Override
  public Job<M> prepare(G game, Limits limits, boolean inBackground) {
    if (game.isOver() || game.seatToMove() == TabletopGame.CHANCE) {
      return new NoChoice<>();
    }
    long ownSeed = Hashes.derive(Hashes.derive(seed, searches++), limits.tieSeed().orElse(0));
    return new Search<>(this, Root.of(game, ownSeed), limits, inBackground, ownSeed);
  }

  @Override
  public boolean makesPlayouts() {
    return true;
  }

  @Override
  public void forget() {
    searches = 0;
  }

  private static final class NoChoice<M> implements Job<M> {
    @Override
    public void run(Budget budget, Consumer<Answer<M>> report) {}

    @Override
    public Answer<M> unsearched() {
      return Answer.unsearched(null);
    }
  }
}
