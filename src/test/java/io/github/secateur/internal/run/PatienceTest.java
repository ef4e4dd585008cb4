package io.github.secateur.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

final class PatienceTest {
  private final AtomicLong now = new AtomicLong(1000);
  private final Patience patience = new Patience(100, now::get);

  @Test
  void aThreadThatIsWorkingIsAlwaysWaitedFor() {
    now.set(9000);

    assertThat(patience.lasts(false, false)).isTrue();
    assertThat(patience.lasts(false, true)).isTrue();
  }

  @Test
  void aSearchIsGivenUpOnlyAfterAnUnbrokenWait() {
    now.set(1500);
    patience.lasts(false, false);

    now.set(1599);
    assertThat(patience.lasts(true, false)).isTrue();
    now.set(1600);
    assertThat(patience.lasts(true, false)).isFalse();
  }

  @Test
  void aListenerThatWakesNowAndThenIsStillGivenUp() {
    now.set(1099);
    assertThat(patience.lasts(true, true)).isTrue();
    patience.lasts(false, true);

    now.set(1100);
    assertThat(patience.lasts(true, true)).isFalse();
  }
}
