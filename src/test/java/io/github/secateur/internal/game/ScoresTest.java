package io.github.secateur.internal.game;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.Score;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

final class ScoresTest {
  private static final double[] ASCENDING = {
    Double.NEGATIVE_INFINITY,
    -1e300,
    -1.5,
    -Double.MIN_VALUE,
    0,
    Double.MIN_VALUE,
    1,
    1e300,
    Double.POSITIVE_INFINITY
  };

  @Test
  void numbersKeepTheirOrderTheirSignAndEveryBit() {
    assertThat(Arrays.stream(ASCENDING).mapToLong(Scores::of).toArray())
        .isSorted()
        .doesNotHaveDuplicates();
    for (double value : ASCENDING) {
      assertThat(Scores.of(-value)).isEqualTo(-Scores.of(value));
      assertThat(Double.valueOf(Scores.toDouble(Scores.of(value))))
          .isEqualTo(Double.valueOf(value));
      assertThat(Scores.toScore(Scores.of(value))).isEqualTo(Score.of(value));
    }
  }

  @Test
  void addingOneGivesTheVeryNextNumber() {
    assertThat(Scores.toDouble(Scores.of(1) + 1)).isEqualTo(Math.nextUp(1.0));
    assertThat(Scores.toDouble(Scores.of(-1) + 1)).isEqualTo(Math.nextUp(-1.0));
  }

  @Test
  void winsAndLossesLieBeyondInfinityAndKeepTheirPlies() {
    assertThat(Scores.WIN - Deepening.TO_THE_END)
        .isGreaterThan(Scores.of(Double.POSITIVE_INFINITY));
    assertThat(Scores.toScore(Scores.WIN - 3)).isEqualTo(Score.win(3));
    assertThat(Scores.toScore(4 - Scores.WIN)).isEqualTo(Score.loss(4));
    assertThat(Scores.toDouble(4 - Scores.WIN)).isEqualTo(Double.NEGATIVE_INFINITY);
  }

  @Test
  void onlyWinsAndLossesComeSooner() {
    assertThat(Scores.sooner(Scores.WIN - 7, 3)).isEqualTo(Scores.WIN - 4);
    assertThat(Scores.sooner(7 - Scores.WIN, 3)).isEqualTo(4 - Scores.WIN);
    for (double value : ASCENDING) {
      assertThat(Scores.sooner(Scores.of(value), 3)).isEqualTo(Scores.of(value));
    }
  }

  @Test
  void aLossIsNoBetterThanAnyNumberOrAnyLongerLoss() {
    assertThat(Scores.longestLossAtMost(9 - Scores.WIN, 4)).isEqualTo(5);
    assertThat(Scores.longestLossAtMost(-Scores.OPEN, 4)).isZero();
    assertThat(Scores.longestLossAtMost(Scores.of(-5), 4)).isGreaterThan(Deepening.TO_THE_END);
    assertThat(Scores.longestLossAtMost(Scores.WIN - 1, 4)).isGreaterThan(Deepening.TO_THE_END);
  }
}
