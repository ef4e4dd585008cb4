package io.github.secateur.internal.run;

import io.github.secateur.StopReason;
import io.github.secateur.internal.platform.Platform;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The helper threads of one search. If one of them fails, the whole search stops. */
public final class Crew {
  private final Budget budget;
  private final List<Thread> threads = new ArrayList<>(0);
  private volatile boolean isDismissed;
  private volatile @Nullable Throwable failure;

  public Crew(Budget budget) {
    this.budget = budget;
  }

  /** Starts a helper. Its work may end by throwing {@link Stopped}. */
  public void start(Runnable work) {
    Thread thread = Threads.newThread("helper-" + (threads.size() + 1), () -> run(work));
    threads.add(thread);
    thread.start();
  }

  private void run(Runnable work) {
    try {
      work.run();
    } catch (Stopped over) {
      // The budget is spent, or the crew is dismissed.
    } catch (Throwable thrown) {
      fail(thrown);
    }
  }

  private synchronized void fail(Throwable thrown) {
    if (failure == null) {
      failure = thrown;
    }
    budget.stop(StopReason.STOPPED);
  }

  /** A helper's {@link Meter#onCheck}: ends its work once the crew is dismissed. */
  public void stopIfDismissed() {
    if (isDismissed) {
      throw new Stopped();
    }
  }

  /** Waits until every helper has ended by itself. */
  public void await() {
    for (Thread thread : threads) {
      Threads.joinWhile(thread, () -> true);
    }
  }

  /** Tells the helpers to end, waits for that, and throws the first failure of any of them. */
  public void dismiss() {
    isDismissed = true;
    await();
    Throwable thrown = failure;
    failure = null;
    if (thrown != null) {
      throw Platform.<RuntimeException>rethrow(thrown);
    }
  }
}
