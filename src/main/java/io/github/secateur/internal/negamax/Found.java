package io.github.secateur.internal.negamax;

/** The {@link Value} of a root move, and the line that follows it if the score is exact. */
public final class Found {
  public final long score;
  public final int holdsFrom;
  public final int[] line;

  public Found(long score, int holdsFrom, int[] line) {
    this.score = score;
    this.holdsFrom = holdsFrom;
    this.line = line;
  }
}
