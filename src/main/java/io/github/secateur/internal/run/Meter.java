package io.github.secateur.internal.run;

import io.github.secateur.StopReason;

/**
 * Counts one thread's work, and throws {@link Stopped} when the budget is spent.
 *
 * <p>Reading the clock costs as much as a cheap node. So it is read after every evaluation only
 * while the game is slow, and otherwise after a few. It is never left for longer, since an
 * evaluator that has been quick so far may be slow the next time.
 */
public final class Meter {
  private static final int MOST_EVALUATIONS_UNCHECKED = 8;
  private static final int QUICK_CHECKS_A_STEP = 16;
  private static final long SLOW_NANOS = 100_000;
  private static final int MILESTONE = 1024;

  private final Budget budget;
  private long nodes;
  private long leaves;
  private long nodesGranted;
  private int changesSeen;
  private long nodeCap = Long.MAX_VALUE;
  private long checkAtNode;
  private int evaluationsBeforeCheck = 1;
  private int quickChecks;
  private long lastCheckNanos;
  private Runnable onCheck = () -> {};
  private Runnable onMilestone = onCheck;

  Meter(Budget budget) {
    this.budget = budget;
  }

  /** Counts a position about to be visited. May end the search. */
  public void countNode() {
    if (nodes == checkAtNode) {
      admitNode();
    }
    nodes++;
  }

  /** Counts a leaf, such as a finished game or a playout, and never ends the search. */
  public void countEnding() {
    leaves++;
  }

  /** Counts an evaluation just made. May end the search. */
  public void countEvaluation() {
    leaves++;
    if (--evaluationsBeforeCheck <= 0) {
      check();
    }
  }

  public long nodes() {
    return nodes;
  }

  long leaves() {
    return leaves;
  }

  /** Runs {@code chore} at every check. It may throw {@link Stopped}. */
  public void onCheck(Runnable chore) {
    onCheck = chore;
  }

  /** Runs {@code chore} at fixed counts of nodes: unlike the checks, whatever the clock does. */
  public void onMilestone(Runnable chore) {
    onMilestone = chore;
  }

  /** Throws {@link Stopped} when {@link #nodes} would pass {@code cap}, but spares the search. */
  public void capNodes(long cap) {
    returnNodes();
    nodeCap = cap;
  }

  /** Gives back the nodes that were granted and not used, for other meters to have. */
  public void returnNodes() {
    budget.returnNodes(nodesGranted - nodes);
    nodesGranted = nodes;
    checkAtNode = nodes;
  }

  private void admitNode() {
    if (nodes >= nodeCap) {
      throw new Stopped();
    }
    if (changesSeen != budget.changes()) {
      changesSeen = budget.changes();
      nodesGranted = nodes; // What the old limits granted is void.
    }
    if (nodes == nodesGranted) {
      if (nodes % MILESTONE == 0) {
        onMilestone.run();
      }
      nodesGranted +=
          budget.takeNodes((int) Math.min(MILESTONE - nodes % MILESTONE, nodeCap - nodes));
    }
    check();
    if (nodes == nodesGranted) {
      budget.stop(StopReason.NODES);
      throw new Stopped();
    }
  }

  private void check() {
    long now = budget.isUrgent() ? budget.elapsedNanos() : lastCheckNanos;
    if (budget.isSpentAt(now)) {
      checkAtNode = nodes;
      throw new Stopped();
    }
    boolean slow = now - lastCheckNanos > SLOW_NANOS;
    lastCheckNanos = now;
    quickChecks =
        slow
            ? 0
            : Math.min(quickChecks + 1, QUICK_CHECKS_A_STEP * (MOST_EVALUATIONS_UNCHECKED - 1));
    int interval = 1 + quickChecks / QUICK_CHECKS_A_STEP;
    evaluationsBeforeCheck = interval;
    checkAtNode = Math.min(nodesGranted, nodes + (long) interval * interval);
    onCheck.run();
  }
}
