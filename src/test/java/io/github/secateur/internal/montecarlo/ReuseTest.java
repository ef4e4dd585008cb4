package io.github.secateur.internal.montecarlo;

import static io.github.secateur.internal.montecarlo.Spot.endless;
import static io.github.secateur.internal.montecarlo.Spot.max;
import static io.github.secateur.internal.montecarlo.Spot.min;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.Limits;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class ReuseTest {
  private final Spot ruledOut = endless(1).losingWithin(3);
  private final Spot reply = min(endless(1), ruledOut);
  private final Bench bench = new Bench(max(reply, endless(1)));

  ReuseTest() {
    bench.grow(0);
  }

  @Test
  void theTreeIsKeptForAnotherSearchOfTheSamePosition() {
    assertThat(Reuse.moveRoot(bench.tree, bench.walk, bench.budget)).isTrue();
    assertThat(bench.tree.visits(bench.node(0))).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource({"1999, true", "2000, false"})
  void aPositionWithATinyPartOfTheVisitsIsNotLookedFor(int rootVisits, boolean isKept) {
    while (bench.tree.visits(Tree.ROOT) < rootVisits) {
      bench.tree.visit(Tree.ROOT, 0);
    }

    assertThat(isKeptAfterTheMove()).isEqualTo(isKept);
  }

  @Test
  void theSameKeyWithMoreMovesIsAnotherPosition() {
    reply.next.add(endless(1));

    assertThat(isKeptAfterTheMove()).isFalse();
  }

  @Test
  void theSameKeyWithOtherMovesIsAnotherPosition() {
    reply.firstMove = 7;

    assertThat(isKeptAfterTheMove()).isFalse();
  }

  @Test
  void theSameKeyWhereALosingMoveNoLongerLosesIsAnotherPosition() {
    ruledOut.losesWithin = 0;

    assertThat(isKeptAfterTheMove()).isFalse();
  }

  private boolean isKeptAfterTheMove() {
    bench.sketch.play(0);
    bench.begin(Limits.none());
    return Reuse.moveRoot(bench.tree, bench.walk, bench.budget);
  }
}
