package io.github.secateur;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ResultTest {
  private static final Score SCORE = Score.of(3);

  private static Result<String> result(int depth, StopReason reason, String... line) {
    List<Line<String>> ranking =
        line.length == 0 ? List.of() : List.of(new Line<>(SCORE, List.of(line)));
    return new Result<>(
        SCORE, ranking, depth, reason, false, 12_345, 6_789, Duration.ofNanos(2_500_000));
  }

  @Test
  void theMoveAndTheLineAreThoseRankedFirst() {
    List<Line<String>> ranking =
        new ArrayList<>(
            List.of(new Line<>(SCORE, List.of("a", "b")), new Line<>(SCORE, List.of("c"))));
    Result<String> result =
        new Result<>(SCORE, ranking, 2, StopReason.DEPTH, false, 1, 1, Duration.ZERO);

    ranking.clear();

    assertThat(result.move()).contains("a");
    assertThat(result.line()).containsExactly("a", "b");
    assertThat(result(0, StopReason.SOLVED).move()).isEmpty();
    assertThat(result(0, StopReason.SOLVED).line()).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void aResultIsSearchedOnceADepthIsCompletedOrItIsSolved(StopReason reason) {
    assertThat(result(1, reason).solved()).isEqualTo(reason == StopReason.SOLVED);
    assertThat(result(1, reason).searched()).isTrue();
    assertThat(result(0, reason).searched()).isEqualTo(reason == StopReason.SOLVED);
  }

  @Test
  void theSpeedIsZeroIfNoTimePassed() {
    assertThat(result(1, StopReason.DEPTH).nodesPerSecond()).isEqualTo(4_938_000);
    assertThat(
            new Result<>(SCORE, List.of(), 1, StopReason.DEPTH, false, 9, 9, Duration.ZERO)
                .nodesPerSecond())
        .isZero();
  }

  @Test
  void aResultIsWorthPrinting() {
    String cost = "12,345 nodes, 6,789 leaves, 2.5 ms)";

    assertThat(result(2, StopReason.TIME, "a", "b"))
        .hasToString("move a, score 3, line a b (depth 2, " + cost);
    assertThat(result(0, StopReason.TIME, "a")).hasToString("move a, score 3 (unsearched, " + cost);
    assertThat(result(0, StopReason.SOLVED)).hasToString("no move, score 3 (solved, " + cost);
  }
}
