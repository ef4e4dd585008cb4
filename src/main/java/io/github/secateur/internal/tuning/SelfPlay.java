package io.github.secateur.internal.tuning;

import io.github.secateur.Evaluator;
import io.github.secateur.GameCursor;
import io.github.secateur.Limits;
import io.github.secateur.internal.learned.Model;
import io.github.secateur.internal.learned.Odds;
import io.github.secateur.internal.tuning.Episode.Sample;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Temporal-difference learning from self-play. Games are played in batches with fixed weights,
 * while the learner takes in the batch before. Nothing depends on which thread does what.
 */
public final class SelfPlay<S> {
  // With features alone, a move looks two plies ahead if that takes no more nodes than this.
  private static final double NODES_FOR_TWO_PLIES = 5000;
  // A few features cannot judge well, so their targets lean more on results than a grid's do.
  private static final double LAMBDA_WITH_FEATURES = 0.95;
  private static final double LAMBDA_WITH_GRID = 0.65;
  private static final double MOST_BATCH_BYTES = 8 << 20;
  private static final int FEWEST_BATCH_GAMES = 4;
  private static final int JOBS_IN_A_BATCH = 32;

  private final Task<S> task;
  private final SplittableRandom random;
  private final Consumer<List<Runnable>> threads;
  private final Survey survey;
  private final Link link;
  private final Learner<S> learner;
  private double pliesInAGame;
  private Model<S> player;
  private Model<S> latest;

  /**
   * Studies the game, and gets ready to learn.
   *
   * @param threads runs jobs, perhaps several at once, and returns when all are done
   */
  public SelfPlay(Task<S> task, Model<S> start, long seed, Consumer<List<Runnable>> threads) {
    this.task = task;
    this.threads = threads;
    player = start;
    latest = start;
    random = new SplittableRandom(seed);
    survey = new Survey(task, random);
    pliesInAGame = survey.plies();
    link = Link.of(start.scale(), survey, task.hasGrid());
    learner =
        task.hasGrid()
            ? new GridLearner<>(task, start, link, survey, random.split())
            : new FeatureLearner<>(start, link, task.deadline());
  }

  /** Plays up to this many games, and returns what has been learned so far. */
  public Model<S> playRound(int games) {
    double lambda = task.hasGrid() ? LAMBDA_WITH_GRID : LAMBDA_WITH_FEATURES;
    Calibration calibration = new Calibration(latest.scale());
    player = learner.player();
    List<Episode> batch = List.of();
    int played = 0;
    while (played < games && !task.stop().getAsBoolean()) {
      List<Episode> before = batch;
      int size = Math.min(games - played, gamesIn(learner.batchPlies()));
      batch = play(player, size, () -> learn(before, link, lambda));
      batch.forEach(episode -> episode.calibrate(calibration));
      played += batch.size();
    }
    learn(batch, link, lambda);
    return endRound(played, calibration.fit().orElse(latest.odds()));
  }

  /** Lets {@code teacher} play up to this many games, and learns to give its scores. */
  public Model<S> imitate(Evaluator<S> teacher, int games) {
    List<Episode> batch = play(teacher, Math.min(games, gamesIn(Integer.MAX_VALUE)), () -> {});
    Calibration calibration = new Calibration(latest.scale());
    batch.forEach(episode -> episode.calibrate(calibration));
    Odds odds = calibration.fit().orElse(Odds.UNKNOWN);
    // Where games are only won or lost, an evaluator may have any scale. Its odds reveal that.
    boolean hasOwnScale = !link.scale().isStretched() && survey.widestMargin == 0 && odds.isKnown();
    learn(batch, hasOwnScale ? new Link(link.scale(), 1 / odds.slope(), false) : link, 0);
    return endRound(batch.size(), hasOwnScale ? Odds.UNKNOWN : odds);
  }

  /** Plays as self-play does, but with no random moves: for one game of a match. */
  public <M> Function<S, M> matchPlayer(Evaluator<S> evaluator, long seed) {
    Lookahead<S> lookahead = lookahead(evaluator);
    SplittableRandom ties = new SplittableRandom(seed);
    return state -> {
      GameCursor<S, M> game = GameCursor.ofAny(state);
      return game.move(lookahead.choose(game, ties).move());
    };
  }

  /** How many games have about this many plies, or as many as fit in memory. */
  private int gamesIn(int plies) {
    double bytesInAPly = 128 + 2 * task.gridSize() + 8 * task.inputs().names().size();
    double games = Math.min(plies, MOST_BATCH_BYTES / bytesInAPly) / (1 + pliesInAGame);
    return (int) Math.max(FEWEST_BATCH_GAMES, games);
  }

  private List<Episode> play(Evaluator<S> evaluator, int games, Runnable meanwhile) {
    List<Runnable> jobs = new ArrayList<>(List.of(meanwhile));
    long[] seeds = random.longs(games).toArray();
    List<List<Episode>> parts = new ArrayList<>();
    for (int job = 0; job < JOBS_IN_A_BATCH; job++) {
      int first = games * job / JOBS_IN_A_BATCH;
      int end = games * (job + 1) / JOBS_IN_A_BATCH;
      List<Episode> part = new ArrayList<>();
      parts.add(part);
      jobs.add(
          () -> {
            for (int i = first; i < end && !task.stop().getAsBoolean(); i++) {
              Episode.play(task, lookahead(evaluator), new SplittableRandom(seeds[i]))
                  .ifPresent(part::add);
            }
          });
    }
    threads.accept(jobs);
    List<Episode> batch = parts.stream().flatMap(List::stream).collect(Collectors.toList());
    pliesInAGame = batch.stream().mapToInt(Episode::plies).average().orElse(pliesInAGame);
    return batch;
  }

  private Lookahead<S> lookahead(Evaluator<S> evaluator) {
    // Another's evaluator may see the dice, even if the learned one cannot.
    boolean rollsShow = survey.rollsShow || !(evaluator instanceof Model);
    Limits limits = task.limits();
    if (limits != null) {
      return new FullSearch<>(evaluator, rollsShow, limits, task.deadline());
    }
    boolean isCheap = survey.branching() * survey.branching() <= NODES_FOR_TWO_PLIES;
    return new Lookahead<>(evaluator, isCheap && !task.hasGrid() ? 2 : 1, rollsShow);
  }

  private void learn(List<Episode> batch, Link linkOfScores, double lambda) {
    List<Sample> samples = new ArrayList<>();
    batch.forEach(episode -> samples.addAll(episode.samples(linkOfScores, lambda)));
    if (!samples.isEmpty()) {
      learner.learn(samples, batch.size());
      player = learner.player();
    }
  }

  private Model<S> endRound(int played, Odds odds) {
    latest = learner.endRound().with(odds, latest.games() + played);
    return latest;
  }
}
