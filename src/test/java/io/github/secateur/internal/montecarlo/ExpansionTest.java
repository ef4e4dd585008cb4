package io.github.secateur.internal.montecarlo;

import static io.github.secateur.internal.montecarlo.Spot.chance;
import static io.github.secateur.internal.montecarlo.Spot.endless;
import static io.github.secateur.internal.montecarlo.Spot.max;
import static io.github.secateur.internal.montecarlo.Spot.points;
import static io.github.secateur.internal.montecarlo.Spot.wonBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.secateur.GameException;
import io.github.secateur.Limits;
import io.github.secateur.Player;
import io.github.secateur.Range;
import io.github.secateur.internal.game.Scores;
import org.junit.jupiter.api.Test;

final class ExpansionTest {
  @Test
  void aFullTreeExaminesTheRootsMovesAndNothingDeeper() {
    Bench bench = new Bench(endless(2), 256);
    bench.expand();

    assertThat(bench.expand(0)).isTrue();
    assertThat(bench.expansion.isFull()).isTrue();
    assertThat(bench.expand(0)).isFalse();
    assertThat(bench.expand(1)).isTrue();
  }

  @Test
  void aNodeForWhichThereIsNoRoomStaysUnexamined() {
    Bench bench = new Bench(endless(2), 400);
    bench.grow(0);
    assertThat(bench.expansion.isFull()).isFalse();

    assertThat(bench.expand(0, 0)).isFalse();
    assertThat(bench.tree.block(bench.node(0, 0))).isZero();
  }

  @Test
  void aMoveThatTheGameRulesOutLosesWithinThePliesStatedCountingItself() {
    Bench bench = new Bench(max(endless(1).losingWithin(4), endless(1)));
    bench.expand();

    assertThat(bench.grower.standings().value(0)).isEqualTo(-Scores.win(4));
  }

  @Test
  void theEndOfAGameThatWasOnlyKnownToBeLostIsNewsOnce() {
    Bench bench = new Bench(max(wonBy(Player.MIN).losingWithin(4), endless(1)));
    bench.expand();

    assertThat(bench.expansion.settle(bench.node(0), -Scores.WIN)).isTrue();
    assertThat(bench.grower.standings().value(0)).isEqualTo(-Scores.win(1));
    assertThat(bench.expansion.settle(bench.node(0), -Scores.WIN)).isFalse();
  }

  @Test
  void weightsThatOverflowOnlyTogetherAreRefused() {
    Bench bench = new Bench(chance(points(0).weighing(3e307), points(1).weighing(3e307)));
    bench.sketch.range = new Range(0, 1);
    bench.begin(Limits.none());

    assertThatThrownBy(bench::expand)
        .isInstanceOf(GameException.class)
        .hasMessageContaining("would overflow");
  }
}
