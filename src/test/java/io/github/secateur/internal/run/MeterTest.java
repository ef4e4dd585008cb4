package io.github.secateur.internal.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.secateur.Limits;
import io.github.secateur.StopReason;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class MeterTest {
  private final Budget budget = new Budget(Limits.nodes(1000), Budget.Audience.CALLER, () -> 0);
  private final Meter meter = budget.newMeter();

  @Test
  void countsAreExactAtEveryMoment() {
    for (int i = 1; i <= 100; i++) {
      meter.countNode();
      meter.countEvaluation();
      meter.countEnding();
      assertThat(List.of(budget.nodes(), budget.leaves())).containsExactly((long) i, 2L * i);
    }
  }

  @Test
  void theLimitOnNodesEndsTheSearchAtExactlyThatNode() {
    assertThatThrownBy(() -> count(1001)).isInstanceOf(Stopped.class);

    assertThat(meter.nodes()).isEqualTo(1000);
    assertThat(budget.stopReason()).isEqualTo(StopReason.NODES);
  }

  @Test
  void aCapInterruptsTheWorkButSparesTheSearch() {
    count(301);
    meter.capNodes(350);
    assertThatThrownBy(() -> count(100)).isInstanceOf(Stopped.class);
    assertThat(meter.nodes()).isEqualTo(350);
    assertThat(budget.stopReason()).isNull();

    meter.capNodes(Long.MAX_VALUE);
    count(650);
    assertThat(meter.nodes()).isEqualTo(1000);
  }

  @Test
  void anEvaluationIsCountedEvenIfItsCheckEndsTheSearch() {
    budget.stop(StopReason.STOPPED);

    assertThatThrownBy(meter::countEvaluation).isInstanceOf(Stopped.class);
    assertThat(meter.leaves()).isEqualTo(1);
  }

  @Test
  void aSlowGameIsCheckedAtEveryNode() {
    AtomicLong now = new AtomicLong();
    AtomicInteger checks = new AtomicInteger();
    Meter slow =
        new Budget(Limits.none(), Budget.Audience.BACKGROUND, () -> now.addAndGet(1_000_000))
            .newMeter();
    slow.onCheck(checks::incrementAndGet);

    IntStream.range(0, 50).forEach(node -> slow.countNode());

    assertThat(checks).hasValue(50);
  }

  @ParameterizedTest
  @ValueSource(longs = {0, 1_000_000})
  void milestonesFallAtTheSameNodesWhateverTheClockDoes(long tick) {
    AtomicLong now = new AtomicLong();
    Meter timed =
        new Budget(Limits.none(), Budget.Audience.BACKGROUND, () -> now.addAndGet(tick)).newMeter();
    List<Long> milestones = new ArrayList<>();
    timed.onMilestone(() -> milestones.add(timed.nodes()));

    IntStream.range(0, 4000).forEach(node -> timed.countNode());

    assertThat(milestones).containsExactly(0L, 1024L, 2048L, 3072L);
  }

  @Test
  void aQuickGameIsStillCheckedWithinTenEvaluations() {
    Meter quick = new Budget(Limits.none(), Budget.Audience.BACKGROUND, () -> 0).newMeter();
    List<Long> checks = new ArrayList<>();
    quick.onCheck(() -> checks.add(quick.leaves()));
    IntStream.range(0, 5000).forEach(leaf -> quick.countEvaluation());

    assertThat(checks).hasSizeBetween(500, 1000);
    assertThat(IntStream.range(1, checks.size()))
        .allMatch(i -> checks.get(i) - checks.get(i - 1) < 10);
  }

  @Test
  void nodesGrantedUnderOldLimitsAreNotSpentUnderNewOnes() {
    count(1);
    budget.limit(Limits.nodes(10));

    assertThatThrownBy(() -> count(1000)).isInstanceOf(Stopped.class);
    assertThat(meter.nodes()).isEqualTo(11);
  }

  private void count(int nodes) {
    IntStream.range(0, nodes).forEach(node -> meter.countNode());
  }
}
