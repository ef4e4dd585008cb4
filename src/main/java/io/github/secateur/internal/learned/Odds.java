package io.github.secateur.internal.learned;

/** A logistic curve from a weighted sum to MAX's chance of winning. */
public record Odds(double slope, double offset) {
  /** Before any games have been seen. */
  public static final Odds UNKNOWN = new Odds(0, 0);

  /** Whether it has been fitted. */
  public boolean isKnown() {
    return slope != 0;
  }

  /** The chance, from 0 to 1. */
  public double chance(double sum) {
    return (1 + Scale.tanh(slope * sum + offset)) / 2;
  }
}
