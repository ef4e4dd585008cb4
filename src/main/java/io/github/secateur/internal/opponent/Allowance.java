package io.github.secateur.internal.opponent;

/** The positions and the time that a check by the rules may take, after the search. */
final class Allowance {
  private final long start = System.nanoTime();
  private final double seconds;
  private long nodes;

  Allowance(long nodes, double seconds) {
    this.nodes = nodes;
    this.seconds = seconds;
  }

  /** Counts one position, and returns whether it may be visited. */
  boolean take() {
    boolean isLate = Double.isFinite(seconds) && System.nanoTime() - start > seconds * 1e9;
    nodes = isLate ? -1 : nodes - 1;
    return !isSpent();
  }

  /** Whether a position has been refused, so that a check fell short. */
  boolean isSpent() {
    return nodes < 0;
  }
}
