package io.github.secateur.internal.alphabeta;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.internal.game.Scores;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

final class WindowsTest {
  private static final long BEST = Scores.WIN - 1;

  @Test
  void aSingleWindowIsAsWideAsTheBounds() {
    assertThat(widths(Windows.single(), 50, -100, 100)).containsExactly(200L);
  }

  @Test
  void aRightGuessIsProvedByTwoNullWindows() {
    assertThat(widths(Windows.probing(50, 3, 9), 50, -100, 100)).containsExactly(1L, 1L);
  }

  @Test
  void aWideWindowEndsARunOfNullWindowsSoonerForEvaluationsThanForPoints() {
    assertThat(widths(Windows.probing(0, 8, 9), 50, -100, 100)).containsExactly(1L, 1L, 99L);
    assertThat(widths(Windows.probing(0, 9, 9), 50, -100, 100)).hasSize(25).endsWith(77L);
  }

  @Test
  void theDistanceToAWinOrALossIsFoundByBisection() {
    int ends = 31;
    for (int plies = 1; plies <= ends; plies++) {
      for (long value : new long[] {Scores.WIN - plies, plies - Scores.WIN}) {
        assertThat(widths(Windows.probing(0, ends, ends), value, -BEST, BEST))
            .containsOnly(1L)
            .hasSizeLessThanOrEqualTo(7);
      }
    }
  }

  @Test
  void theLastPossibleLossIsRuledOutBeforeAnyNumberIsTried() {
    assertThat(widths(Windows.probing(50, 9, 9), 50, 9 - Scores.WIN, 100)).hasSize(3);
  }

  /** Closes in on {@code value} with a search that proves no more than it is asked. */
  private static List<Long> widths(Windows windows, long value, long least, long most) {
    List<Long> widths = new ArrayList<>();
    long lower = least;
    long upper = most;
    while (lower < upper && widths.size() < 100) {
      windows.aim(lower, upper);
      widths.add(windows.beta - windows.alpha);
      long score = Math.max(windows.alpha, Math.min(windows.beta, value));
      lower = score > windows.alpha ? score : lower;
      upper = score < windows.beta ? score : upper;
    }
    assertThat(List.of(lower, upper)).containsOnly(value);
    return widths;
  }
}
