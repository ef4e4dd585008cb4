package io.github.secateur.internal.montecarlo;

import io.github.secateur.Limits;
import io.github.secateur.StopReason;
import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.game.TieOrder;
import io.github.secateur.internal.run.Answer;
import io.github.secateur.internal.run.Budget;
import io.github.secateur.internal.run.Stopped;
import io.github.secateur.internal.table.Hashes;
import java.util.List;
import java.util.function.Consumer;

/** One search, as the caller's thread runs it: it decides when to report and when to end. */
final class Lead<M> {
  /** Where nothing else would end a search, it gives up after this many positions. */
  private static final long MOST_NODES_UNLIMITED = 100_000_000;

  /** It gives up far sooner if it was to find a proof, and has no room left for one. */
  private static final long MOST_NODES_WHEN_FULL = 100_000;

  /** A proof is made exact if that takes no more than it did itself, and this many positions. */
  private static final long NODES_FOR_EXACTNESS = 200_000;

  /** Most small games are over before threads would have started. */
  private static final int PLAYOUTS_BEFORE_HELP = 16;

  private final Game<M> game;
  private final Budget budget;
  private final Settings settings;
  private final List<Memory> memories;
  private final long seed;
  private final Consumer<Answer<M>> report;
  private final Grower grower;
  private final Rounds rounds;
  private final Helpers helpers;
  private final Answers<M> answers;

  Lead(
      Game<M> game,
      Budget budget,
      Settings settings,
      List<Memory> memories,
      long seed,
      Consumer<Answer<M>> report) {
    this.game = game;
    this.budget = budget;
    this.settings = settings;
    this.memories = memories;
    this.seed = seed;
    this.report = report;
    this.grower = grower(game, 0);
    this.rounds = new Rounds(budget);
    this.helpers = new Helpers(budget, rounds);
    this.answers = new Answers<>(game, budget, grower);
  }

  private Grower grower(Game<M> own, int thread) {
    Walk walk = Walk.of(own, budget.newMeter());
    long ownSeed = Hashes.derive(seed, thread);
    return new Grower(walk, memories.get(thread), budget, settings, ownSeed);
  }

  void run() {
    try {
      grower.plant();
    } finally {
      grower.walk.backUpTo(0);
    }
    try {
      grower.findSafeMove();
      explore();
      makeExact();
    } catch (Stopped spent) {
      // What has been found so far is the answer.
    } finally {
      grower.walk.backUpTo(0);
      helpers.dismiss();
    }
    report();
  }

  private void explore() {
    boolean hasHelp = false;
    int reported = 0;
    while (!grower.isProved() && !helpers.hasProof()) {
      long due = Effort.playoutsFor(reported + 1) - rounds.granted();
      if (due <= 0 && !rounds.isDeepEnough()) {
        reported = Effort.depthAfter(rounds.granted());
        if (budget.wantsEveryAnswer()) {
          report();
        }
        continue;
      }
      if (!rounds.play(grower, due)) {
        helpers.await();
        stopForWantOfPlayouts();
      }
      checkLimits();
      if (!hasHelp && rounds.granted() >= PLAYOUTS_BEFORE_HELP) {
        hasHelp = true;
        startHelpers();
      }
    }
  }

  private void startHelpers() {
    for (int i = 1; i < settings.threads(); i++) {
      Game<M> copy = game.copy();
      int thread = i;
      helpers.start(() -> grower(copy, thread));
    }
  }

  /** Goes on from a proof to minimax's own scores and order, if they are near. */
  private void makeExact() {
    helpers.dismiss();
    TieOrder ties = new TieOrder(budget);
    long lastNode = 2 * grower.walk.meter.nodes() + NODES_FOR_EXACTNESS;
    Standings.Question question;
    while ((question = grower.standings().openQuestion(budget.rankedMoves(), ties)) != null) {
      do {
        if (grower.walk.meter.nodes() > lastNode || grower.isFull()) {
          return;
        }
        if (rounds.take(1) == 0) {
          stopForWantOfPlayouts();
        }
        checkLimits();
      } while (!grower.prove(question));
    }
  }

  private void stopForWantOfPlayouts() {
    stop(rounds.isDeepEnough() ? StopReason.DEPTH : StopReason.NODES);
  }

  private void checkLimits() {
    if (budget.isPastSoftTime(1)) {
      stop(StopReason.TIME);
    }
    boolean cannotProve = grower.isFull() && budget.maxDepth() > Limits.MAX_PLIES;
    long patience = cannotProve ? MOST_NODES_WHEN_FULL : MOST_NODES_UNLIMITED;
    if (grower.walk.meter.nodes() > patience && !budget.mayBeCutShort()) {
      stop(StopReason.NODES);
    }
  }

  private void stop(StopReason reason) {
    budget.stop(reason);
    throw new Stopped();
  }

  private void report() {
    Standings standings = helpers.addedTo(grower.standings());
    report.accept(answers.from(standings, Effort.depthAfter(rounds.granted())));
  }
}
