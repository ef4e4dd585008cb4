package io.github.secateur.internal.ismcts;

import io.github.secateur.Limits;
import io.github.secateur.Line;
import io.github.secateur.Score;
import io.github.secateur.internal.run.Answer;
import io.github.secateur.internal.run.Budget;
import io.github.secateur.internal.run.Crew;
import io.github.secateur.internal.run.Effort;
import io.github.secateur.internal.run.Job;
import io.github.secateur.internal.run.Meter;
import io.github.secateur.internal.run.SeededRandom;
import io.github.secateur.internal.run.Stopped;
import io.github.secateur.internal.table.Hashes;
import io.github.secateur.internal.table.MemoryPool;
import io.github.secateur.tabletop.TabletopGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;

/** One search: it runs an explorer on each thread, and adds up their standings for each answer. */
final class Search<G extends TabletopGame<G, M>, M> implements Job<M> {
  private final InformationSetSearch<G, M> settings;
  private final Root<G, M> root;
  private final Limits limits;
  private final boolean limitsMayChange;
  private final long seed;
  private final List<Standings> standings = new ArrayList<>();
  private int depth;
  private boolean isReporting;

  Search(
      InformationSetSearch<G, M> settings,
      Root<G, M> root,
      Limits limits,
      boolean limitsMayChange,
      long seed) {
    this.settings = settings;
    this.root = root;
    this.limits = limits;
    this.limitsMayChange = limitsMayChange;
    this.seed = seed;
  }

  @Override
  public Answer<M> unsearched() {
    return Answer.unsearched(root.moves().get(0));
  }

  @Override
  public void run(Budget budget, Consumer<Answer<M>> report) {
    if (budget.maxDepth() == 0) {
      return;
    }
    Ration ration = new Ration(budget, limits, limitsMayChange, settings.threads);
    MemoryPool.Account<Tree> memory = MemoryPool.accountFor(settings.tableBytes);
    Crew crew = new Crew(budget);
    try {
      Function<Meter, Explorer<G, M>> own = explorer(0, memory);
      for (int i = 1; i < settings.threads && ration.shareOf(i) > 0 && !budget.isSpent(); i++) {
        Function<Meter, Explorer<G, M>> helper = explorer(i, memory);
        long share = ration.shareOf(i);
        crew.start(
            () -> {
              Meter meter = budget.newMeter();
              meter.onCheck(crew::stopIfDismissed);
              helper.apply(meter).explore(ration, share, () -> {});
            });
      }
      own.apply(budget.newMeter())
          .explore(ration, ration.shareOf(0), () -> reportProgress(budget, report));
      crew.await();
      budget.stop(ration.whyItRanOut());
    } catch (Stopped spent) {
      if (isReporting) {
        throw spent; // That answer was enough, and must stay the last.
      }
    } finally {
      try {
        crew.dismiss();
      } finally {
        memory.checkIn(null);
      }
    }
    report(budget, report);
  }

  /** Each explorer is made on its own thread, so that it shares no cache line with another. */
  private Function<Meter, Explorer<G, M>> explorer(int thread, MemoryPool.Account<Tree> memory) {
    long ownSeed = Hashes.derive(seed, thread);
    Root<G, M> ownRoot = thread == 0 ? root : root.copy(ownSeed);
    Random random = new SeededRandom(ownSeed);
    Standings own = new Standings(root.moves().size(), random);
    standings.add(own);
    long bytes = settings.tableBytes > 0 ? settings.tableBytes : MemoryPool.DEFAULT_CACHE_BYTES;
    return meter ->
        new Explorer<>(
            new Playout<>(ownRoot, settings.knowledge, meter),
            new Tree(root.seats(), memory, bytes / settings.threads),
            own,
            random);
  }

  private void reportProgress(Budget budget, Consumer<Answer<M>> report) {
    if (budget.wantsEveryAnswer() && playouts() >= Effort.playoutsFor(depth + 1)) {
      isReporting = true;
      report(budget, report);
      isReporting = false;
    }
  }

  private long playouts() {
    long playouts = 0;
    for (Standings each : standings) {
      playouts += each.playouts();
    }
    return playouts;
  }

  private void report(Budget budget, Consumer<Answer<M>> report) {
    Standings total = Standings.sumOf(standings);
    if (total.playouts() == 0) {
      return;
    }
    List<Line<M>> ranking = new ArrayList<>();
    for (int rank = 0; rank < Math.min(budget.asked().rankedMoves(), root.moves().size()); rank++) {
      int move = total.moveAt(rank);
      Score score = Score.of(total.meanPayoff(move) / Playout.SCALE);
      ranking.add(new Line<>(score, List.of(root.moves().get(move)), total.visits(move)));
    }
    depth = Effort.depthAfter(total.playouts());
    report.accept(new Answer<>(ranking.get(0).score(), ranking, depth, false, true));
  }
}
