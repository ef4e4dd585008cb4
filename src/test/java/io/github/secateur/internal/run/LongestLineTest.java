package io.github.secateur.internal.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.secateur.Limits;
import io.github.secateur.StopReason;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Whether a search that meets the longest line ends there with the answer that it has. */
final class LongestLineTest {
  @Test
  void aSearchThatWasToGoAsDeepAsItCouldEndsWithAnyAnswer() {
    for (Limits limits :
        List.of(Limits.none(), Limits.depth(Limits.MAX_PLIES + 1), Limits.depth(3).andNodes(9))) {
      Budget budget = budget(limits);
      budget.answered(0);

      assertThatThrownBy(budget::stopIfDeepEnough).isInstanceOf(Stopped.class);
      assertThat(budget.stopReason()).isEqualTo(StopReason.DEPTH);
    }
  }

  @Test
  void aSearchToADepthWithinTheLongestLineIsNotEndedShortOfIt() {
    Budget budget = budget(Limits.depth(Limits.MAX_PLIES));
    budget.answered(7);
    budget.stopIfDeepEnough();

    assertThat(budget.stopReason()).isNull();
  }

  @Test
  void aSearchWithNoAnswerIsNotEnded() {
    Budget budget = budget(Limits.nodes(9));
    budget.stopIfDeepEnough();

    assertThat(budget.stopReason()).isNull();
  }

  private static Budget budget(Limits limits) {
    return new Budget(limits, Budget.Audience.CALLER, () -> 0);
  }
}
