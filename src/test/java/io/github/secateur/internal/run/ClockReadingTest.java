package io.github.secateur.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.Limits;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.Test;

/** When counting nodes costs a reading of the clock. */
final class ClockReadingTest {
  @Test
  void aSearchWithNoTimeToKeepDoesNotReadTheClockAsItGoes() {
    assertThat(readings(Limits.nodes(1000), Budget.Audience.CALLER)).isZero();
  }

  @Test
  void aTimedSearchAndOneInTheBackgroundDo() {
    assertThat(readings(Limits.time(Duration.ofSeconds(1)), Budget.Audience.CALLER)).isPositive();
    assertThat(readings(Limits.none(), Budget.Audience.BACKGROUND)).isPositive();
  }

  @Test
  void aQuickGameIsSeldomInterruptedHoweverLongTheSearchHasRun() {
    AtomicLong readings = new AtomicLong();
    LongSupplier clock = () -> 100_000 * readings.incrementAndGet(); // Just short of slow.
    Meter meter = new Budget(Limits.none(), Budget.Audience.BACKGROUND, clock).newMeter();
    for (int node = 0; node < 1000; node++) {
      meter.countNode();
    }

    assertThat(readings).hasValueLessThan(200);
  }

  private static long readings(Limits limits, Budget.Audience audience) {
    AtomicLong readings = new AtomicLong();
    Meter meter = new Budget(limits, audience, readings::incrementAndGet).newMeter();
    long before = readings.get();
    for (int node = 0; node < 100; node++) {
      meter.countNode();
    }
    return readings.get() - before;
  }
}
