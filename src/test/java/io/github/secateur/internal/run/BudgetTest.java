package io.github.secateur.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.Limits;
import io.github.secateur.StopReason;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

final class BudgetTest {
  private final AtomicLong now = new AtomicLong(1000);

  @Test
  void timeRunsFromTheStartAndIsUpOnTheDot() {
    Budget budget = budget(Limits.time(Duration.ofNanos(50)).andSoftTime(Duration.ofNanos(20)));
    now.addAndGet(19);
    assertThat(budget.isPastSoftTime(1)).isFalse();
    now.addAndGet(1);

    assertThat(budget.isPastSoftTime(1)).isTrue();
    assertThat(List.of(budget.canSpare(30), budget.canSpare(31))).containsExactly(true, false);
    assertThat(budget.isSpentAt(49)).isFalse();
    assertThat(budget.isSpentAt(50)).isTrue();
  }

  @Test
  void theFirstReasonToStopIsTheOneReported() {
    Budget budget = budget(Limits.none());
    budget.stop(StopReason.NODES);
    budget.stop(StopReason.STOPPED);

    assertThat(budget.stopReason()).isEqualTo(StopReason.NODES);
  }

  @Test
  void threadsAreNeverGrantedMoreNodesThanTheLimit() {
    Budget budget = budget(Limits.nodes(10));

    assertThat(List.of(budget.takeNodes(7), budget.takeNodes(7), budget.takeNodes(7)))
        .containsExactly(7, 3, 0);
    budget.returnNodes(2);
    assertThat(budget.takeNodes(7)).isEqualTo(2);
  }

  @Test
  void onlyASearchThatIsHeardOrMayBeCutShortWantsEveryAnswer() {
    Duration second = Duration.ofSeconds(1);

    assertThat(List.of(Limits.nodes(1), Limits.time(second), Limits.none().andSoftTime(second)))
        .allMatch(limits -> budget(limits).wantsEveryAnswer());
    assertThat(budget(Limits.depth(3)).wantsEveryAnswer()).isFalse();
    assertThat(new Budget(Limits.depth(3), Budget.Audience.LISTENER, now::get).wantsEveryAnswer())
        .isTrue();
  }

  @Test
  void newTimesCountFromNow() {
    Budget budget = budget(Limits.time(Duration.ofNanos(5)));
    now.addAndGet(100);
    budget.limit(Limits.time(Duration.ofNanos(50)).andSoftTime(Duration.ofNanos(20)));

    assertThat(budget.isPastSoftTime(1)).isFalse();
    assertThat(budget.isSpentAt(149)).isFalse();
    assertThat(budget.isSpentAt(150)).isTrue();
  }

  @Test
  void aNewDepthStopsTheSearchOnlyIfItHasBeenAnswered() {
    Budget budget = budget(Limits.none());
    budget.answered(4);
    budget.limit(Limits.depth(5));
    assertThat(budget.stopReason()).isNull();

    budget.limit(Limits.depth(4));
    assertThat(budget.stopReason()).isEqualTo(StopReason.DEPTH);
  }

  private Budget budget(Limits limits) {
    return new Budget(limits, Budget.Audience.CALLER, now::get);
  }
}
