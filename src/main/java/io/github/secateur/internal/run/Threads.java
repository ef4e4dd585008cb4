package io.github.secateur.internal.run;

import io.github.secateur.internal.platform.Platform;
import java.time.Duration;
import java.util.function.BooleanSupplier;

/** Makes and ends the library's threads. */
public final class Threads {
  private Threads() {}

  /** A daemon, so that a forgotten search never keeps a program alive. */
  public static Thread newThread(String name, Runnable work) {
    Thread thread = Platform.CURRENT.newThread("secateur-" + name, work);
    thread.setDaemon(true);
    return thread;
  }

  /** Waits for {@code thread} even through an interrupt, which is kept for the caller. */
  public static void join(Thread thread) {
    boolean interrupted = false;
    while (thread.isAlive()) {
      interrupted |= joinBriefly(thread);
    }
    keep(interrupted);
  }

  /**
   * As {@link #join}, but gives up after {@code longest}, or within a millisecond or so once {@code
   * wanted} is false. A thread does not wait for itself.
   */
  @SuppressWarnings("ReferenceEquality")
  static void joinWhile(Thread thread, Duration longest, BooleanSupplier wanted) {
    long start = System.nanoTime();
    boolean interrupted = false;
    boolean waits = thread != Thread.currentThread();
    while (waits && thread.isAlive()) {
      interrupted |= joinBriefly(thread);
      waits = wanted.getAsBoolean() && System.nanoTime() - start < longest.toNanos();
    }
    keep(interrupted);
  }

  /** Returns whether the current thread was interrupted. */
  private static boolean joinBriefly(Thread thread) {
    try {
      thread.join(1);
      return false;
    } catch (InterruptedException e) {
      return true;
    }
  }

  private static void keep(boolean interrupted) {
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
