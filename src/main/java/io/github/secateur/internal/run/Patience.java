package io.github.secateur.internal.run;

import java.util.function.LongSupplier;

/** Says when to give up waiting for a thread that may itself be waiting for us. */
final class Patience {
  private final long nanos;
  private final LongSupplier clock;
  private final long start;
  private long lastSeenMoving;

  Patience(long nanos, LongSupplier clock) {
    this.nanos = nanos;
    this.clock = clock;
    this.start = clock.getAsLong();
    this.lastSeenMoving = start;
  }

  /**
   * Takes in one look at the thread. A listener may be polling, so one wait is enough there.
   * Elsewhere our own locks block the thread now and then, so only an unbroken wait counts.
   */
  boolean lasts(boolean isWaiting, boolean isInListener) {
    long now = clock.getAsLong();
    lastSeenMoving = isWaiting ? lastSeenMoving : now;
    return !isWaiting || now - (isInListener ? start : lastSeenMoving) < nanos;
  }
}
