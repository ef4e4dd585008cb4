package io.github.secateur.internal.negamax;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

final class BusyMovesTest {
  private final BusyMoves busy = new BusyMoves();

  @Test
  void aMoveIsBusyForOtherThreadsFromEnteringToLeaving() {
    assertThat(List.of(busy.enter(7, 1, 0), busy.enter(7, 2, 0), busy.enter(8, 1, 0)))
        .containsOnly(false);
    assertThat(busy.enter(7, 1, 255)).isTrue();
    assertThat(busy.enter(7, 1, 0)).isFalse();

    busy.leave(7, 1);

    assertThat(busy.enter(7, 1, 1)).isFalse();
    assertThat(busy.enter(7, 2, 1)).isTrue();
  }

  @Test
  void leavingOtherMovesFreesNothing() {
    busy.enter(7, 1, 0);

    IntStream.range(0, 20_000).forEach(index -> busy.leave(8, index));

    assertThat(busy.enter(7, 1, 1)).isTrue();
  }
}
