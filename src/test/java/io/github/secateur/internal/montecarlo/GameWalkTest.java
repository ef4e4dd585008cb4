package io.github.secateur.internal.montecarlo;

import static io.github.secateur.internal.montecarlo.Spot.endless;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.secateur.Limits;
import org.junit.jupiter.api.Test;

final class GameWalkTest {
  private final Bench bench = new Bench(endless(2));

  @Test
  void aTextbookPlayoutIsCutOffAtTheLongestLine() {
    assertThat(bench.walk.playOut(new Dice(1))).isEqualTo(Walk.UNDECIDED);
    assertThat(bench.sketch.ply).isEqualTo(Limits.MAX_PLIES);
  }

  @Test
  void aPlayoutGoesOnUntilItIsQuietAndCountsThePliesFromItsHorizon() {
    bench.sketch.noisyPlies = 2;

    bench.walk.playOut(new Dice(1), bench.memory.moves, 4);

    assertThat(bench.sketch.standPatAsked).containsExactly(0, 1, 2);
    assertThat(bench.sketch.ply).isEqualTo(6);
  }

  @Test
  void ifOneUndoThrowsTheOtherMovesAreStillTakenBack() {
    RuntimeException failure = new IllegalStateException();
    bench.walk.playOut(new Dice(1), bench.memory.moves, 4);
    bench.sketch.onUndo =
        () -> {
          if (bench.sketch.ply == 2) {
            throw failure;
          }
        };

    assertThatThrownBy(() -> bench.walk.backUpTo(0)).isSameAs(failure);
    assertThat(bench.sketch.ply).isZero();
  }
}
