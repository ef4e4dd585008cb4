package io.github.secateur.internal.alphabeta;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

final class BusyMovesTest {
  private final BusyMoves busy = new BusyMoves();

  @Test
  void aMoveIsBusyFromEnteringToLeaving() {
    assertThat(List.of(busy.enter(7, 1), busy.enter(7, 2), busy.enter(8, 1))).containsOnly(false);
    assertThat(busy.enter(7, 1)).isTrue();

    busy.leave(7, 1);

    assertThat(busy.enter(7, 1)).isFalse();
    assertThat(busy.enter(7, 2)).isTrue();
  }

  @Test
  void leavingOtherMovesFreesNothing() {
    busy.enter(7, 1);

    IntStream.range(0, 20_000).forEach(index -> busy.leave(8, index));

    assertThat(busy.enter(7, 1)).isTrue();
  }
}
