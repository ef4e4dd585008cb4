package io.github.secateur.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Until it is closed, Ctrl-C interrupts this thread and gives it a moment to print what it has. */
final class CtrlC {
  private static final int GRACE_SECONDS = 10;

  private final Thread worker = Thread.currentThread();
  private final CountDownLatch closed = new CountDownLatch(1);
  private final Thread hook = new Thread(this::interruptAndWait);

  CtrlC() {
    Runtime.getRuntime().addShutdownHook(hook);
  }

  private void interruptAndWait() {
    worker.interrupt();
    try {
      closed.await(GRACE_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  void close() {
    closed.countDown();
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException shuttingDown) {
      // The hook has run.
    }
  }
}
