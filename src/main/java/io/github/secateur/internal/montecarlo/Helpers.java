package io.github.secateur.internal.montecarlo;

import io.github.secateur.StopReason;
import io.github.secateur.internal.platform.Platform;
import io.github.secateur.internal.run.Budget;
import io.github.secateur.internal.run.Stopped;
import io.github.secateur.internal.run.Threads;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The threads beside the caller's. Each grows a tree of its own, so they never wait for one
 * another, and after each round of playouts it posts how the root's moves stand.
 */
final class Helpers {
  private final Budget budget;
  private final Rounds rounds;
  private final List<Thread> threads = new ArrayList<>(0);
  private final List<@Nullable Standings> posted = new ArrayList<>(0);
  private volatile boolean isDismissed;
  private volatile boolean hasProof;
  private @Nullable Throwable failure;

  Helpers(Budget budget, Rounds rounds) {
    this.budget = budget;
    this.rounds = rounds;
  }

  /** Starts a thread, which makes its own grower. */
  synchronized void start(Supplier<Grower> grower) {
    int index = threads.size();
    Thread thread = Threads.newThread("helper-" + (index + 1), () -> help(index, grower));
    posted.add(null);
    threads.add(thread);
    thread.start();
  }

  /** Whether one of them has proved the root, and stopped. */
  boolean hasProof() {
    return hasProof;
  }

  synchronized Standings addedTo(Standings own) {
    for (Standings other : posted) {
      if (other != null) {
        own.add(other);
      }
    }
    return own;
  }

  /** Waits for the playouts that they have been granted. */
  void await() {
    threads.forEach(Threads::join);
  }

  /** Stops them, waits for them to end, and throws what any of them met. */
  void dismiss() {
    isDismissed = true;
    await();
    Throwable thrown = failure;
    failure = null;
    if (thrown != null) {
      throw Platform.<RuntimeException>rethrow(thrown);
    }
  }

  private void help(int index, Supplier<Grower> maker) {
    try {
      Grower grower = maker.get();
      grower.walk.meter.onCheck(this::stopIfDismissed);
      try {
        grower.plant();
        growAndPost(index, grower);
      } finally {
        grower.walk.meter.returnNodes();
      }
    } catch (Stopped over) {
      // What it has posted stands.
    } catch (Throwable thrown) {
      fail(thrown);
    }
  }

  private void growAndPost(int index, Grower grower) {
    try {
      while (!grower.isProved() && rounds.play(grower, Long.MAX_VALUE)) {
        post(index, grower);
      }
    } finally {
      post(index, grower);
    }
    if (grower.isProved()) {
      hasProof = true;
    }
  }

  private void stopIfDismissed() {
    if (isDismissed) {
      throw new Stopped();
    }
  }

  private void post(int index, Grower grower) {
    Standings standings = grower.standings();
    synchronized (this) {
      posted.set(index, standings);
    }
  }

  private synchronized void fail(Throwable thrown) {
    failure = failure == null ? thrown : failure;
    budget.stop(StopReason.STOPPED);
  }
}
