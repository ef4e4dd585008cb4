package io.github.secateur.internal.montecarlo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.secateur.Limits;
import io.github.secateur.Line;
import io.github.secateur.MonteCarlo;
import io.github.secateur.Position;
import io.github.secateur.Result;
import io.github.secateur.Searcher;
import java.util.List;
import org.junit.jupiter.api.Test;

final class MonteCarloSearchTest {
  private static final Limits TEN = Limits.playouts(10).rankingAll();

  private final Sketch sketch = new Sketch(Spot.endless(2));
  private final Searcher<Position, Integer> searcher =
      MonteCarlo.forPositions().tableBytes(1 << 18).clock(() -> 0).build();

  @Test
  void aFinishedGameCountsAsOneNodeAndOneLeaf() {
    Result<Integer> result = searcher.search(new Sketch(Spot.points(3)), TEN);

    assertThat(List.of(result.nodes(), result.leaves())).containsExactly(1L, 1L);
  }

  @Test
  void aTreeOfAFixedSizeIsKeptUntilItIsForgotten() {
    assertThat(List.of(visitsAfterASearch(), visitsAfterASearch())).containsExactly(10L, 20L);

    searcher.forget();

    assertThat(visitsAfterASearch()).isEqualTo(10);
  }

  @Test
  void nothingIsKeptOfAGameThatHasFailed() {
    RuntimeException failure = new IllegalStateException();
    visitsAfterASearch();
    sketch.onPlay =
        () -> {
          if (sketch.ply == 100) {
            sketch.undo(0); // A move that fails is not made.
            throw failure;
          }
        };
    assertThatThrownBy(() -> searcher.search(sketch, TEN)).isSameAs(failure);
    sketch.onPlay = () -> {};

    assertThat(visitsAfterASearch()).isEqualTo(10);
  }

  private long visitsAfterASearch() {
    return searcher.search(sketch, TEN).ranking().stream().mapToLong(Line::visits).sum();
  }
}
