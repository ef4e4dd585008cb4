package io.github.secateur.internal.montecarlo;

import static io.github.secateur.internal.montecarlo.Spot.chance;
import static io.github.secateur.internal.montecarlo.Spot.endless;
import static io.github.secateur.internal.montecarlo.Spot.points;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.secateur.Limits;
import io.github.secateur.Range;
import org.junit.jupiter.api.Test;

final class SelectionTest {
  @Test
  void eachOpenOutcomeOfChanceIsAsLikelyAsItsWeightSays() {
    Bench bench =
        new Bench(
            chance(
                endless(1).weighing(5), points(1), endless(1).weighing(2), endless(1).weighing(3)));
    bench.sketch.range = new Range(0, 1);
    bench.begin(Limits.none()).expand();
    Selection selection = new Selection(bench.tree, new Dice(1));
    double[] shares = new double[4];

    for (int roll = 0; roll < 4000; roll++) {
      shares[selection.byChance(bench.tree.block(Tree.ROOT))] += 1.0 / 4000;
    }

    assertThat(shares).containsExactly(new double[] {0.5, 0, 0.2, 0.3}, within(0.03));
  }
}
