package io.github.secateur.internal.opponent;

import io.github.secateur.Limits;
import io.github.secateur.Result;
import io.github.secateur.RunningSearch;
import io.github.secateur.Searcher;
import io.github.secateur.internal.run.Stopped;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A {@link Turn} on another thread. Its result is the turn's decision, not the search's. */
public final class BackgroundTurn<M> implements RunningSearch<M> {
  private final Turn<M> turn;
  private final RunningSearch<M> search;
  private final Consumer<Result<M>> onDecision;
  private final CompletableFuture<Result<M>> future =
      new CompletableFuture<>() {
        @Override
        public boolean cancel(boolean mayInterruptIfRunning) {
          boolean cancelled = super.cancel(mayInterruptIfRunning);
          search.result().cancel(mayInterruptIfRunning); // Waits for the search to end.
          return cancelled;
        }
      };
  private @Nullable Result<M> decision;

  private BackgroundTurn(Turn<M> turn, RunningSearch<M> search, Consumer<Result<M>> onDecision) {
    this.turn = turn;
    this.search = search;
    this.onDecision = onDecision;
  }

  /** Starts the turn. {@code onDecision} hears of its result before anybody else does. */
  @SuppressWarnings("FutureReturnValueIgnored") // Only the side effects are wanted.
  public static <S, M> RunningSearch<M> start(
      Turn<M> turn,
      Searcher<S, M> searcher,
      S state,
      Limits limits,
      Consumer<Result<M>> onDecision) {
    RunningSearch<M> search = searcher.start(state, turn.within(limits), turn::hear);
    BackgroundTurn<M> running = new BackgroundTurn<>(turn, search, onDecision);
    // The caller may end the future, as with a timeout, and that must end the search.
    running.future.whenComplete(
        (result, thrown) -> search.result().completeExceptionally(new CancellationException()));
    search.result().whenComplete(running::finish);
    return running;
  }

  private void finish(Result<M> result, @Nullable Throwable failure) {
    if (failure != null && !(failure instanceof Stopped)) {
      future.completeExceptionally(failure);
      return;
    }
    try {
      future.complete(decide(failure == null ? result : turn.lastHeard()));
    } catch (Throwable thrown) {
      future.completeExceptionally(thrown);
    }
  }

  private synchronized Result<M> decide(Result<M> result) {
    if (decision == null) {
      decision = turn.decide(result);
      onDecision.accept(decision);
    }
    return decision;
  }

  @Override
  public CompletableFuture<Result<M>> result() {
    return future;
  }

  @Override
  public void limit(Limits limits) {
    search.limit(turn.within(limits));
  }

  @Override
  public Result<M> stop() {
    try {
      return decide(search.stop());
    } catch (Stopped enough) {
      return decide(turn.lastHeard());
    }
  }
}
