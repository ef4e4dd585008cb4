package io.github.secateur.internal.tuning;

import static java.util.stream.Collectors.toList;

import io.github.secateur.internal.learned.Formula;
import io.github.secateur.internal.learned.Model;
import io.github.secateur.internal.learned.Network;
import io.github.secateur.internal.learned.Tuples;
import io.github.secateur.internal.tuning.Episode.Sample;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/**
 * Learns an n-tuple network, and any features beside it, by gradient descent.
 *
 * <p>Each weight is the sum of two parameters: a local one for its pattern in that place, and a
 * general one for the pattern anywhere, which is how a large board is learned from few games. The
 * result is their recent average, which is good at any moment.
 */
final class GridLearner<S> implements Learner<S> {
  // The share of an error that a step corrects. It has halved after so many games, and falls on.
  private static final double RATE = 0.8;
  private static final double RATE_GAMES = 20_000;
  // A new parameter learns as slowly as if it had been seen this often. For a local one, multiply
  // by the square of its pattern's places: the more there are, the more the general one can tell.
  private static final double SEEN_AT_FIRST = 50;
  private static final int MOST_PLACES = 18;
  // The average is mostly of the last part of the run: one in this many.
  private static final double AVERAGED_PART = 6;
  // Steps for each sample, times the root of the number of moves: a dear position is used again.
  private static final double REPLAYS = 0.35;
  // A batch should take far longer than sharing it out and making its player do.
  private static final int FEWEST_BATCH_NODES = 30_000;
  private static final int WEIGHTS_PER_BATCH_PLY = 150;
  // A weight is stored in steps of this share of a usual target.
  private static final double STEP = 1.0 / 1024;
  // A feature's largest input. One feature must be heard among hundreds of tuples.
  private static final double FEATURE_INPUT = 16;

  private final Task<S> task;
  private final Model<S> start;
  private final Link link;
  private final SplittableRandom random;
  private final double moves;
  private final Tuples tuples;
  private final int[] patterns;
  private final int[] indexes;

  // The parameters are the local ones bank by bank, the general ones, and then the features'.
  private final Descent descent;
  private final int firstGeneral;
  private final int firstFeature;

  // A feature is measured from its first value, in units of its widest swing from that.
  private double[] origins = {};
  private final double[] swings;

  private long games;
  private long targets;
  private double squaredTargets;

  GridLearner(Task<S> task, Model<S> start, Link link, Survey survey, SplittableRandom random) {
    this.task = task;
    this.start = start;
    this.link = link;
    this.random = random;
    games = start.games();
    moves = Math.max(1, survey.moves());
    Network known = start.network();
    tuples =
        known == null
            ? new Layout(task, survey, Symmetries.of(task, random)).tuples()
            : known.tuples;
    patterns = patterns(tuples);
    indexes = new int[tuples.cells.length];
    swings = new double[task.inputs().names().size()];
    Arrays.fill(swings, Double.MIN_NORMAL);
    firstGeneral = tuples.banks * tuples.bankSize;
    int[] places = new int[Arrays.stream(patterns).max().getAsInt() + 1];
    Arrays.stream(patterns).forEach(pattern -> places[pattern]++);
    firstFeature = firstGeneral + 2 * places.length;
    descent =
        new Descent(
            firstFeature + swings.length, 2 * indexes.length + swings.length, SEEN_AT_FIRST);
    for (int bank = 0; bank < tuples.banks; bank++) {
      for (int i = 0; i < tuples.bankSize; i++) {
        double weight = known == null ? 0 : known.banks[bank][i] * known.step / link.unit();
        int shared = Math.min(MOST_PLACES, places[patterns[i]]);
        descent.begin(local(bank, i), weight, SEEN_AT_FIRST * shared * shared);
      }
    }
  }

  /** For each weight of a bank, a number that it shares with its pattern in other places. */
  private static int[] patterns(Tuples tuples) {
    int[] patterns = new int[tuples.bankSize];
    Map<List<Integer>, Integer> firstOfShape = new HashMap<>();
    int numbers = 0;
    int done = 0;
    for (int tuple = 0; tuple < tuples.cells.length; tuple++) {
      int[] cells = tuples.cells[tuple];
      // The first tuple of each table speaks for its images.
      if (tuples.tables[tuple] == done) {
        List<Integer> shape = Arrays.stream(cells).mapToObj(c -> c - cells[0]).collect(toList());
        firstOfShape.putIfAbsent(shape, numbers);
        int first = firstOfShape.get(shape);
        int size = (int) Math.pow(tuples.kinds, cells.length);
        for (int i = 0; i < size; i++) {
          patterns[done++] = first + i;
        }
        numbers = Math.max(numbers, first + size);
      }
    }
    return patterns;
  }

  private int local(int bank, int index) {
    return bank * tuples.bankSize + index;
  }

  private int general(int bank, int index) {
    return firstGeneral + 2 * patterns[index] + Tuples.side(bank);
  }

  @Override
  public int batchPlies() {
    return Math.max((int) (FEWEST_BATCH_NODES / moves), firstGeneral / WEIGHTS_PER_BATCH_PLY);
  }

  @Override
  public void learn(List<Sample> samples, int newGames) {
    if (targets == 0) {
      origins = samples.get(0).features;
    }
    games += newGames;
    targets += samples.size();
    squaredTargets += samples.stream().mapToDouble(sample -> sample.target * sample.target).sum();
    double steps = samples.size() * Math.max(1, REPLAYS * Math.sqrt(moves));
    for (int i = 0; i < steps && !task.deadline().getAsBoolean(); i++) {
      fit(samples.get(random.nextInt(samples.size())));
    }
    descent.endBatch((float) Math.min(1, AVERAGED_PART * newGames / (games + 1.0)));
  }

  private void fit(Sample sample) {
    int bank = tuples.locate(sample.grid, sample.side, indexes);
    for (int index : indexes) {
      descent.add(local(bank, index), 1);
      descent.add(general(bank, index), 1);
    }
    for (int i = 0; i < swings.length; i++) {
      double swing = sample.features[i] - origins[i];
      swings[i] = Math.max(swings[i], Math.abs(swing));
      descent.add(firstFeature + i, (float) (FEATURE_INPUT * swing / swings[i]));
    }
    double sum = start.formula().sum(sample.features) + descent.sum() * link.unit();
    descent.step(
        sample.target - link.prediction(sum), RATE / Math.sqrt(1 + 3 * games / RATE_GAMES));
  }

  @Override
  public Model<S> player() {
    return model(false);
  }

  @Override
  public Model<S> endRound() {
    return model(true);
  }

  private Model<S> model(boolean averaged) {
    if (squaredTargets == 0) {
      return start;
    }
    double step = STEP * Math.sqrt(squaredTargets / targets);
    float perStep = (float) (1 / step);
    short[][] banks = new short[tuples.banks][tuples.bankSize];
    for (int bank = 0; bank < banks.length; bank++) {
      for (int i = 0; i < tuples.bankSize; i++) {
        float weight =
            descent.get(local(bank, i), averaged) + descent.get(general(bank, i), averaged);
        int steps = (int) Math.rint(weight * perStep);
        banks[bank][i] = (short) Math.max(-Short.MAX_VALUE, Math.min(Short.MAX_VALUE, steps));
      }
    }
    double[] changes = new double[swings.length];
    Arrays.setAll(
        changes,
        i -> descent.get(firstFeature + i, averaged) * FEATURE_INPUT * link.unit() / swings[i]);
    Formula formula = start.formula().plus(Formula.through(origins, 0, changes));
    return start.with(formula, new Network(tuples, banks, step * link.unit()));
  }
}
