package io.github.secateur.internal.alphabeta;

import io.github.secateur.NoEvaluationException;
import io.github.secateur.SearchObserver;
import io.github.secateur.StopReason;
import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.platform.Platform;
import io.github.secateur.internal.run.Budget;
import io.github.secateur.internal.run.Stopped;
import io.github.secateur.internal.run.Threads;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The threads of one search. All of them search the same root move in the same window, sharing the
 * table and steering clear of each other's moves. Any result is right, so the first one is taken.
 */
final class Team {
  /** The index that stands for the root itself. */
  static final int ROOT = SearchObserver.ROOT;

  private static final int YIELDS_BEFORE_SLEEPING = 500;

  // Most tasks are over in microseconds, and are not worth waking anyone for.
  private static final int CHECKS_BEFORE_WAKING = 8;

  private static final int NODES_BETWEEN_LOOKS = 256;
  private static final int PATIENCE_A_RESTART = 16;

  /** The caller's own thread, which plays on the caller's own position. */
  final AbstractKernel lead;

  private final Budget budget;
  private final List<Thread> helpers = new ArrayList<>(0);
  private boolean hasStarted;
  private volatile @Nullable Throwable failure;
  private volatile @Nullable Task task;
  private volatile boolean closed;

  /** A search's {@link Value}, and the line that follows an exact score. */
  static final class Found {
    final long score;
    final int holdsFrom;
    final int[] line;

    Found(long score, int holdsFrom, int[] line) {
      this.score = score;
      this.holdsFrom = holdsFrom;
      this.line = line;
    }
  }

  /** Unwinds a thread whose work another has made needless. */
  private static final class Overtaken extends RuntimeException {
    private static final long serialVersionUID = 1;

    Overtaken() {
      super(null, null, false, false);
    }
  }

  private static final class Task {
    final int index;
    final int depth;
    final long alpha;
    final long beta;
    volatile @Nullable Found found;
    volatile boolean isLeftToLead;
    int checks;

    Task(int index, int depth, long alpha, long beta) {
      this.index = index;
      this.depth = depth;
      this.alpha = alpha;
      this.beta = beta;
    }

    /** Starting again is cheap, since the table has all that was finished. */
    Found runOn(AbstractKernel kernel) {
      for (long restarts = 1; ; restarts++) {
        try {
          return searchOn(kernel, index, depth, alpha, beta);
        } catch (Overtaken needless) {
          kernel.backUpToRoot();
          // Ever more patient, so that it ends even if the table is too small to keep anything.
          kernel.nextLook += restarts * PATIENCE_A_RESTART;
        }
      }
    }
  }

  Team(Game<?> game, Setup setup, int threads) {
    budget = setup.budget();
    lead = Kernels.create(game, setup, 0);
    if (threads > 1) {
      setup.tables().open();
      lead.meter.onCheck(this::leadChores);
    }
    for (int i = 1; i < threads; i++) {
      Game<?> copy = game.copy();
      int thread = i;
      helpers.add(Threads.newThread("helper-" + i, () -> help(copy, setup, thread)));
    }
  }

  /** Searches the root's move at {@code index}, or the {@link #ROOT}, to {@code depth} in all. */
  Found search(int index, int depth, long alpha, long beta) {
    if (helpers.isEmpty()) {
      try {
        return searchOn(lead, index, depth, alpha, beta);
      } finally {
        lead.backUpToRoot();
      }
    }
    Task next = new Task(index, depth, alpha, beta);
    task = next;
    try {
      next.found = next.runOn(lead);
    } catch (Stopped stopped) {
      if (next.found == null || budget.stopReason() != null) {
        throw stopped;
      }
    } finally {
      task = null;
      lead.backUpToRoot();
    }
    return Objects.requireNonNull(next.found);
  }

  private static Found searchOn(
      AbstractKernel kernel, int index, int depth, long alpha, long beta) {
    Frame root = kernel.root;
    if (index == ROOT) {
      Value value = kernel.visit(ROOT, root, 1, depth, alpha, beta);
      return new Found(value.score, value.holdsFrom, Frame.NO_LINE);
    }
    kernel.rootDepth = depth;
    if (root.moves.size() == 0) {
      kernel.orderedMoves(root, depth);
    }
    Value value = kernel.valueAfter(root, index, depth - 1, alpha, beta);
    return new Found(value.score, value.holdsFrom + 1, kernel.childOf(root).line());
  }

  /** Waits for the helpers to end, and throws what any of them met. */
  void close() {
    if (hasStarted) {
      closed = true;
      wakeHelpers();
      helpers.forEach(Threads::join);
    }
    Throwable thrown = failure;
    if (thrown != null) {
      throw Platform.<RuntimeException>rethrow(thrown);
    }
  }

  private void leadChores() {
    Task current = task;
    if (current == null) {
      return;
    }
    if (current.found != null) {
      throw new Stopped();
    }
    if (++current.checks == CHECKS_BEFORE_WAKING) {
      if (!hasStarted) {
        hasStarted = true;
        helpers.forEach(Thread::start);
      }
      wakeHelpers();
    }
    dropNeedlessWork(lead);
  }

  /** A cutoff by one thread makes the others' moves at that position needless, however large. */
  private static void dropNeedlessWork(AbstractKernel kernel) {
    if (kernel.mode == Mode.CACHED && kernel.meter.nodes() >= kernel.nextLook) {
      kernel.nextLook = kernel.meter.nodes() + NODES_BETWEEN_LOOKS;
      if (kernel.isOvertaken()) {
        throw new Overtaken();
      }
    }
  }

  private synchronized void wakeHelpers() {
    notifyAll();
  }

  private void help(Game<?> game, Setup setup, int thread) {
    try {
      AbstractKernel kernel = Kernels.create(game, setup, thread);
      while (!closed && budget.stopReason() == null) {
        Task current = task;
        if (current == null || current.found != null || current.isLeftToLead) {
          awaitTaskAfter(current);
        } else {
          attempt(kernel, current);
        }
      }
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

  /** The next task is usually microseconds away, and waking a sleeping thread takes longer. */
  @SuppressWarnings({"ReferenceEquality", "ThreadPriorityCheck"})
  private void awaitTaskAfter(@Nullable Task last) throws InterruptedException {
    for (int turn = 0; task == last && !closed && turn < YIELDS_BEFORE_SLEEPING; turn++) {
      Thread.yield();
    }
    synchronized (this) {
      while (task == last && !closed) {
        wait();
      }
    }
  }

  @SuppressWarnings("ReferenceEquality")
  private void attempt(AbstractKernel kernel, Task current) {
    kernel.meter.onCheck(
        () -> {
          if (closed || task != current || current.found != null) {
            throw new Stopped();
          }
          dropNeedlessWork(kernel);
        });
    try {
      current.found = current.runOn(kernel);
    } catch (Stopped overtaken) {
      kernel.backUpToRoot(); // Another thread finished first, or the search is over.
    } catch (NoEvaluationException e) {
      current.isLeftToLead = true; // It will meet the same position, or else it does not matter.
      kernel.backUpToRoot();
    }
  }
}
