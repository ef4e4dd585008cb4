package io.github.secateur;

import org.jspecify.annotations.Nullable;

/**
 * The least and the most that a game's evaluations and points can be. A game with chance declares a
 * finite one: a loss enters an average as {@code min}, and a win as {@code max}. But where every
 * outcome is a win for one player, the chance node is a win too, as far off as the farthest.
 *
 * @param min the lowest value
 * @param max the highest value
 */
public record Range(double min, double max) {
  /** Every number: the range of a game that declares none. */
  public static final Range UNBOUNDED =
      new Range(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

  /** Refuses NaN, and ends in the wrong order. */
  public Range {
    if (Double.isNaN(min) || Double.isNaN(max) || min > max) {
      throw new IllegalArgumentException("A range needs min <= max, not " + min + " to " + max);
    }
  }

  /** Whether {@code value} lies in this range, ends included. NaN never does. */
  public boolean contains(double value) {
    return value >= min && value <= max;
  }

  /** The number in this range that is nearest to {@code value}. */
  public double clamp(double value) {
    return Math.max(min, Math.min(max, value));
  }

  // Written out, since every search calls it, and Java takes tens of milliseconds to link a
  // record's own: a first search would spend its time limit on that.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Range that
        && Double.compare(min, that.min) == 0
        && Double.compare(max, that.max) == 0;
  }

  @Override
  public int hashCode() {
    return 31 * Double.hashCode(min) + Double.hashCode(max);
  }

  @Override
  public String toString() {
    return Score.of(min) + " to " + Score.of(max);
  }
}
