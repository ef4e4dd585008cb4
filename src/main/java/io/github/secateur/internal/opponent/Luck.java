package io.github.secateur.internal.opponent;

import java.util.Random;

/** A generator that depends on all that was mixed into it. Unlike TeaVM's own, it repeats. */
public final class Luck extends Random {
  private static final long serialVersionUID = 1;
  private static final long LARGE_ODD = 0x9E3779B97F4A7C15L;

  private long state;

  public Luck(long seed) {
    super(seed);
    mixIn(seed);
  }

  public void mixIn(long value) {
    state ^= value;
    for (int round = 0; round < 3; round++) {
      state = (state + 1) * LARGE_ODD;
      state ^= state >>> 31;
    }
  }

  @Override
  public long nextLong() {
    mixIn(0);
    return state;
  }

  @Override
  protected int next(int bits) {
    return (int) (nextLong() >>> (Long.SIZE - bits));
  }

  @Override
  public double nextDouble() {
    return (nextLong() >>> 11) * 0x1p-53;
  }

  @Override
  public int nextInt(int bound) {
    return (int) (nextDouble() * bound);
  }
}
