package io.github.secateur.internal.run;

import java.util.Random;

/**
 * A quick generator for one thread: SplitMix64. Unlike {@link Random} itself, it gives the same
 * numbers on every runtime, TeaVM included, and close seeds give unrelated numbers.
 */
public final class SeededRandom extends Random {
  private static final long serialVersionUID = 1;

  // No initialiser, which would run after the superclass has set the seed.
  private long state;

  public SeededRandom(long seed) {
    super(seed);
    setSeed(seed);
  }

  @Override
  @SuppressWarnings("UnsynchronizedOverridesSynchronized") // One thread uses it.
  public void setSeed(long seed) {
    state = mix(seed);
  }

  @Override
  public long nextLong() {
    state += 0x9E3779B97F4A7C15L;
    return mix(state);
  }

  private static long mix(long value) {
    long bits = (value ^ value >>> 30) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ bits >>> 27) * 0x94D049BB133111EBL;
    return bits ^ bits >>> 31;
  }

  @Override
  protected int next(int bits) {
    return (int) (nextLong() >>> (Long.SIZE - bits));
  }

  @Override
  public int nextInt() {
    return next(Integer.SIZE);
  }

  @Override
  public int nextInt(int bound) {
    if (bound <= 0) {
      throw new IllegalArgumentException("The bound must be positive, not " + bound);
    }
    long bits = nextLong();
    // The high word of bits times bound, which needs no division.
    return (int) (((bits >>> 32) * bound + (((bits & 0xFFFFFFFFL) * bound) >>> 32)) >>> 32);
  }

  @Override
  public double nextDouble() {
    return (nextLong() >>> 11) * 0x1p-53;
  }

  @Override
  public float nextFloat() {
    return next(24) * 0x1p-24f;
  }

  @Override
  public boolean nextBoolean() {
    return nextLong() < 0;
  }
}
