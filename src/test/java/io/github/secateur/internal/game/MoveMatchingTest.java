package io.github.secateur.internal.game;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.internal.game.ObjectCursorTest.Box;
import java.util.List;
import org.junit.jupiter.api.Test;

/** How a move is found again in another listing of its position's moves. */
final class MoveMatchingTest {
  /** Neither its fields nor its text tell one from another. */
  private static final class Blank {
    @Override
    public String toString() {
      return "blank";
    }
  }

  @Test
  void ofEqualMovesTheFirstIsTaken() {
    assertThat(MoveIdentity.placeOf("B", List.of("A", "B", "B"))).isEqualTo(1);
  }

  @Test
  void aMoveWithoutEqualsIsFoundByItsFields() {
    assertThat(MoveIdentity.placeOf(new Box(2), List.of(new Box(1), new Box(2)))).isEqualTo(1);
  }

  @Test
  void aMoveThatLooksLikeSeveralHasNoPlace() {
    assertThat(MoveIdentity.placeOf(new Blank(), List.of(new Blank(), new Blank()))).isEqualTo(-1);
  }

  @Test
  void movesThatNothingTellsApartKeepTheirOrderInACopy() {
    List<Blank> own = List.of(new Blank(), new Blank());

    assertThat(MoveIdentity.inOrderOf(List.of(new Blank(), new Blank()), own)).isEqualTo(own);
  }

  @Test
  void fieldsAreFollowedNoFurtherThanHelpsToTellMovesApart() {
    assertThat(MoveIdentity.depthToTellApart(List.of(new Box(1), new Box(2), new Box(2)), 1))
        .isEqualTo(1);
  }
}
