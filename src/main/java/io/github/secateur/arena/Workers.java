package io.github.secateur.arena;

import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs a few jobs at a time, on the caller's own thread if it is one at a time. An interrupt of the
 * caller is passed on to the running jobs, and kept. No job begins after it.
 */
final class Workers implements AutoCloseable {
  private static final long STACK_BYTES = 16 << 20;

  private final int room;
  private final List<Thread> threads = new CopyOnWriteArrayList<>();
  private final ExecutorService pool;

  Workers(int room) {
    this.room = room;
    pool = Executors.newFixedThreadPool(room, this::newThread);
  }

  private Thread newThread(Runnable work) {
    Thread thread = new Thread(null, work, "secateur-game", STACK_BYTES);
    thread.setDaemon(true);
    threads.add(thread);
    return thread;
  }

  void runAll(List<Runnable> jobs) {
    Iterator<Runnable> rest = jobs.iterator();
    run(() -> rest.hasNext() ? rest.next() : null);
  }

  /**
   * Asks for a job whenever there is room for one, until it gets null and none is running.
   *
   * @throws CompletionException with what a job threw
   */
  @SuppressWarnings("FutureReturnValueIgnored") // The service hands each future back.
  void run(Supplier<@Nullable Runnable> jobs) {
    var service = new ExecutorCompletionService<Boolean>(room == 1 ? Runnable::run : pool);
    try {
      for (int running = 0; !pool.isShutdown(); ) {
        Runnable job = running < room ? jobs.get() : null;
        if (job != null) {
          service.submit(job, true);
          running++;
        } else if (running > 0) {
          service.take().get();
          running--;
        } else {
          return;
        }
      }
    } catch (ExecutionException e) {
      throw new CompletionException(e.getCause());
    } catch (InterruptedException e) {
      close();
      Thread.currentThread().interrupt();
    }
  }

  /** Interrupts any jobs that still run, and waits until no thread is left. */
  @Override
  public void close() {
    pool.shutdownNow();
    boolean interrupted = false;
    for (Thread thread : threads) {
      while (thread.isAlive()) {
        try {
          thread.join();
        } catch (InterruptedException e) {
          interrupted = true;
        }
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
