package io.github.secateur.internal.montecarlo;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.Range;
import io.github.secateur.internal.game.Scores;
import org.junit.jupiter.api.Test;

final class ProofsTest {
  @Test
  void anUpdateSaysWhetherTheBoundsMoved() {
    Bench bench = new Bench(Spot.max(Spot.min(Spot.points(3)), Spot.endless(1)));
    bench.grow(0);
    Proofs proofs = new Proofs(bench.tree, Range.UNBOUNDED);

    assertThat(proofs.update(Tree.ROOT)).isTrue();
    assertThat(bench.tree.lower(Tree.ROOT)).isEqualTo(Scores.of(3));
    assertThat(proofs.update(Tree.ROOT)).isFalse();
  }
}
