package io.github.secateur.trace;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.Score;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

final class IntervalTest {
  @Test
  void itContainsItsEndsAndNothingBeyond() {
    Interval interval = new Interval(Optional.of(Score.of(1)), Optional.of(Score.of(3)));

    assertThat(IntStream.range(0, 5).filter(value -> interval.contains(Score.of(value))))
        .containsExactly(1, 2, 3);
    assertThat(Interval.UNKNOWN.contains(Score.win(1))).isTrue();
    assertThat(Interval.UNKNOWN).hasToString("unknown");
  }

  @Test
  void endsThatDifferButPrintAlikeAreAboutThatNumber() {
    assertThat(new Interval(Optional.of(Score.of(Math.nextDown(4.0))), Optional.of(Score.of(4))))
        .hasToString("about 4");
  }
}
