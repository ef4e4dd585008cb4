package io.github.secateur.internal.montecarlo;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

final class MoveMemoryTest {
  @Test
  void aPlayoutCreditsOnePlayersMovesAndDebitsTheOthersUntilItIsCleared() {
    MoveMemory memory = new MoveMemory();
    int ofMax = MoveMemory.slot(7, 1);
    int ofMin = MoveMemory.slot(7, -1);

    memory.learn(new int[] {ofMax, ofMin, ofMax}, 3, 2);
    assertThat(memory.merit(ofMax)).isPositive().isEqualTo(-memory.merit(ofMin));

    memory.clear();
    assertThat(List.of(memory.merit(ofMax), memory.merit(ofMin))).containsOnly(0f);
  }
}
