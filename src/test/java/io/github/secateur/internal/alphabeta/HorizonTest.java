package io.github.secateur.internal.alphabeta;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.secateur.GameException;
import io.github.secateur.Player;
import io.github.secateur.internal.game.Scores;
import io.github.secateur.internal.game.Sketch;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** What the kernel asks of a game at the last ply and past it. */
final class HorizonTest {
  @Test
  void noNoisyMoveIsAskedForWhereStandingPatIsJustEnough() {
    Sketch root = Sketch.of(Player.MAX, Sketch.worth(0)).with(it -> it.value = 5);
    AbstractKernel kernel = kernel(root, Mode.CACHED);
    kernel.visit(AbstractKernel.ROOT, kernel.root, 1, 0, 0, Scores.of(5));
    assertThat(root.askedForNoise).isEmpty();

    kernel.visit(AbstractKernel.ROOT, kernel.root, 1, 0, 0, Scores.of(5) + 1);
    assertThat(root.askedForNoise).containsExactly(0);
  }

  @Test
  void aPositionWithNoMovesIsReportedEvenAtTheLastPlyOfALargeSearch() {
    AbstractKernel kernel = lateInALargeSearch(Sketch.of(Player.MAX));

    assertThatThrownBy(() -> score(kernel, 1)).isInstanceOf(GameException.class);
  }

  @Test
  void hintsAreLeftOutAtTheLastPlyOnlyUntilItTurnsOutWide() {
    Sketch[] moves = new Sketch[40];
    Arrays.setAll(moves, Sketch::worth);
    AtomicInteger asked = new AtomicInteger();
    Sketch root =
        Sketch.of(Player.MAX, moves).with(it -> it.bounds = known -> asked.incrementAndGet());
    AbstractKernel kernel = lateInALargeSearch(root);
    score(kernel, 1);
    assertThat(asked).hasValue(0);

    score(kernel, 1);
    assertThat(asked).hasValue(1);
  }

  /** So far, next to nothing has lain under the last ply. */
  private static AbstractKernel lateInALargeSearch(Sketch root) {
    AbstractKernel kernel = kernel(root, Mode.CACHED);
    for (int node = 0; node < 5000; node++) {
      kernel.meter.countNode();
    }
    kernel.root.usualWork = 1;
    return kernel;
  }

  private static AbstractKernel kernel(Sketch root, Mode mode) {
    return new Kernel(root.game(), Setups.of(), mode, 0);
  }

  private static long score(AbstractKernel kernel, int depth) {
    return kernel.visit(AbstractKernel.ROOT, kernel.root, 1, depth, -Scores.OPEN, Scores.OPEN)
        .score;
  }
}
