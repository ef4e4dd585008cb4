package io.github.secateur.internal.tuning;

import io.github.secateur.Evaluator;
import io.github.secateur.GameCursor;
import io.github.secateur.Limits;
import io.github.secateur.internal.learned.Model;
import io.github.secateur.internal.learned.Odds;
import io.github.secateur.internal.tuning.Episode.Sample;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Temporal-difference learning from self-play. Games are played in batches with fixed weights,
 * while the learner takes in the batch before. Nothing depends on which thread does what.
 */
public final class SelfPlay<S> {
  // A move looks two plies ahead if that takes no more nodes than this. A grid needs many games.
  private static final double NODES_WITH_FEATURES = 5000;
  private static final double NODES_WITH_GRID = 0;
  // A few features cannot judge well, so their targets lean more on results than a grid's do.
  private static final double LAMBDA_WITH_FEATURES = 0.95;
  private static final double LAMBDA_WITH_GRID = 0.65;
  // A grid can tell positions apart that go round in circles. This makes the leader press on.
  private static final double DISCOUNT = 0.002;
  // A batch should take far longer than making its player does, and fit in memory.
  private static final double FEWEST_BATCH_NODES = 20_000;
  private static final double BATCH_NODES_PER_WEIGHT = 0.1;
  private static final double MOST_BATCH_BYTES = 8 << 20;
  private static final int FEWEST_BATCH_GAMES = 4;
  private static final int JOBS_IN_A_BATCH = 32;

  private final Task<S> task;
  private final SplittableRandom random;
  private final Consumer<List<Runnable>> threads;
  private final Survey survey;
  private final Link link;
  private final Learner<S> learner;
  private final Calibration calibration;
  private final int depth;
  private final double batchNodes;
  private double pliesInAGame;
  private Model<S> latest;

  /**
   * Studies the game, and gets ready to learn.
   *
   * @param threads runs jobs, perhaps several at once, and returns when all are done
   */
  public SelfPlay(Task<S> task, Model<S> start, long seed, Consumer<List<Runnable>> threads) {
    this.task = task;
    this.threads = threads;
    latest = start;
    random = new SplittableRandom(seed);
    survey = new Survey(task, random);
    pliesInAGame = survey.plies();
    link = Link.of(start.scale(), survey, task.hasGrid());
    calibration = new Calibration(start.scale());
    double nodes = task.hasGrid() ? NODES_WITH_GRID : NODES_WITH_FEATURES;
    depth = survey.branching() * survey.branching() <= nodes ? 2 : 1;
    if (task.hasGrid() && !survey.grids.isEmpty()) {
      GridLearner<S> grid = new GridLearner<>(task, start, link, survey, random.split());
      learner = grid;
      batchNodes = Math.max(FEWEST_BATCH_NODES, BATCH_NODES_PER_WEIGHT * grid.weights());
    } else {
      learner = new FeatureLearner<>(start, link, task.deadline());
      batchNodes = Double.POSITIVE_INFINITY;
    }
  }

  /** Plays up to this many games, and returns what has been learned so far. */
  public Model<S> playRound(int games) {
    int played = 0;
    List<Episode> batch = List.of();
    // It is written by whichever thread learns.
    AtomicReference<Model<S>> next = new AtomicReference<>(learner.player());
    while (played < games && !task.stop().getAsBoolean()) {
      List<Episode> before = batch;
      int size = Math.min(games - played, batchSize());
      Runnable learning =
          () -> {
            learn(before);
            next.set(learner.player());
          };
      batch = play(Objects.requireNonNull(next.get()), size, learning);
      played += batch.size();
      batch.forEach(episode -> episode.calibrate(calibration));
    }
    learn(batch);
    return endRound(played, calibration.fit(latest.odds()));
  }

  /** Lets {@code teacher} play up to this many games, and learns to give its scores. */
  public Model<S> imitate(Evaluator<S> teacher, int games) {
    List<Episode> played = play(teacher, Math.min(games, mostGamesInMemory()), () -> {});
    played.forEach(episode -> episode.calibrate(calibration));
    Odds odds = calibration.fit(latest.odds());
    // Where games are only won or lost, an evaluator may have any scale.
    boolean hasOwnScale = !latest.scale().isStretched() && survey.widestMargin() == 0;
    double factor = hasOwnScale && odds.isKnown() ? odds.slope() : 1;
    learn(played, score -> link.target(factor * score), 0, 0);
    return endRound(played.size(), hasOwnScale ? latest.odds() : odds);
  }

  /** Plays as self-play does, but with no random moves: for one game of a match. */
  public <M> Function<GameCursor<S, M>, M> player(Evaluator<S> evaluator, long seed) {
    Chooser<S> chooser = chooser(evaluator);
    SplittableRandom ties = new SplittableRandom(seed);
    return game -> game.move(chooser.choose(game, ties).move());
  }

  private Model<S> endRound(int played, Odds odds) {
    Model<S> model = learner.endRound();
    long games = latest.games() + played;
    latest =
        new Model<>(model.inputs(), model.scale(), model.formula(), model.network(), odds, games);
    return latest;
  }

  private int batchSize() {
    double games = batchNodes / (1 + pliesInAGame * Math.pow(survey.moves(), depth));
    return (int) Math.min(mostGamesInMemory(), Math.max(FEWEST_BATCH_GAMES, games));
  }

  private int mostGamesInMemory() {
    double bytesInAPly = 128 + 2 * task.gridSize() + 8 * task.inputs().names().size();
    return (int) Math.max(FEWEST_BATCH_GAMES, MOST_BATCH_BYTES / bytesInAPly / (1 + pliesInAGame));
  }

  private List<Episode> play(Evaluator<S> evaluator, int games, Runnable meanwhile) {
    long[] seeds = random.longs(games).toArray();
    Episode[] episodes = new Episode[games];
    List<Runnable> jobs = new ArrayList<>(List.of(meanwhile));
    for (int job = 0; job < Math.min(games, JOBS_IN_A_BATCH); job++) {
      int first = job;
      jobs.add(
          () -> {
            for (int i = first; i < games && !task.stop().getAsBoolean(); i += JOBS_IN_A_BATCH) {
              int game = i;
              Lookahead<S> lookahead = lookahead(evaluator);
              Episode.play(task, chooser(evaluator), lookahead, new SplittableRandom(seeds[i]))
                  .ifPresent(episode -> episodes[game] = episode);
            }
          });
    }
    threads.accept(jobs);
    List<Episode> played =
        Arrays.stream(episodes).filter(Objects::nonNull).collect(Collectors.toList());
    pliesInAGame = played.stream().mapToInt(Episode::plies).average().orElse(pliesInAGame);
    return played;
  }

  /** Another's evaluator may see the dice, even if the learned one cannot. */
  private Lookahead<S> lookahead(Evaluator<S> evaluator) {
    return new Lookahead<>(evaluator, depth, survey.rollsShow() || !(evaluator instanceof Model));
  }

  private Chooser<S> chooser(Evaluator<S> evaluator) {
    Limits limits = task.limits();
    return limits == null
        ? lookahead(evaluator)
        : Chooser.searching(evaluator, limits, task.deadline());
  }

  private void learn(List<Episode> batch) {
    double lambda = task.hasGrid() ? LAMBDA_WITH_GRID : LAMBDA_WITH_FEATURES;
    learn(batch, link::target, lambda, task.hasGrid() ? DISCOUNT : 0);
  }

  private void learn(
      List<Episode> batch, DoubleUnaryOperator targetOfScore, double lambda, double discount) {
    List<Sample> samples = new ArrayList<>();
    batch.forEach(
        episode -> samples.addAll(episode.samples(link, targetOfScore, lambda, discount)));
    if (!samples.isEmpty()) {
      learner.learn(samples, batch.size());
    }
  }
}
