package io.github.secateur.internal.opponent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.secateur.Level;
import org.junit.jupiter.api.Test;

final class HandicapTest {
  @Test
  void halfwayBetweenLevelsDepthAndSlipsAreTheMeanAndWorkIsTheGeometricMean() {
    Handicap easy = Handicap.of(Level.EASY.strength());
    Handicap medium = Handicap.of(Level.MEDIUM.strength());
    Handicap between = Handicap.of(0.5);
    assertThat(between.plies()).isCloseTo((easy.plies() + medium.plies()) / 2, within(1e-6));
    assertThat(between.slip()).isCloseTo((easy.slip() + medium.slip()) / 2, within(1e-6));
    assertThat(between.nodes()).isCloseTo(Math.sqrt(easy.nodes() * medium.nodes()), within(1e-6));
    assertThat(between.playouts())
        .isCloseTo(Math.sqrt(easy.playouts() * medium.playouts()), within(1e-6));
  }

  @Test
  void halfwayFromHardToBestItLooksTwiceAsFarWorksEightTimesAsHardAndSlipsHalfAsOften() {
    Handicap hard = Handicap.of(Level.HARD.strength());
    Handicap harder = Handicap.of(0.9);
    assertThat(harder.plies()).isCloseTo(2 * hard.plies(), within(1e-6));
    assertThat(harder.nodes()).isCloseTo(8 * hard.nodes(), within(1e-6));
    assertThat(harder.playouts()).isCloseTo(8 * hard.playouts(), within(1e-6));
    assertThat(harder.slip()).isCloseTo(hard.slip() / 2, within(1e-6));
  }
}
