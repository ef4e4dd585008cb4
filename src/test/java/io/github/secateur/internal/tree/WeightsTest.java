package io.github.secateur.internal.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;

final class WeightsTest {
  @Test
  void sharesMayMissOneByTheirRoundingButNoMore() {
    assertThat(Weights.checked(new double[] {0.333, 0.333, 0.333}, true)).hasSize(3);
    assertThat(Weights.checked(new double[] {0.17, 0.17, 0.67}, true)).hasSize(3);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Weights.checked(new double[] {0.332, 0.333, 0.333}, true));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Weights.checked(new double[] {0.3, 0.3, 0.3}, true));
  }

  @Test
  void otherWeightsAreDoubledUntilTheyAreWhole() {
    assertThat(Weights.scaled(new double[] {0.25, 1.5})).containsExactly(1, 6);
    assertThat(Weights.scaled(new double[] {0.25, 0.75})).containsExactly(0.25, 0.75);
  }

  @Test
  void sharesThatNeedEveryRoundingToHaveGoneTheWholeWayAreRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Weights.checked(new double[] {0.49, 0.52}, true));
  }
}
