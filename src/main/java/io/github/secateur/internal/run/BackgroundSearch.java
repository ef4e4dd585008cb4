package io.github.secateur.internal.run;

import io.github.secateur.Limits;
import io.github.secateur.Result;
import io.github.secateur.RunningSearch;
import io.github.secateur.StopReason;
import io.github.secateur.internal.platform.Platform;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A search on a thread of its own. A second thread calls the listener and completes the future, so
 * the caller's callbacks can never hold up the search, a stop or the next search.
 */
final class BackgroundSearch<M> implements RunningSearch<M> {
  /** How long a stop waits for a better answer than the one that it has. */
  private static final Duration GRACE = Duration.ofMillis(200);

  /** Longer than any call of a game or an evaluator that is not stuck. */
  private static final Duration STUCK = Duration.ofSeconds(10);

  private final Budget budget;
  private final Consumer<Limits> checkLimits;
  private final Thread searching;
  private final Thread reporting;

  /** The answers that the listener has yet to hear. An empty one says that the search is over. */
  private final BlockingQueue<Optional<Result<M>>> unheard = new LinkedBlockingQueue<>();

  private final CompletableFuture<Result<M>> future =
      new CompletableFuture<>() {
        @Override
        public boolean cancel(boolean mayInterruptIfRunning) {
          boolean cancelled = super.cancel(mayInterruptIfRunning);
          end();
          return cancelled;
        }
      };

  // Kept apart from the future, which the caller may cancel.
  private volatile @Nullable Result<M> latest;
  private volatile @Nullable Throwable failure;
  private volatile boolean isStopped;
  private volatile boolean isMuted;

  /** {@code search} runs it, tells its argument of each answer, and frees the searcher. */
  BackgroundSearch(
      Budget budget,
      Consumer<Limits> checkLimits,
      Consumer<? super Result<M>> listener,
      Function<Consumer<Result<M>>, Result<M>> search) {
    this.budget = budget;
    this.checkLimits = checkLimits;
    this.searching = Threads.newThread("search", () -> search(search));
    this.reporting = Threads.newThread("listener", () -> report(listener));
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Only the side effect is wanted.
  void begin() {
    future.whenComplete((result, thrown) -> requestStop());
    reporting.start();
    budget.restartClock(); // The first future of a program takes milliseconds to load.
    try {
      searching.start();
    } catch (OutOfMemoryError noThread) {
      unheard.add(Optional.empty());
      throw noThread;
    }
  }

  private void search(Function<Consumer<Result<M>>, Result<M>> search) {
    try {
      latest = search.apply(this::post);
    } catch (Throwable thrown) {
      fail(thrown);
    }
    unheard.add(Optional.empty());
  }

  private void post(Result<M> answer) {
    latest = answer;
    unheard.add(Optional.of(answer));
  }

  private void report(Consumer<? super Result<M>> listener) {
    for (Optional<Result<M>> next = take(); next.isPresent(); next = take()) {
      try {
        if (!isMuted) {
          listener.accept(next.get());
        }
      } catch (Throwable thrown) {
        isMuted = true;
        fail(thrown);
      }
    }
    Throwable thrown = failure;
    if (thrown == null) {
      future.complete(latest);
    } else {
      future.completeExceptionally(thrown);
    }
  }

  private Optional<Result<M>> take() {
    while (true) {
      try {
        return unheard.take();
      } catch (InterruptedException byTheListener) {
        budget.stop(StopReason.INTERRUPTED);
      }
    }
  }

  private synchronized void fail(Throwable thrown) {
    if (failure == null) {
      failure = thrown;
    }
    requestStop();
  }

  @Override
  public CompletableFuture<Result<M>> result() {
    return future;
  }

  @Override
  public void limit(Limits limits) {
    checkLimits.accept(limits);
    budget.limit(limits);
  }

  @Override
  public Result<M> stop() {
    requestStop();
    await(searching, STUCK, () -> latest == null);
    end();
    boolean isStillSearching = searching.isAlive(); // Read first, since it may end at any moment.
    Throwable thrown = failure;
    if (thrown != null) {
      throw Platform.<RuntimeException>rethrow(thrown);
    }
    Result<M> result = latest;
    if (result == null) {
      throw stuck("The search will stop, but has no answer yet");
    }
    return isStillSearching && !result.solved() ? asStopped(result) : result;
  }

  private static <M> Result<M> asStopped(Result<M> step) {
    return new Result<>(
        step.score(),
        step.ranking(),
        step.depth(),
        StopReason.STOPPED,
        step.estimate(),
        step.nodes(),
        step.leaves(),
        step.elapsed());
  }

  /** Waits until the searcher is free, if the search has been stopped or its future completed. */
  void awaitIfStopped() {
    if (isStopped || future.isDone()) {
      requestStop(); // The caller's callbacks may run before the one that does this.
      await(searching, STUCK, () -> true);
      if (searching.isAlive()) {
        throw stuck("The last search has not ended");
      }
    }
  }

  private static void await(Thread thread, Duration longest, BooleanSupplier wanted) {
    long start = System.nanoTime();
    Threads.joinWhile(
        thread, () -> wanted.getAsBoolean() && System.nanoTime() - start < longest.toNanos());
  }

  private static IllegalStateException stuck(String what) {
    return new IllegalStateException(
        what
            + ": it is still in your game or evaluator. Those must not call the searcher, or wait"
            + " for a lock that this thread holds.");
  }

  private void requestStop() {
    isStopped = true;
    budget.stop(StopReason.STOPPED);
  }

  /** Waits briefly for the search, and for the listener to catch up. Callbacks may go on. */
  private void end() {
    requestStop();
    await(searching, GRACE, () -> true);
    if (!searching.isAlive()) {
      await(reporting, GRACE, () -> !future.isDone());
    }
    isMuted = true;
  }
}
