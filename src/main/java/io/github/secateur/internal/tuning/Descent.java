package io.github.secateur.internal.tuning;

/**
 * Stochastic gradient descent on a sparse linear model, which also keeps the parameters' average.
 *
 * <p>Each step corrects a given share of one sample's error, however many inputs it has (normalised
 * least mean squares). Parameters that have been seen less take more of that step (AdaGrad).
 */
final class Descent {
  // With few parameters, a whole share of each error would make them jump about.
  private static final double LARGEST_STEP = 0.5;

  // The fields of a parameter lie side by side, since it is their cache misses that take the time.
  private static final int VALUE = 0;
  private static final int RATE = 1;
  private static final int SEEN = 2;
  private static final int INPUT = 3;
  private static final int FIELDS = 4;

  private final float[] fields;
  private final float[] averages;
  // The sample in hand: its parameters, its sum, and how far a step of 1 would move that sum.
  private final int[] active;
  private int count;
  private float sum;
  private float effect;

  /** Each parameter begins at 0, and as if it had been seen so often. */
  Descent(int parameters, int mostInputs, double seen) {
    fields = new float[FIELDS * parameters];
    averages = new float[parameters];
    active = new int[mostInputs];
    for (int parameter = 0; parameter < parameters; parameter++) {
      begin(parameter, 0, seen);
    }
  }

  /** Lets one parameter begin otherwise. */
  void begin(int parameter, double value, double seen) {
    int at = FIELDS * parameter;
    fields[at + VALUE] = (float) value;
    fields[at + RATE] = (float) (1 / Math.sqrt(seen));
    fields[at + SEEN] = (float) seen;
    averages[parameter] = (float) value;
  }

  /** Adds to a parameter's input in the sample in hand. */
  void add(int parameter, float input) {
    int at = FIELDS * parameter;
    active[count++] = at;
    sum += fields[at + VALUE] * input;
    effect += fields[at + RATE] * input * (2 * fields[at + INPUT] + input);
    fields[at + INPUT] += input;
  }

  /** The weighted sum of the sample in hand. */
  float sum() {
    return sum;
  }

  /** Corrects up to this share of the error of the sample in hand, and begins a new sample. */
  void step(double error, double share) {
    float size = (float) (error * Math.min(LARGEST_STEP, share / effect));
    for (int i = 0; i < count; i++) {
      int at = active[i];
      float input = fields[at + INPUT];
      fields[at + VALUE] += size * fields[at + RATE] * input;
      fields[at + SEEN] += input * input;
      fields[at + INPUT] = 0;
    }
    count = 0;
    sum = 0;
    effect = 0;
  }

  /** Renews the rates, and moves the averages this share of the way to the parameters. */
  void endBatch(float share) {
    for (int parameter = 0; parameter < averages.length; parameter++) {
      int at = FIELDS * parameter;
      fields[at + RATE] = 1 / (float) Math.sqrt(fields[at + SEEN]);
      averages[parameter] += share * (fields[at + VALUE] - averages[parameter]);
    }
  }

  float get(int parameter, boolean averaged) {
    return averaged ? averages[parameter] : fields[FIELDS * parameter + VALUE];
  }
}
