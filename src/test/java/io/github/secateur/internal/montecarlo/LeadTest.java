package io.github.secateur.internal.montecarlo;

import static io.github.secateur.internal.montecarlo.Spot.endless;
import static io.github.secateur.internal.montecarlo.Spot.max;
import static io.github.secateur.internal.montecarlo.Spot.wonBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.secateur.Limits;
import io.github.secateur.Player;
import io.github.secateur.Score;
import io.github.secateur.StopReason;
import io.github.secateur.internal.run.Answer;
import java.time.Duration;
import java.util.Collections;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class LeadTest {
  /** The root is proved at once, but its second move can never be given an exact score. */
  private final Bench won = new Bench(max(wonBy(Player.MAX), endless(2)));

  @Test
  void aGameThatFailsAtTheFirstLookIsLeftAtItsRoot() {
    RuntimeException failure = new IllegalStateException();
    won.sketch.onOutcome =
        () -> {
          if (won.sketch.ply > 0) {
            throw failure;
          }
        };

    assertThatThrownBy(() -> won.run(1)).isSameAs(failure);
    assertThat(won.sketch.ply).isZero();
  }

  @ParameterizedTest
  @CsvSource({"15, 0", "16, 1"})
  void aVeryShortSearchStartsNoThread(int playouts, int copies) {
    Bench bench = new Bench(endless(2)).begin(Limits.playouts(playouts));

    bench.run(2);

    assertThat(bench.sketch.copies).isEqualTo(copies);
  }

  @Test
  void makingAProofExactKeepsToTheLimitOnPlayouts() {
    Answer<Integer> answer = won.begin(Limits.playouts(5).rankingAll()).run(1);

    assertThat(answer.score()).isEqualTo(Score.win(1));
    assertThat(won.tree.visits(Tree.ROOT)).isEqualTo(5);
    assertThat(won.budget.stopReason()).isEqualTo(StopReason.NODES);
  }

  @Test
  void makingAProofExactEndsWithThePlayoutThatPassesTheSoftTime() {
    won.sketch.onPlay = () -> won.clock.advance(Duration.ofMillis(1));

    won.begin(Limits.playouts(50).andSoftTime(Duration.ofMillis(1200)).rankingAll()).run(1);

    assertThat(won.tree.visits(Tree.ROOT)).isEqualTo(3); // Of about 500 moves each.
    assertThat(won.budget.stopReason()).isEqualTo(StopReason.TIME);
  }

  @Test
  void exactnessMayCostAsMuchAgainAsTheProofAndAFixedAllowance() {
    Spot root = max(endless(2));
    root.next.addAll(Collections.nCopies(1000, wonBy(Player.MAX)));
    Bench bench = new Bench(root).begin(Limits.playouts(10_000).rankingAll());
    AtomicLong played = new AtomicLong();
    bench.sketch.onPlay = played::incrementAndGet;

    Answer<Integer> answer = bench.run(1);

    assertThat(answer.solved()).isFalse();
    assertThat(played.get()).isBetween(202_000L, 203_000L);
  }
}
