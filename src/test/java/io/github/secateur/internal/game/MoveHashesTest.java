package io.github.secateur.internal.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

final class MoveHashesTest {
  private record Box(int value) {}

  @Test
  void fieldsAreFollowedNoFurtherThanHelpsToTellMovesApart() {
    assertThat(MoveHashes.depthToTellApart(List.of(new Box(1), new Box(2), new Box(2)), 1))
        .isEqualTo(1);
  }
}
