package io.github.secateur.internal.alphabeta;

import java.util.Arrays;

/** How often something has happened lately, in each of many situations. */
final class Odds {
  private static final int MEMORY = 400;

  private final float[] rates;
  private final short[] samples;

  /** Until a situation has been met, the thing counts as happening every other time. */
  Odds(int situations) {
    rates = new float[situations];
    samples = new short[situations];
    Arrays.fill(rates, 0.5f);
  }

  float of(int situation) {
    return rates[situation];
  }

  void record(int situation, boolean happened) {
    int seen = Math.min(samples[situation] + 1, MEMORY);
    samples[situation] = (short) seen;
    rates[situation] += ((happened ? 1 : 0) - rates[situation]) / (seen + 1);
  }
}
