package io.github.secateur.internal.run;

import io.github.secateur.Limits;
import io.github.secateur.Result;
import io.github.secateur.RunningSearch;
import io.github.secateur.StopReason;
import io.github.secateur.internal.platform.Platform;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A search on a thread of its own. Nothing here waits for long on code that the user gave it. */
final class BackgroundSearch<M> implements RunningSearch<M> {
  /** How long a stop waits for the user's code, which may be waiting for its caller. */
  private static final long PATIENCE_NANOS = 200_000_000;

  /** How long the next search waits for code that may be waiting for it. */
  private static final long DEADLOCK_NANOS = 1_000_000_000;

  private final Budget budget;
  private final Consumer<Limits> checkLimits;
  private final Thread thread;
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
  private volatile boolean isFinished;
  private volatile boolean isInListener;

  /** {@code search} runs it, tells its argument of each answer, and frees the searcher. */
  BackgroundSearch(
      Budget budget,
      Consumer<Limits> checkLimits,
      Consumer<? super Result<M>> listener,
      Function<Consumer<Result<M>>, Result<M>> search) {
    this.budget = budget;
    this.checkLimits = checkLimits;
    this.thread = Threads.newThread("search", () -> run(search, listener));
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Only the side effect is wanted.
  void begin() {
    // This may run on any thread that waits for the future, so it must not block.
    future.whenComplete((result, thrown) -> requestStop());
    budget.restartClock(); // The first future of a program takes milliseconds to load.
    thread.start();
  }

  private void run(
      Function<Consumer<Result<M>>, Result<M>> search, Consumer<? super Result<M>> listener) {
    try {
      latest =
          search.apply(
              result -> {
                latest = result;
                isInListener = true;
                try {
                  listener.accept(result);
                } finally {
                  isInListener = false;
                }
              });
    } catch (Throwable thrown) {
      failure = thrown;
    }
    isFinished = true;
    Throwable thrown = failure;
    if (thrown == null) {
      future.complete(latest);
    } else {
      future.completeExceptionally(thrown);
    }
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
    end();
    Throwable thrown = failure;
    if (thrown != null) {
      throw Platform.<RuntimeException>rethrow(thrown);
    }
    Result<M> result = latest;
    if (result == null) {
      throw new IllegalStateException("The search will stop, but has no answer to give itself yet");
    }
    return result;
  }

  /** Waits until the searcher is free, if the search has been stopped or its future completed. */
  void awaitIfStopped() {
    if ((isStopped || future.isDone()) && !isOwnThread()) {
      requestStop(); // The caller's callbacks may run before the one that does this.
      Patience patience = new Patience(DEADLOCK_NANOS, System::nanoTime);
      Threads.joinWhile(thread, () -> !isFinished && patience.lasts(isStuck(), isInListener));
      if (!isFinished) {
        throw new IllegalStateException(
            "The last search cannot end, since its listener, game or evaluator is waiting: perhaps"
                + " for this thread, or for a lock that it holds. Search again once that is released.");
      }
    }
  }

  private boolean isStuck() {
    return isInListener
        ? Platform.CURRENT.isBlocked(thread)
        : Platform.CURRENT.wantsMonitor(thread);
  }

  private void requestStop() {
    isStopped = true;
    budget.stop(StopReason.STOPPED);
  }

  private void end() {
    requestStop();
    if (!isOwnThread() && !Threads.isHelper()) { // The search would wait for its helper in turn.
      Patience patience = new Patience(PATIENCE_NANOS, System::nanoTime);
      Threads.joinWhile(thread, () -> patience.lasts(mayBeWaiting(), isInListenerOrCallback()));
    }
  }

  private boolean isInListenerOrCallback() {
    return isInListener || (isFinished && future.isDone());
  }

  private boolean mayBeWaiting() {
    Thread.State state = thread.getState();
    return isInListenerOrCallback()
        ? state != Thread.State.RUNNABLE
        : state == Thread.State.BLOCKED && (latest != null || future.isCancelled());
  }

  @SuppressWarnings("ReferenceEquality")
  private boolean isOwnThread() {
    return Thread.currentThread() == thread;
  }
}
