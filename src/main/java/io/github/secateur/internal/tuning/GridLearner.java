package io.github.secateur.internal.tuning;

import io.github.secateur.internal.learned.Formula;
import io.github.secateur.internal.learned.Model;
import io.github.secateur.internal.learned.Network;
import io.github.secateur.internal.learned.Tuples;
import io.github.secateur.internal.tuning.Episode.Sample;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;

/**
 * Learns an n-tuple network, and any features beside it, by gradient descent on samples that are
 * drawn from the latest games.
 *
 * <p>Each weight is the sum of two parameters: a local one for that place and stage, and a general
 * one for that pattern anywhere. The result is their recent average, which is good at any moment.
 */
final class GridLearner<S> implements Learner<S> {
  // The share of an error that a step corrects. It has halved after so many games, and falls on.
  private static final double RATE = 0.8;
  private static final double RATE_GAMES = 20_000;
  // A new parameter learns as slowly as if it had been seen this often.
  private static final double LOCAL_SEEN = 20_000;
  private static final double GENERAL_SEEN = 100;
  // The average is mostly of the last part of the run: one in this many.
  private static final double AVERAGED_PART = 6;
  // Samples are drawn from the last part too, since older games were played by weaker weights.
  private static final int RECENT_PART = 40;
  private static final int MOST_STAGES = 4;
  // The game is divided into stages after this many samples for each local parameter.
  private static final double SAMPLES_TO_SPLIT = 100;
  private static final int MOST_SAMPLES = 1 << 17;
  private static final int MOST_SAMPLE_BYTES = 24 << 20;
  private static final double REPLAYS = 0.35;
  // A weight is stored in steps of this share of a usual target.
  private static final double STEP = 1.0 / 1024;
  // A feature's largest input. One feature must be heard among hundreds of tuples.
  private static final double FEATURE_INPUT = 16;

  private final Task<S> task;
  private final Model<S> start;
  private final Link link;
  private final SplittableRandom random;
  private Tuples tuples;
  private final int stages;
  private final Sharing local;
  private final Sharing general;
  private final int firstGeneral;
  private final int firstFeature;
  private final Descent descent;
  private final int[] indexes;
  private final double replays;

  // A feature is measured from its first value, in units of its widest swing from that.
  private final double[] origins;
  private final double[] swings;
  private double constant;

  private final List<Sample> memory = new ArrayList<>();
  private final int capacity;
  private long samplesSeen;
  private double squaredTargets;
  private long games;

  GridLearner(Task<S> task, Model<S> start, Link link, Survey survey, SplittableRandom random) {
    this.task = task;
    this.start = start;
    this.link = link;
    this.random = random;
    List<int[]> symmetries = Symmetries.of(task, random);
    Network known = start.network();
    tuples = known == null ? new Layout(task, survey, symmetries).tuples() : known.tuples();
    local = new Sharing(task, tuples, symmetries, false);
    general = new Sharing(task, tuples, symmetries, true);
    int room = Math.min(MOST_STAGES, Layout.MOST_WEIGHTS / (2 * tuples.bankSize()));
    stages = tuples.banks() > 2 ? tuples.banks() / 2 : Math.max(1, room);
    firstGeneral = 2 * stages * local.count;
    firstFeature = firstGeneral + 2 * general.count;
    int features = task.inputs().names().size();
    descent =
        new Descent(
            firstFeature + features,
            2 * tuples.count() + features,
            parameter -> parameter < firstGeneral ? LOCAL_SEEN : GENERAL_SEEN);
    indexes = new int[tuples.count()];
    origins = new double[features];
    swings = new double[features];
    capacity = Math.min(MOST_SAMPLES, MOST_SAMPLE_BYTES / (2 * task.gridSize() + 8 * features));
    // The dearer a move is to choose, the more its position is worth using again.
    replays = Math.max(1, REPLAYS * Math.sqrt(survey.moves()));
    constant = start.constant() / link.unit();
    for (int bank = 0; known != null && bank < tuples.banks(); bank++) {
      for (int i = 0; i < tuples.bankSize(); i++) {
        double weight = known.weight(bank, i) * known.step() / link.unit();
        descent.set(bank * local.count + local.parameters[i], weight);
      }
    }
  }

  /** The number of weights, which says what it costs to make a player. */
  int weights() {
    return 2 * stages * tuples.bankSize();
  }

  @Override
  public void learn(List<Sample> samples, int newGames) {
    samples.forEach(this::remember);
    games += newGames;
    if (tuples.banks() < 2 * stages && samplesSeen > SAMPLES_TO_SPLIT * local.count) {
      splitIntoStages();
    }
    double rate = RATE / Math.sqrt(1 + 3 * (start.games() + games) / RATE_GAMES);
    long recent = Math.min(memory.size(), Math.max(samples.size(), samplesSeen / RECENT_PART));
    for (int step = 0; step < replays * samples.size(); step++) {
      if (step % 256 == 0 && task.deadline().getAsBoolean()) {
        break;
      }
      fit(memory.get((int) ((samplesSeen - 1 - random.nextInt((int) recent)) % capacity)), rate);
    }
    descent.endBatch((float) Math.min(1, AVERAGED_PART * newGames / (start.games() + games + 1.0)));
  }

  /** One set of weights for the whole game learns sooner, so each stage begins as a copy of it. */
  private void splitIntoStages() {
    tuples = tuples.inStages(stages, memory.stream().map(s -> s.grid).collect(Collectors.toList()));
    for (int stage = 1; stage < stages; stage++) {
      descent.copy(0, 2 * stage * local.count, 2 * local.count);
    }
  }

  private void remember(Sample sample) {
    for (int i = 0; i < swings.length; i++) {
      if (samplesSeen == 0) {
        origins[i] = sample.features[i];
        constant += start.formula().weight(i) * origins[i] / link.unit();
      }
      double swing = Math.abs(sample.features[i] - origins[i]);
      if (swing > swings[i]) {
        if (swings[i] == 0) {
          double weight = start.formula().weight(i) / link.unit();
          descent.set(firstFeature + i, weight * swing / FEATURE_INPUT);
        } else {
          // The weight stays as it is, unless it was learned from far smaller values.
          descent.multiply(firstFeature + i, Math.min(16, swing / swings[i]));
        }
        swings[i] = swing;
      }
    }
    if (memory.size() < capacity) {
      memory.add(sample);
    } else {
      memory.set((int) (samplesSeen % capacity), sample);
    }
    samplesSeen++;
    squaredTargets += sample.target * sample.target;
  }

  private void fit(Sample sample, double rate) {
    int bank = tuples.locate(sample.grid, sample.side, indexes);
    descent.addOnes(bank * local.count, local.parameters, indexes);
    descent.addOnes(firstGeneral + sample.side * general.count, general.parameters, indexes);
    for (int i = 0; i < swings.length; i++) {
      if (sample.features[i] != origins[i]) {
        double input = FEATURE_INPUT * (sample.features[i] - origins[i]) / swings[i];
        descent.add(firstFeature + i, (float) input);
      }
    }
    double predicted = link.prediction((constant + descent.sum()) * link.unit());
    descent.step(sample.target - predicted, rate);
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
    double step = STEP * Math.sqrt(squaredTargets / samplesSeen);
    float perStep = (float) (1 / step);
    short[][] banks = new short[tuples.banks()][tuples.bankSize()];
    for (int bank = 0; bank < banks.length; bank++) {
      int locals = bank * local.count;
      int generals = firstGeneral + bank % 2 * general.count;
      for (int i = 0; i < banks[bank].length; i++) {
        float weight =
            descent.get(locals + local.parameters[i], averaged)
                + descent.get(generals + general.parameters[i], averaged);
        int steps = (int) Math.rint(weight * perStep);
        banks[bank][i] = (short) Math.max(-Short.MAX_VALUE, Math.min(Short.MAX_VALUE, steps));
      }
    }
    return start.with(formula(averaged), new Network(tuples, banks, step * link.unit()));
  }

  private Formula formula(boolean averaged) {
    double[] weights = new double[swings.length];
    double atZero = constant * link.unit();
    for (int i = 0; i < weights.length; i++) {
      weights[i] =
          swings[i] == 0
              ? start.formula().weight(i)
              : descent.get(firstFeature + i, averaged) * FEATURE_INPUT / swings[i] * link.unit();
      atZero -= weights[i] * origins[i];
    }
    return new Formula(atZero, weights);
  }
}
