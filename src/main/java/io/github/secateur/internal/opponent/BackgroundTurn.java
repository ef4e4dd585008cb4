package io.github.secateur.internal.opponent;

import io.github.secateur.Limits;
import io.github.secateur.NoEvaluationException;
import io.github.secateur.Result;
import io.github.secateur.RunningSearch;
import io.github.secateur.Searcher;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A {@link Turn} on another thread. Its result is the turn's decision, not the search's. */
@SuppressWarnings("FutureReturnValueIgnored") // Only the side effects are wanted.
public final class BackgroundTurn<S, M> implements RunningSearch<M> {
  private final Turn<S, M> turn;
  private final Searcher<S, M> searcher;

  /** The caller may end it, as with a timeout. Its callbacks must then find the search stopped. */
  private final CompletableFuture<Result<M>> future =
      new CompletableFuture<>() {
        @Override
        public boolean complete(Result<M> result) {
          end();
          return super.complete(result);
        }

        @Override
        public boolean completeExceptionally(Throwable failure) {
          end();
          return super.completeExceptionally(failure);
        }

        @Override
        public boolean cancel(boolean mayInterruptIfRunning) {
          end();
          boolean cancelled = super.cancel(mayInterruptIfRunning);
          current().result().cancel(mayInterruptIfRunning); // Waits for the search to end.
          return cancelled;
        }
      };

  private volatile boolean hasEnded;
  private volatile boolean isStopped;
  private RunningSearch<M> search;
  private @Nullable Result<M> decision;

  private BackgroundTurn(Turn<S, M> turn, Searcher<S, M> searcher) {
    this.turn = turn;
    this.searcher = searcher;
    this.search = searcher.start(turn.state(), turn.limits(), turn::hear);
  }

  public static <S, M> RunningSearch<M> start(Turn<S, M> turn, Searcher<S, M> searcher) {
    BackgroundTurn<S, M> running = new BackgroundTurn<>(turn, searcher);
    running.finishWith(running.current());
    return running;
  }

  private synchronized RunningSearch<M> current() {
    return search;
  }

  private void end() {
    hasEnded = true;
    current().result().completeExceptionally(new CancellationException());
  }

  private void finishWith(RunningSearch<M> running) {
    running.result().whenComplete((result, failure) -> finish(running, result, failure));
  }

  private void finish(RunningSearch<M> running, Result<M> result, @Nullable Throwable failure) {
    if (hasEnded) {
      return;
    }
    try {
      if (failure == null) {
        if (!replace(running, result)) {
          future.complete(decide(result));
        }
      } else if (!(failure instanceof NoEvaluationException && replace(running, null))) {
        future.completeExceptionally(failure);
      }
    } catch (Throwable thrown) {
      future.completeExceptionally(thrown);
    }
  }

  /** Follows a search with one that goes further, if it needs to. Returns whether one follows. */
  @SuppressWarnings("ReferenceEquality")
  private boolean replace(RunningSearch<M> ended, @Nullable Result<M> result) {
    synchronized (this) {
      if (search != ended) {
        return true;
      }
      if (hasEnded || (isStopped && result != null) || !turn.goesFurther(result)) {
        return false;
      }
      search = searcher.start(turn.state(), turn.limits(), turn::hear);
    }
    finishWith(current());
    return true;
  }

  private synchronized Result<M> decide(Result<M> result) {
    if (decision == null) {
      decision = turn.decide(result);
    }
    return decision;
  }

  @Override
  public CompletableFuture<Result<M>> result() {
    return future;
  }

  @Override
  public synchronized void limit(Limits limits) {
    turn.limit(limits);
    search.limit(turn.limits());
  }

  @Override
  public Result<M> stop() {
    isStopped = true;
    RunningSearch<M> running = current();
    try {
      return decide(running.stop());
    } catch (NoEvaluationException e) {
      if (!replace(running, null)) {
        throw e;
      }
      return stop();
    }
  }
}
