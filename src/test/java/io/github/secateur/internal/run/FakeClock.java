package io.github.secateur.internal.run;

import io.github.secateur.Limits;
import java.time.Duration;

/** A clock that moves only when it is told to, and budgets on it for tests of other packages. */
public final class FakeClock {
  private long nanos;

  public void advance(Duration time) {
    nanos += time.toNanos();
  }

  /** The budget of a search that starts now, and whose caller wants only the result. */
  public Budget budget(Limits limits) {
    return new Budget(limits, Budget.Audience.CALLER, () -> nanos);
  }
}
