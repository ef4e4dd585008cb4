package io.github.secateur.arena;

import io.github.secateur.Evaluator;
import io.github.secateur.internal.learned.Model;
import io.github.secateur.internal.learned.Scale;
import io.github.secateur.internal.tuning.SelfPlay;
import io.github.secateur.internal.tuning.Task;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One run of a {@link Tuner}: rounds of self-play, each followed by matches that judge it. */
final class Training<S, M> {
  private static final int OPENING_PLIES = 4;
  private static final int SMALLEST_ROUND = 20;
  private static final int SMALLEST_GRID_ROUND = 500;
  private static final int LARGEST_ROUND = 100_000;
  // A round has a fifth as many games as all before it, and a match a twentieth of the round's.
  private static final int ROUND_DIVISOR = 5;
  private static final int MATCH_DIVISOR = 20;
  private static final int SMALLEST_MATCH = 6;
  private static final int LARGEST_MATCH = 200;
  // Later weights are usually better, so they must trail by this many standard errors to lose.
  private static final double DOUBT = 1.5;
  // The rest of the time is for the last matches.
  private static final double LEARNING_SHARE = 0.97;

  private final Arena<S, M> arena;
  private final Tuner.Plan<S> plan;
  private final @Nullable Evaluator<S> baseline;
  private final int games;
  private final double nanos;
  private final long began = System.nanoTime();
  private final Thread caller = Thread.currentThread();
  private int played;

  Training(Arena<S, M> arena, Tuner.Plan<S> plan, int games, double nanos) {
    this.arena = arena;
    this.plan = plan;
    this.games = games;
    this.nanos = nanos;
    baseline = plan.baseline == null ? plan.start : plan.baseline;
  }

  TunedEvaluator<S> run() {
    Model<S> blank = Model.blank(plan.inputs, new Scale(arena.start.range()));
    Evaluator<S> given = plan.start instanceof TunedEvaluator<S> tuned ? tuned.model : plan.start;
    Optional<Model<S>> resumed =
        given instanceof Model<S> model ? blank.resuming(model) : Optional.empty();
    Model<S> start = resumed.orElse(blank);
    TunedEvaluator<S> best = new TunedEvaluator<>(start, Optional.empty());
    try (Workers workers = new Workers(arena.settings.threads)) {
      long seed = Seeds.TUNING.of(arena.settings.seed + start.games(), 0);
      SelfPlay<S> selfPlay = guarded(() -> new SelfPlay<>(task(), start, seed, workers::runAll));
      Model<S> leader = start;
      while (!isLearningOver()) {
        int size = roundSize();
        Evaluator<S> teacher = played == 0 && !resumed.isPresent() ? plan.start : null;
        Model<S> challenger =
            guarded(
                () -> teacher == null ? selfPlay.playRound(size) : selfPlay.imitate(teacher, size));
        played = (int) (challenger.games() - start.games());
        int matchSize = Math.max(SMALLEST_MATCH, Math.min(LARGEST_MATCH, size / MATCH_DIVISOR));
        Standings round = match(selfPlay, challenger, leader, matchSize);
        if (isStopped() && leader.games() > 0) {
          break;
        }
        if (leader.games() == 0 || round.score() >= 0.5 - DOUBT * 0.5 / Math.sqrt(round.played())) {
          leader = challenger;
        }
        best = measured(selfPlay, leader, isLearningOver() ? LARGEST_MATCH : matchSize);
        plan.listener.accept(new Tuner.Progress<>(played, round, best));
      }
    }
    return best;
  }

  private Task<S> task() {
    return new Task<>(
        arena.start,
        plan.inputs,
        arena.settings.openingPlies.orElse(OPENING_PLIES),
        arena.settings.maxPlies,
        plan.limits,
        () -> isPast(LEARNING_SHARE),
        () -> isPast(1));
  }

  private int roundSize() {
    int smallest = plan.inputs.rows() == 0 ? SMALLEST_ROUND : SMALLEST_GRID_ROUND;
    int size = Math.max(smallest, Math.min(LARGEST_ROUND, played / ROUND_DIVISOR));
    return games - played < size + size / 2 ? games - played : size;
  }

  private boolean isLearningOver() {
    return played >= games || isPast(LEARNING_SHARE);
  }

  private boolean isPast(double shareOfTime) {
    return System.nanoTime() - began >= shareOfTime * nanos || isStopped();
  }

  private boolean isStopped() {
    return caller.isInterrupted()
        || Thread.currentThread().isInterrupted()
        || arena.settings.stop.getAsBoolean();
  }

  private TunedEvaluator<S> measured(SelfPlay<S> selfPlay, Model<S> model, int size) {
    return new TunedEvaluator<>(
        model,
        Optional.ofNullable(baseline)
            .map(other -> match(selfPlay, model, other, size))
            .filter(standings -> standings.played() > 0));
  }

  private Standings match(SelfPlay<S> selfPlay, Evaluator<S> one, Evaluator<S> other, int size) {
    return new Standings(
        arena
            .withoutTest()
            .seed(Seeds.TUNING.of(arena.settings.seed, played))
            .listener((game, standings) -> {})
            .stopWhen(() -> isPast(1))
            .play(
                Contestant.seeded("tuned", seed -> selfPlay.matchPlayer(one, seed)),
                Contestant.seeded("rival", seed -> selfPlay.matchPlayer(other, seed)),
                size / 2 * 2));
  }

  /** Reports a failure in self-play as a match does. */
  private <T> T guarded(Supplier<T> work) {
    try {
      return work.get();
    } catch (Throwable e) {
      Throwable cause = e instanceof CompletionException && e.getCause() != null ? e.getCause() : e;
      throw new MatchException(
          new Fault("Self-play threw with seed " + arena.settings.seed + ": " + cause, cause),
          arena.play(Contestant.random(), Contestant.random(), 0));
    }
  }
}
