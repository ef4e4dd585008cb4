package io.github.secateur.internal.run;

import io.github.secateur.internal.platform.Platform;
import java.util.function.BooleanSupplier;

/** Makes and ends the library's threads. */
public final class Threads {
  private Threads() {}

  /** A daemon, so that a forgotten search never keeps a program alive. */
  static Thread newThread(String name, Runnable work) {
    Thread thread = Platform.CURRENT.newThread("secateur-" + name, work);
    thread.setDaemon(true);
    return thread;
  }

  /**
   * Waits for {@code thread} to end, for as long as that is {@code wanted}. An interrupt does not
   * end the wait, and is kept for the caller. A thread does not wait for itself.
   */
  @SuppressWarnings("ReferenceEquality")
  public static void joinWhile(Thread thread, BooleanSupplier wanted) {
    boolean interrupted = false;
    while (thread != Thread.currentThread() && thread.isAlive() && wanted.getAsBoolean()) {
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
