package io.github.secateur.internal.opponent;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The positions and the time that a check by the rules may take, after the search. */
final class Allowance {
  private final long start = System.nanoTime();
  private final @Nullable Duration time;
  private long nodes;

  Allowance(long nodes, @Nullable Duration time) {
    this.nodes = nodes;
    this.time = time;
  }

  /** Counts one position, and returns whether it may be visited. */
  boolean take() {
    boolean isLate =
        time != null && Duration.ofNanos(System.nanoTime() - start).compareTo(time) > 0;
    nodes = isLate ? -1 : nodes - 1;
    return !isSpent();
  }

  /** Whether a position has been refused, so that a check fell short. */
  boolean isSpent() {
    return nodes < 0;
  }
}
