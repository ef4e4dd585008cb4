package io.github.secateur.internal.opponent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.secateur.GameTree;
import io.github.secateur.Level;
import io.github.secateur.Limits;
import io.github.secateur.Opponent;
import io.github.secateur.Result;
import io.github.secateur.RunningSearch;
import io.github.secateur.Searcher;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

final class BackgroundTurnTest {
  private final ByHand search = new ByHand();
  private final CompletableFuture<Result<String>> decision =
      Opponent.of(search, Level.BEST, 1)
          .start(GameTree.parse("[a=win, b=1]"), Limits.none())
          .result();

  @Test
  void cancellingSucceedsWhileItThinksAndEndsTheSearch() {
    assertThat(decision.cancel(true)).isTrue();
    assertThat(search.result()).isCompletedExceptionally();
  }

  @Test
  void cancellingFailsOnceItHasDecided() {
    search.result().complete(Results.ranking(List.of("a")));
    assertThat(decision.cancel(true)).isFalse();
    assertThat(decision.join().move()).contains("a");
  }

  @Test
  void aFailureOfTheSearchIsTheFailureOfTheTurn() {
    Throwable failure = new IllegalStateException("broken");
    search.listener.accept(Results.ranking(List.of("a")));
    search.result().completeExceptionally(failure);
    assertThatThrownBy(() -> decision.getNow(null)).cause().isSameAs(failure);
  }

  @Test
  void aSearcherThatLetsTheListenersStopThroughStillGivesAMove() {
    Result<String> last = Results.lost("b", Duration.ZERO);
    search.result().completeExceptionally(catchThrowable(() -> search.listener.accept(last)));
    assertThat(decision).isCompletedWithValue(last);
  }

  /** A searcher of the user's own, with no thread: the test says what it finds, and when. */
  private static final class ByHand implements Searcher<GameTree, String>, RunningSearch<String> {
    private final CompletableFuture<Result<String>> result = new CompletableFuture<>();
    private Consumer<? super Result<String>> listener;

    @Override
    public RunningSearch<String> start(
        GameTree root, Limits limits, Consumer<? super Result<String>> listener) {
      this.listener = listener;
      return this;
    }

    @Override
    public CompletableFuture<Result<String>> result() {
      return result;
    }

    @Override
    public Result<String> search(GameTree root, Limits limits) {
      throw new UnsupportedOperationException();
    }

    @Override
    public Result<String> search(
        GameTree root, Limits limits, Consumer<? super Result<String>> listener) {
      throw new UnsupportedOperationException();
    }

    @Override
    public Result<String> stop() {
      throw new UnsupportedOperationException();
    }

    @Override
    public void limit(Limits limits) {}

    @Override
    public void forget() {}
  }
}
