package io.github.secateur.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

final class ThreadsTest {
  @Test
  void aThreadOfTheLibraryIsANamedDaemon() {
    Thread thread = Threads.newThread("search", () -> {});

    assertThat(thread.isDaemon()).isTrue();
    assertThat(thread.getName()).isEqualTo("secateur-search");
  }

  @Test
  void joiningWaitsThroughAnInterruptAndKeepsIt() {
    Thread caller = Thread.currentThread();
    Thread thread =
        Threads.newThread(
            "waiting",
            () -> {
              while (caller.isInterrupted() || caller.getState() == Thread.State.RUNNABLE) {
                LockSupport.parkNanos(1000);
              }
            });
    caller.interrupt();
    thread.start();

    Threads.joinWhile(thread, () -> true);

    assertThat(Thread.interrupted()).isTrue();
    assertThat(thread.isAlive()).isFalse();
  }
}
