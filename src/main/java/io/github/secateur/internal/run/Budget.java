package io.github.secateur.internal.run;

import io.github.secateur.Limits;
import io.github.secateur.StopReason;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** One search's limits and what it has spent of them, shared by all of its threads. */
public final class Budget {
  private static final long FOREVER = Long.MAX_VALUE;
  private static final Duration LONGEST = Duration.ofNanos(FOREVER);

  /** Who is waiting for the search, which decides how soon it must have an answer. */
  public enum Audience {
    /** The caller wants only the result. */
    CALLER,
    /** A listener wants every answer on the way. */
    LISTENER,
    /** The search runs in the background, and may be stopped at any moment. */
    BACKGROUND
  }

  private final Limits firstLimits;
  private final Audience audience;
  private final LongSupplier clock;
  private final AtomicLong nodesLeft = new AtomicLong();
  private final AtomicLong playoutsLeft = new AtomicLong();
  private final List<Meter> meters = new ArrayList<>(2);
  private volatile long start;
  private volatile Limits limits;
  private volatile int changes;
  private volatile long hardNanos;
  private volatile long limitedAt;
  private volatile int depthAnswered = -1;
  private volatile @Nullable StopReason stopReason;

  /** Starts the clock. */
  public Budget(Limits limits, Audience audience, LongSupplier clock) {
    this.firstLimits = limits;
    this.limits = limits;
    this.audience = audience;
    this.clock = clock;
    this.start = clock.getAsLong();
    allow(limits, 0);
  }

  /** Leaves out the time so far, before any thread has begun to search. */
  void restartClock() {
    start = clock.getAsLong();
  }

  /** Replaces the limits of a running search. Time, nodes and playouts count from now. */
  synchronized void limit(Limits newLimits) {
    allow(newLimits, elapsedNanos());
    changes = changes + 1;
    if (depthAnswered >= newLimits.maxDepth().orElse(Integer.MAX_VALUE)) {
      stop(StopReason.DEPTH);
    }
  }

  /** How often the limits have been replaced. */
  int changes() {
    return changes;
  }

  private void allow(Limits allowed, long now) {
    long time = nanos(allowed.maxTime());
    limitedAt = now;
    hardNanos = time > FOREVER - now ? FOREVER : now + time;
    nodesLeft.set(allowed.maxNodes().orElse(Long.MAX_VALUE));
    playoutsLeft.set(allowed.maxPlayouts().orElse(Long.MAX_VALUE));
    limits = allowed;
  }

  /** Makes the counter for one thread. */
  public synchronized Meter newMeter() {
    Meter meter = new Meter(this);
    meters.add(meter);
    return meter;
  }

  /** The limit on depth, which may change during a background search: at most the largest int. */
  public int maxDepth() {
    return limits.maxDepth().orElse(Integer.MAX_VALUE);
  }

  /** The limits that the search began with. They say what to answer, which never changes. */
  public Limits asked() {
    return firstLimits;
  }

  /** Whether answers on the way are wanted, since somebody listens or any may be the last. */
  public boolean wantsEveryAnswer() {
    return firstLimits.deepens()
        && (audience != Audience.CALLER
            || isRationed()
            || firstLimits.tieSeed().isPresent()
            || firstLimits.condition().isPresent());
  }

  /** Whether a limit or a stop may end the search at any moment. */
  public boolean mayBeCutShort() {
    return audience == Audience.BACKGROUND || isRationed();
  }

  /** Whether there is a limit on anything but depth. */
  public boolean isRationed() {
    Limits now = limits;
    return now.maxTime().isPresent()
        || now.softTime().isPresent()
        || now.maxNodes().isPresent()
        || now.maxPlayouts().isPresent();
  }

  void answered(int depth) {
    depthAnswered = depth;
  }

  /** At the longest line, a search that was to go as deep as it could ends with what it has. */
  public void stopIfDeepEnough() {
    if (depthAnswered >= 0 && (isRationed() || maxDepth() > Limits.MAX_PLIES)) {
      stop(StopReason.DEPTH);
      throw new Stopped();
    }
  }

  /** Tells every thread to stop. The first reason given is the one reported. */
  public synchronized void stop(StopReason reason) {
    if (stopReason == null) {
      stopReason = reason;
    }
  }

  /** Why the search is to stop, or null if it may go on. */
  public @Nullable StopReason stopReason() {
    return stopReason;
  }

  /** Whether the search must stop now. Reads the clock. */
  public boolean isSpent() {
    return isSpentAt(elapsedNanos());
  }

  boolean isSpentAt(long elapsedNanos) {
    if (Thread.currentThread().isInterrupted()) {
      stop(StopReason.INTERRUPTED);
    } else if (elapsedNanos >= hardNanos) {
      stop(StopReason.TIME);
    }
    return stopReason != null;
  }

  /** Whether a meter must keep an eye on the clock. */
  boolean isUrgent() {
    return hardNanos != FOREVER || audience == Audience.BACKGROUND;
  }

  /** Whether the soft time, multiplied by {@code stretch}, has passed. False if there is none. */
  public boolean isPastSoftTime(double stretch) {
    long soft = nanos(limits.softTime());
    return soft != FOREVER && elapsedNanos() - limitedAt >= soft * stretch;
  }

  public long elapsedNanos() {
    return clock.getAsLong() - start;
  }

  /** Whether the search can spare this long for a chore, such as growing a table. */
  public boolean canSpare(long nanos) {
    return stopReason == null && (hardNanos == FOREVER || hardNanos - elapsedNanos() >= nanos);
  }

  /** Grants up to {@code wanted} nodes. Taking them in advance keeps threads within the limit. */
  int takeNodes(int wanted) {
    return take(nodesLeft, wanted);
  }

  void returnNodes(long unused) {
    // Nodes that were taken under earlier limits must not overflow a count that has no limit.
    if (unused > 0 && limits.maxNodes().isPresent() && nodesLeft.get() <= Long.MAX_VALUE - unused) {
      nodesLeft.addAndGet(unused);
    }
  }

  /** Grants up to {@code wanted} playouts: none once the limit is reached. */
  public int takePlayouts(int wanted) {
    return take(playoutsLeft, wanted);
  }

  private static int take(AtomicLong stock, int wanted) {
    while (true) { // Not getAndUpdate, whose lambda would be allocated each time.
      long left = stock.get();
      int granted = (int) Math.min(wanted, left);
      if (stock.compareAndSet(left, left - granted)) {
        return granted;
      }
    }
  }

  synchronized long nodes() {
    long nodes = 0;
    for (Meter meter : meters) {
      nodes += meter.nodes();
    }
    return nodes;
  }

  synchronized long leaves() {
    long leaves = 0;
    for (Meter meter : meters) {
      leaves += meter.leaves();
    }
    return leaves;
  }

  private static long nanos(Optional<Duration> time) {
    boolean counts = time.isPresent() && time.get().compareTo(LONGEST) < 0;
    return counts ? time.get().toNanos() : FOREVER;
  }
}
