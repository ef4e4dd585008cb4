package io.github.secateur.internal.tuning;

/**
 * Stochastic gradient descent on a sparse linear model, which also keeps the parameters' average.
 *
 * <p>Each step corrects a given share of one sample's error, however many inputs it has (normalised
 * least mean squares). Parameters that have been seen less take more of that step (AdaGrad).
 */
final class Descent {
  // A new parameter is treated as if it had been seen this often.
  private static final float SEEN_AT_FIRST = 100;

  // The fields of a parameter lie side by side, since it is their cache misses that take the time.
  private static final int VALUE = 0;
  private static final int SEEN = 1;
  private static final int INPUT = 2;
  private static final int AVERAGE = 3;
  private static final int FIELDS = 4;

  private final float[] fields;
  // The parameters of the sample in hand.
  private final int[] active;
  private final float[] shares;
  private int count;
  private float sum;

  Descent(int parameters, int mostInputs) {
    fields = new float[FIELDS * parameters];
    active = new int[mostInputs];
    shares = new float[mostInputs];
  }

  /** Adds an input to the sample in hand. A parameter may come more than once. */
  void add(int parameter, float input) {
    int at = FIELDS * parameter;
    active[count] = at;
    count += fields[at + INPUT] == 0 ? 1 : 0;
    fields[at + INPUT] += input;
    sum += fields[at + VALUE] * input;
  }

  /** The weighted sum of the sample in hand. */
  float sum() {
    return sum;
  }

  /** Moves the sum of the sample in hand by {@code change}, and begins a new sample. */
  void step(double change) {
    float effect = 0;
    for (int i = 0; i < count; i++) {
      int at = active[i];
      float input = fields[at + INPUT];
      float seen = fields[at + SEEN] + input * input;
      fields[at + INPUT] = 0;
      fields[at + SEEN] = seen;
      shares[i] = input / (float) Math.sqrt(SEEN_AT_FIRST + seen);
      effect += shares[i] * input;
    }
    float rate = (float) change / effect;
    for (int i = 0; i < count; i++) {
      fields[active[i] + VALUE] += rate * shares[i];
    }
    count = 0;
    sum = 0;
  }

  /** Moves the averages this share of the way to the parameters. */
  void average(float share) {
    for (int at = 0; at < fields.length; at += FIELDS) {
      fields[at + AVERAGE] += share * (fields[at + VALUE] - fields[at + AVERAGE]);
    }
  }

  float get(int parameter, boolean averaged) {
    return fields[FIELDS * parameter + (averaged ? AVERAGE : VALUE)];
  }

  void set(int parameter, double value) {
    fields[FIELDS * parameter + VALUE] = (float) value;
    fields[FIELDS * parameter + AVERAGE] = (float) value;
  }

  void multiply(int parameter, double factor) {
    fields[FIELDS * parameter + VALUE] *= (float) factor;
    fields[FIELDS * parameter + AVERAGE] *= (float) factor;
  }
}
