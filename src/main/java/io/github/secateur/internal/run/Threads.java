package io.github.secateur.internal.run;

import io.github.secateur.internal.platform.Platform;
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

  /** Whether the current thread is one that a search made to help it. */
  static boolean isHelper() {
    return Thread.currentThread().getName().startsWith("secateur-helper");
  }

  /** Waits for {@code thread} even through an interrupt, which is kept for the caller. */
  public static void join(Thread thread) {
    joinWhile(thread, () -> true);
  }

  /** As {@link #join}, but gives up within a millisecond or so once {@code patient} says no. */
  static void joinWhile(Thread thread, BooleanSupplier patient) {
    boolean interrupted = false;
    while (thread.isAlive() && patient.getAsBoolean()) {
      try {
        thread.join(1);
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
