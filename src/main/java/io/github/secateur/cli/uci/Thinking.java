package io.github.secateur.cli.uci;

import io.github.secateur.AlphaBeta;
import io.github.secateur.Limits;
import io.github.secateur.Player;
import io.github.secateur.Result;
import io.github.secateur.RunningSearch;
import io.github.secateur.Searcher;
import io.github.secateur.StopReason;
import io.github.secateur.cli.io.OutputFailure;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/** One {@code go} command being answered. It says {@code bestmove} once. */
final class Thinking {
  private final Go go;
  private final Limits limits;
  private final @Nullable RunningSearch<Integer> search;
  private final CompletableFuture<Boolean> mayAnswer = new CompletableFuture<>();
  private final CompletableFuture<Void> answered;

  private Thinking(
      Go go,
      Limits limits,
      @Nullable RunningSearch<Integer> search,
      CompletableFuture<List<Integer>> line,
      Replies replies) {
    this.go = go;
    this.limits = limits;
    this.search = search;
    if (!go.waitsForStop()) {
      mayAnswer.complete(true);
    }
    answered = line.thenAcceptBoth(mayAnswer, (moves, wanted) -> replies.bestMove(moves));
  }

  /** Starts a search. One that ponders gets its {@code limits} at {@link #ponderHit}. */
  @SuppressWarnings("FutureReturnValueIgnored") // Only the side effect is wanted.
  static Thinking about(
      Root root, Go go, Limits limits, Searcher<Root, Integer> searcher, Replies replies) {
    Player mover = root.player();
    CompletableFuture<Boolean> won = new CompletableFuture<>();
    RunningSearch<Integer> search =
        searcher.start(
            root,
            go.waitsForStop() ? Limits.none().ranking(limits.rankedMoves()) : limits,
            result -> {
              replies.progress(result, mover);
              if (result.score().seenBy(mover).isWin()) {
                won.complete(true);
              }
            });
    CompletableFuture<List<Integer>> line =
        search.result().handle((result, failure) -> conclude(result, failure, root, replies));
    Thinking thinking = new Thinking(go, limits, search, line, replies);
    if (go.isOnClock(mover)) {
      // A shorter mate is not worth any of the clock.
      won.runAfterBoth(thinking.mayAnswer, () -> search.limit(Limits.depth(0)));
    }
    return thinking;
  }

  /** With no position to search, the answer is no move. */
  static Thinking aboutNothing(Go go, Replies replies) {
    return new Thinking(
        go, Limits.none(), null, CompletableFuture.completedFuture(List.of()), replies);
  }

  /** The move that was pondered on has been played, so the search goes on with its limits. */
  void ponderHit() {
    if (!go.infinite() && !mayAnswer.isDone()) {
      if (search != null) {
        search.limit(limits);
      }
      mayAnswer.complete(true);
    }
  }

  /** Ends the search, and returns once {@code bestmove} has been said. */
  void stop() {
    if (search != null && !search.result().isDone()) {
      search.stop();
    }
    mayAnswer.complete(true);
    awaitAnswer();
  }

  /** Lets a search that has a limit run to it, and stops any other. */
  void finish() {
    boolean isLimited =
        limits.maxTime().isPresent()
            || limits.maxNodes().isPresent()
            || limits.maxDepth().isPresent();
    if (isLimited && mayAnswer.isDone()) {
      awaitAnswer();
    }
    stop();
  }

  private void awaitAnswer() {
    try {
      answered.join();
    } catch (CompletionException wrapped) {
      throw wrapped.getCause() instanceof OutputFailure failure ? failure : wrapped;
    }
  }

  private static List<Integer> conclude(
      Result<Integer> result, @Nullable Throwable failure, Root root, Replies replies) {
    if (failure != null) {
      replies.remark("The search failed: " + failure);
      return List.of();
    }
    if (!result.searched() && result.stopReason() != StopReason.NODES) {
      // One ply takes microseconds, and the first legal move may throw the game away.
      return AlphaBeta.search(root, 1, Root.EVALUATOR).line();
    }
    if (result.stopReason() != StopReason.DEPTH && !result.solved()) {
      // Said again with the final counts, which take in the unfinished depth.
      replies.progress(result, root.player());
    }
    return result.line();
  }
}
