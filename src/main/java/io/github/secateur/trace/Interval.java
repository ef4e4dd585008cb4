package io.github.secateur.trace;

import io.github.secateur.Score;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a minimax value, for MAX. Both ends are included.
 *
 * @param atLeast the least that it can be, if that is known
 * @param atMost the most that it can be, if that is known
 */
public record Interval(Optional<Score> atLeast, Optional<Score> atMost) {
  /** Nothing is known. */
  public static final Interval UNKNOWN = new Interval(Optional.empty(), Optional.empty());

  // No node below the root can have these values, so they stand for ends that are not known.
  static final Score WORST = Score.loss(0);
  static final Score BEST = Score.win(0);

  static Interval between(@Nullable Score low, @Nullable Score high) {
    return new Interval(Optional.ofNullable(low), Optional.ofNullable(high));
  }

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
    return low().compareTo(score) <= 0 && high().compareTo(score) >= 0;
  }

  Score low() {
    return atLeast.orElse(WORST);
  }

  Score high() {
    return atMost.orElse(BEST);
  }

  /** What is known if both intervals are true. */
  Interval and(Interval other) {
    return new Interval(
        low().compareTo(other.low()) >= 0 ? atLeast : other.atLeast,
        high().compareTo(other.high()) <= 0 ? atMost : other.atMost);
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
