package io.github.secateur.trace;

import io.github.secateur.Score;
import java.util.Optional;

/**
 * What is known of a minimax value, for MAX. Both ends are included.
 *
 * @param atLeast the least that it can be, if that is known
 * @param atMost the most that it can be, if that is known
 */
public record Interval(Optional<Score> atLeast, Optional<Score> atMost) {
  /** Nothing is known. */
  public static final Interval UNKNOWN = new Interval(Optional.empty(), Optional.empty());

  static Interval exactly(Score value) {
    Optional<Score> end = Optional.of(value);
    return new Interval(end, end);
  }

  /** The value itself, if both ends meet. */
  public Optional<Score> exact() {
    return atLeast.equals(atMost) ? atLeast : Optional.empty();
  }

  /** Whether the value may be {@code score}. */
  public boolean contains(Score score) {
    return atLeast.orElse(score).compareTo(score) <= 0
        && atMost.orElse(score).compareTo(score) >= 0;
  }

  /** What is known if both intervals are true. */
  Interval and(Interval other) {
    Interval both =
        new Interval(further(1, atLeast, other.atLeast), further(-1, atMost, other.atMost));
    return both.equals(this) ? this : both.equals(other) ? other : both;
  }

  /** Of the bounds that are known, the highest if {@code sign} is 1 and the lowest if it is -1. */
  static Optional<Score> further(int sign, Optional<Score> one, Optional<Score> other) {
    if (one.isPresent() && other.isPresent()) {
      return sign * one.get().compareTo(other.get()) >= 0 ? one : other;
    }
    return one.isPresent() ? one : other;
  }

  /** Such as {@code at most 3}, {@code between 3 and 14}, {@code exactly 2} or {@code unknown}. */
  @Override
  public String toString() {
    String low = atLeast.map(Narrator::number).orElse("");
    String high = atMost.map(Narrator::number).orElse("");
    if (atLeast.equals(atMost)) {
      return low.isEmpty() ? "unknown" : "exactly " + low;
    }
    if (low.equals(high)) {
      return "about " + low;
    }
    return high.isEmpty()
        ? "at least " + low
        : low.isEmpty() ? "at most " + high : "between " + low + " and " + high;
  }
}
