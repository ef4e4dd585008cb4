package io.github.secateur.internal.montecarlo;

import io.github.secateur.internal.run.Budget;
import java.util.concurrent.atomic.AtomicLong;

/** Hands out one search's playouts to its threads, within the limits on playouts and depth. */
final class Rounds {
  private static final int LONGEST = 1024;

  private final Budget budget;
  private final AtomicLong granted = new AtomicLong();

  Rounds(Budget budget) {
    this.budget = budget;
  }

  /** The playouts so far, with those that are under way. */
  long granted() {
    return granted.get();
  }

  boolean isDeepEnough() {
    return granted() >= Effort.playoutsFor(budget.maxDepth());
  }

  /** Grants up to {@code wanted} playouts. */
  synchronized int take(long wanted) {
    long left = Effort.playoutsFor(budget.maxDepth()) - granted();
    int taken = budget.takePlayouts((int) Math.max(0, Math.min(wanted, left)));
    granted.addAndGet(taken);
    return taken;
  }

  /**
   * Plays a round of at most {@code most} playouts, or until the root is proved. A round is short
   * beside the search so far. Returns false if there was no playout left.
   */
  boolean play(Grower grower, long most) {
    int playouts = take(Math.min(most, Math.min(LONGEST, 1 + granted() / 16)));
    int left = playouts;
    for (; left > 0 && !grower.isProved(); left--) {
      grower.explore();
    }
    granted.addAndGet(-left);
    return playouts > 0;
  }
}
