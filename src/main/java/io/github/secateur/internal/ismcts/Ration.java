package io.github.secateur.internal.ismcts;

import io.github.secateur.Limits;
import io.github.secateur.StopReason;
import io.github.secateur.internal.run.Budget;
import io.github.secateur.internal.run.Effort;
import io.github.secateur.internal.run.Stopped;
import java.util.concurrent.atomic.AtomicLong;

/** Hands out the playouts that the limits allow, to all the threads of a search. */
final class Ration {
  private static final long PLAYOUTS_WITH_NO_LIMIT = 10_000;

  private final Budget budget;
  private final long firstAllowance;
  private final boolean limitsMayChange;
  private final int threads;
  private final AtomicLong granted = new AtomicLong();

  Ration(Budget budget, Limits limits, boolean limitsMayChange, int threads) {
    this.budget = budget;
    this.limitsMayChange = limitsMayChange;
    this.threads = threads;
    this.firstAllowance = Math.min(allowedByDepth(), limits.maxPlayouts().orElse(Long.MAX_VALUE));
  }

  /** The most that one thread may take. Fixed shares make a search repeatable. */
  long shareOf(int thread) {
    long share = firstAllowance / threads + (thread < firstAllowance % threads ? 1 : 0);
    return limitsMayChange ? Long.MAX_VALUE : share;
  }

  /** Grants up to {@code wanted} playouts, or throws {@link Stopped} after the soft time. */
  int take(int wanted) {
    if (budget.isPastSoftTime(1) && granted.get() > 0) {
      budget.stop(StopReason.TIME);
      throw new Stopped();
    }
    long allowed = allowedByDepth();
    long before;
    int asked;
    do {
      before = granted.get();
      asked = (int) Math.max(0, Math.min(wanted, allowed - before));
    } while (!granted.compareAndSet(before, before + asked));
    int taken = budget.takePlayouts(asked);
    if (taken < asked) {
      granted.addAndGet(taken - asked);
    }
    return taken;
  }

  StopReason whyItRanOut() {
    return granted.get() >= Effort.playoutsFor(budget.maxDepth())
        ? StopReason.DEPTH
        : StopReason.NODES;
  }

  private long allowedByDepth() {
    if (budget.maxDepth() < Integer.MAX_VALUE) {
      return Effort.playoutsFor(budget.maxDepth());
    }
    return budget.isRationed() ? Long.MAX_VALUE : PLAYOUTS_WITH_NO_LIMIT;
  }
}
