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
  private final Settings<G, M> settings;
  private long searches;

  InformationSetSearch(Settings<G, M> settings) {
    this.settings = settings;
  }

  public static <G extends TabletopGame<G, M>, M> Algorithm<G, M> of(Settings<G, M> settings) {
    WarmUp.once();
    return new InformationSetSearch<>(settings);
  }

  @Override
  public Job<M> prepare(G game, Limits limits, boolean inBackground) {
    long ownSeed = Hashes.derive(settings.seed(), searches++);
    long seed = Hashes.derive(ownSeed, limits.tieSeed().orElse(0));
    boolean hasChoice = !game.isOver() && game.seatToMove() != TabletopGame.CHANCE;
    Root<G, M> root = hasChoice ? Root.of(game, seed) : null;
    long fixedPlayouts =
        inBackground ? Long.MAX_VALUE : limits.maxPlayouts().orElse(Long.MAX_VALUE);
    return new Job<>() {
      @Override
      public void run(Budget budget, Consumer<Answer<M>> report) {
        if (root != null && budget.maxDepth() > 0) {
          new Search<>(settings, root, seed, budget, fixedPlayouts, report).run();
        }
      }

      @Override
      public Answer<M> unsearched() {
        return Answer.unsearched(root == null ? null : root.moves().get(0));
      }
    };
  }

  @Override
  public boolean makesPlayouts() {
    return true;
  }

  @Override
  public void forget() {
    searches = 0;
  }
}
