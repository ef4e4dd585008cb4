package io.github.secateur.internal.selective;

import java.util.Arrays;

/**
 * How often something has happened lately, in each of many cases. Cases come in groups, and one
 * that has seldom been met goes by its group.
 */
final class Odds {
  private static final int MEMORY = 500;

  /** The group's rate counts for this many samples of a case's own. */
  private final int groupWeight;

  private final int groupBits;
  private final int firstGroup;
  private final float[] rates;
  private final short[] samples;

  /** Until a group has been met, the thing counts as happening every other time. */
  Odds(int groups, int groupBits, int groupWeight) {
    this.groupBits = groupBits;
    this.groupWeight = groupWeight;
    firstGroup = groups << groupBits;
    rates = new float[firstGroup + groups];
    samples = new short[rates.length];
    Arrays.fill(rates, firstGroup, rates.length, 0.5f);
  }

  float of(int which) {
    int seen = samples[which];
    return (rates[which] * seen + rates[firstGroup + (which >> groupBits)] * groupWeight)
        / (seen + groupWeight);
  }

  void record(int which, boolean happened) {
    update(which, happened, 0);
    update(firstGroup + (which >> groupBits), happened, 1);
  }

  private void update(int at, boolean happened, int priorSamples) {
    int seen = Math.min(samples[at] + 1, MEMORY);
    samples[at] = (short) seen;
    rates[at] += ((happened ? 1 : 0) - rates[at]) / (seen + priorSamples);
  }
}
