package io.github.secateur.arena;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs a few tasks at a time, on the caller's own thread if it is one at a time. An interrupt of
 * the caller is passed on to the tasks, and kept.
 */
final class Workers<T> implements AutoCloseable {
  private static final long STACK_BYTES = 16 << 20;

  private final int room;
  private final List<Thread> threads = new ArrayList<>();
  private final @Nullable ExecutorService pool;
  private final BlockingQueue<CompletableFuture<T>> done = new LinkedBlockingQueue<>();
  private int running;

  /** A wait that an interrupt can end. */
  private interface Wait<R> {
    R await() throws InterruptedException;
  }

  Workers(int room) {
    this.room = room;
    pool = room == 1 ? null : Executors.newFixedThreadPool(room, this::newThread);
  }

  private Thread newThread(Runnable work) {
    Thread thread = new Thread(null, work, "secateur-game", STACK_BYTES);
    thread.setDaemon(true);
    threads.add(thread);
    return thread;
  }

  boolean hasRoom() {
    return running < room && (pool == null || !pool.isShutdown());
  }

  boolean isBusy() {
    return running > 0;
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The queue hands the future on.
  void start(Supplier<T> task) {
    CompletableFuture<T> result =
        CompletableFuture.supplyAsync(task, pool == null ? Runnable::run : pool);
    result.whenComplete((value, failure) -> done.add(result));
    running++;
  }

  /** Waits for any task to end. */
  T next() {
    running--;
    return patiently(done::take).join();
  }

  @Override
  public void close() {
    callOff();
    for (Thread thread : threads) {
      patiently(
          () -> {
            thread.join();
            return thread;
          });
    }
  }

  private <R> R patiently(Wait<R> wait) {
    boolean interrupted = false;
    try {
      while (true) {
        try {
          return wait.await();
        } catch (InterruptedException e) {
          interrupted = true;
          callOff();
        }
      }
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private void callOff() {
    if (pool != null) {
      // Tasks that had not begun run here, interrupted too, so that each still gives its result.
      for (Runnable waiting : pool.shutdownNow()) {
        Thread.currentThread().interrupt();
        waiting.run();
      }
    }
  }
}
