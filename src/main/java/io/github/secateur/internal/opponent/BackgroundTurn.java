package io.github.secateur.internal.opponent;

import io.github.secateur.Limits;
import io.github.secateur.Line;
import io.github.secateur.NoEvaluationException;
import io.github.secateur.Result;
import io.github.secateur.RunningSearch;
import io.github.secateur.Searcher;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A {@link Turn} on another thread. Its result is the search's, with the turn's move first. */
public final class BackgroundTurn<S, M> implements RunningSearch<M> {
  private final Turn<S, M> turn;
  private final Searcher<S, M> searcher;
  private RunningSearch<M> search;
  private volatile boolean isStopped;
  private volatile boolean hasEnded;
  private @Nullable Result<M> decision;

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

  /** Starts the search. */
  public BackgroundTurn(Turn<S, M> turn, Searcher<S, M> searcher) {
    this.turn = turn;
    this.searcher = searcher;
    this.search = start();
    finishWith(search);
  }

  private RunningSearch<M> start() {
    return searcher.start(turn.root.state, turn.plan.limits(), turn::hear);
  }

  private synchronized RunningSearch<M> current() {
    return search;
  }

  private void end() {
    hasEnded = true;
    current().result().completeExceptionally(new CancellationException());
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Only the side effect is wanted.
  private void finishWith(RunningSearch<M> running) {
    running.result().whenComplete((result, failure) -> finish(running, result, failure));
  }

  private void finish(RunningSearch<M> ended, Result<M> result, @Nullable Throwable failure) {
    try {
      if (hasEnded || isFollowed(ended, result, failure)) {
        return;
      }
      if (failure == null) {
        future.complete(decide(result));
      } else {
        future.completeExceptionally(failure);
      }
    } catch (Throwable thrown) {
      future.completeExceptionally(thrown);
    }
  }

  /** Whether a second search follows this one. It starts that search, if nobody has yet. */
  @SuppressWarnings("ReferenceEquality")
  private boolean isFollowed(
      RunningSearch<M> ended, @Nullable Result<M> result, @Nullable Throwable failure) {
    synchronized (this) {
      boolean mayGoOn = failure == null ? !isStopped : failure instanceof NoEvaluationException;
      if (search != ended || hasEnded || !mayGoOn || !turn.plan.goesOnAfter(result)) {
        return search != ended;
      }
      search = start();
    }
    finishWith(current());
    return true;
  }

  private synchronized Result<M> decide(Result<M> result) {
    if (decision == null) {
      decision = turn.choose(result).map(move -> playing(move, result)).orElse(result);
    }
    return decision;
  }

  /** {@code result} with the caller's own moves, and {@code move} at the head of its ranking. */
  private Result<M> playing(M move, Result<M> result) {
    M chosen = turn.root.forCaller(move);
    boolean isSearchersOwn = chosen.equals(turn.root.forCaller(result.line().get(0)));
    // A move that was not ranked borrows the root's score.
    List<Line<M>> ranking = new ArrayList<>(List.of(new Line<>(result.score(), List.of(chosen))));
    for (Line<M> line : result.ranking()) {
      List<M> moves = new ArrayList<>(line.moves());
      moves.set(0, turn.root.forCaller(line.move()));
      Line<M> own = new Line<>(line.score(), moves, line.visits());
      if (own.move().equals(chosen)) {
        ranking.set(0, own);
      } else {
        ranking.add(own);
      }
    }
    return new Result<>(
        result.score(),
        ranking,
        result.depth(),
        result.stopReason(),
        result.estimate() || !isSearchersOwn,
        result.nodes(),
        result.leaves(),
        result.elapsed());
  }

  @Override
  public CompletableFuture<Result<M>> result() {
    return future;
  }

  @Override
  public synchronized void limit(Limits limits) {
    turn.plan.limit(limits);
    search.limit(turn.plan.limits());
  }

  @Override
  public Result<M> stop() {
    isStopped = true;
    RunningSearch<M> running = current();
    try {
      return decide(running.stop());
    } catch (NoEvaluationException e) {
      if (isFollowed(running, null, e)) {
        return stop();
      }
      throw e;
    }
  }
}
