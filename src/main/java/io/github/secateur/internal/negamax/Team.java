package io.github.secateur.internal.negamax;

import io.github.secateur.NoEvaluationException;
import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.run.Budget;
import io.github.secateur.internal.run.Crew;
import io.github.secateur.internal.run.Stopped;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * The threads of one search. All of them search the same root move in the same window, sharing the
 * table and steering clear of each other's moves. The first result is taken.
 */
public final class Team<W extends Worker> {
  private static final int YIELDS_BEFORE_SLEEPING = 500;

  // Most tasks are over in microseconds, and are not worth waking anyone for.
  private static final int CHECKS_BEFORE_WAKING = 8;

  private static final int NODES_BETWEEN_LOOKS = 256;
  private static final int PATIENCE_A_RESTART = 16;

  /** The caller's own thread, which plays on the caller's own position. */
  public final W lead;

  private final Budget budget;
  private final Crew crew;
  private final Member leader;
  private final boolean isAlone;
  private final List<Runnable> unstarted = new ArrayList<>(0);
  private volatile @Nullable Task task;
  private volatile boolean closed;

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
    volatile @Nullable Value found;
    volatile boolean isLeftToLead;
    int checks;

    Task(int index, int depth, long alpha, long beta) {
      this.index = index;
      this.depth = depth;
      this.alpha = alpha;
      this.beta = beta;
    }
  }

  /** A worker, which starts its task again whenever it is overtaken. */
  private static final class Member {
    final Worker worker;
    private long nextLook;

    Member(Worker worker) {
      this.worker = worker;
    }

    /** Starting again is cheap, since the table has all that was finished. */
    Value run(Task task) {
      for (long restarts = 1; ; restarts++) {
        try {
          return worker.searchRootMove(task.index, task.depth, task.alpha, task.beta);
        } catch (Overtaken needless) {
          worker.backUpToRoot();
          // Ever more patient, so that it ends even if the table is too small to keep anything.
          nextLook += restarts * PATIENCE_A_RESTART;
        }
      }
    }

    /** A cutoff by one thread makes the others' moves at that position needless, however large. */
    void dropNeedlessWork() {
      if (worker.meter.nodes() >= nextLook) {
        nextLook = worker.meter.nodes() + NODES_BETWEEN_LOOKS;
        if (worker.isOvertaken()) {
          throw new Overtaken();
        }
      }
    }
  }

  /** {@code newWorker} is given a thread's own game and its number. The lead's is 0. */
  public Team(Game<?> game, Setup setup, BiFunction<Game<?>, Integer, W> newWorker) {
    int threads = setup.tables().threads();
    budget = setup.budget();
    crew = new Crew(budget);
    lead = newWorker.apply(game, 0);
    leader = new Member(lead);
    isAlone = threads == 1;
    if (!isAlone) {
      lead.meter.onCheck(this::leadChores);
    }
    for (int i = 1; i < threads; i++) {
      Game<?> copy = game.copy();
      int thread = i;
      unstarted.add(() -> help(new Member(newWorker.apply(copy, thread))));
    }
  }

  /** Searches the root's move at {@code index}, to {@code depth} in all. */
  public Value search(int index, int depth, long alpha, long beta) {
    if (isAlone) {
      try {
        return lead.searchRootMove(index, depth, alpha, beta);
      } finally {
        lead.backUpToRoot();
      }
    }
    Task next = new Task(index, depth, alpha, beta);
    task = next;
    try {
      next.found = leader.run(next);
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

  /**
   * Waits for the helpers to end, and throws what any of them met. Call it in a {@code finally}:
   * try-with-resources fails if two threads throw one and the same exception.
   */
  public void close() {
    closed = true;
    wakeHelpers();
    crew.dismiss();
  }

  private void leadChores() {
    Task current = task;
    if (current == null) {
      return;
    }
    if (current.found != null) {
      throw new Stopped();
    }
    // Counting on would write to the cache line that the helpers keep reading.
    if (current.checks < CHECKS_BEFORE_WAKING && ++current.checks == CHECKS_BEFORE_WAKING) {
      while (!unstarted.isEmpty()) {
        crew.start(unstarted.remove(0));
      }
      wakeHelpers();
    }
    leader.dropNeedlessWork();
  }

  private synchronized void wakeHelpers() {
    if (!isAlone) {
      notifyAll();
    }
  }

  private void help(Member helper) {
    while (!closed && budget.stopReason() == null) {
      Task current = task;
      if (current == null || current.found != null || current.isLeftToLead) {
        awaitTaskAfter(current);
      } else {
        attempt(helper, current);
      }
    }
  }

  /** The next task is usually microseconds away, and waking a sleeping thread takes longer. */
  @SuppressWarnings({"ReferenceEquality", "ThreadPriorityCheck"})
  private void awaitTaskAfter(@Nullable Task last) {
    for (int turn = 0; task == last && !closed && turn < YIELDS_BEFORE_SLEEPING; turn++) {
      Thread.yield();
    }
    synchronized (this) {
      while (task == last && !closed) {
        try {
          wait();
        } catch (InterruptedException e) {
          throw new Stopped(); // The lead can do without this helper.
        }
      }
    }
  }

  @SuppressWarnings("ReferenceEquality")
  private void attempt(Member helper, Task current) {
    helper.worker.meter.onCheck(
        () -> {
          if (closed || task != current || current.found != null) {
            throw new Stopped();
          }
          helper.dropNeedlessWork();
        });
    try {
      current.found = helper.run(current);
    } catch (Stopped overtaken) {
      helper.worker.backUpToRoot(); // Another thread finished first, or the search is over.
    } catch (NoEvaluationException e) {
      current.isLeftToLead = true; // It will meet the same position, or else it does not matter.
      helper.worker.backUpToRoot();
    }
  }
}
