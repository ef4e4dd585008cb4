package io.github.secateur.internal.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.secateur.AlphaBeta;
import io.github.secateur.GameTree;
import io.github.secateur.Limits;
import io.github.secateur.Result;
import io.github.secateur.RunningSearch;
import io.github.secateur.Score;
import io.github.secateur.StopReason;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

/** What a background search does to its budget, on the thread of whoever controls it. */
final class BackgroundControlTest {
  @Test
  void newLimitsAreRefusedIfTheSearcherCannotKeepThem() {
    RunningSearch<String> search =
        AlphaBeta.<GameTree, String>forNodes(GameTree::value)
            .clock(() -> 0)
            .build()
            .start(GameTree.of(1, 2), Limits.depth(1), step -> {});
    search.result().join();

    assertThatThrownBy(() -> search.limit(Limits.playouts(5)))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("playouts");
  }

  @Test
  void theTimeBeforeTheSearchBeginsIsNotCounted() {
    AtomicLong now = new AtomicLong();
    Budget budget = new Budget(Limits.none(), Budget.Audience.BACKGROUND, now::get);
    BackgroundSearch<String> search =
        new BackgroundSearch<>(budget, limits -> {}, step -> {}, tell -> anyResult());
    now.set(1000);
    search.begin();
    search.result().join();

    assertThat(budget.elapsedNanos()).isZero();
  }

  @Test
  void completingTheFutureStopsTheSearch() {
    Budget budget = new Budget(Limits.none(), Budget.Audience.BACKGROUND, () -> 0);
    CompletableFuture<Result<String>> held = new CompletableFuture<>();
    BackgroundSearch<String> search =
        new BackgroundSearch<>(budget, limits -> {}, step -> {}, tell -> held.join());
    Result<String> result = anyResult();
    search.begin();
    try {
      search.result().complete(result);

      assertThat(budget.stopReason()).isEqualTo(StopReason.STOPPED);
    } finally {
      held.complete(result);
      search.awaitIfStopped();
    }
  }

  private static Result<String> anyResult() {
    return new Result<>(Score.of(0), List.of(), 0, StopReason.DEPTH, false, 0, 0, Duration.ZERO);
  }
}
