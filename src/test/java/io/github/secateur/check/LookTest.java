package io.github.secateur.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.secateur.GameCursor;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import java.util.List;
import org.junit.jupiter.api.Test;

final class LookTest {
  private static final Outcome OPEN = Outcome.undecided();
  private static final Look BEFORE = look(List.of(1, 2), "a");

  @Test
  void aChangeIsNamedWithWhatItWasAndWhatItBecame() {
    assertChange(
        new Look(Outcome.draw(), Player.MAX, 7, List.of(1, 2), "a", 0),
        "outcome() went from undecided to draw");
    assertChange(look(List.of(1, 3), "a"), "moves() went from [1, 2] to [1, 3]");
    assertChange(look(List.of(1), "a"), "moves() went from [1, 2] to [1]");
    assertChange(look(List.of(2, 1), "a"), "The order of the moves is unstable");
  }

  @Test
  void aBoardGetsLinesOfItsOwnAndALongTextIsCutShort() {
    assertChange(look(List.of(1, 2), "x.\n.o"), "toString() went from a to \nx.\n.o\n");
    assertChange(look(List.of(1, 2), "x".repeat(10_000)), "xxx...");
  }

  @Test
  void movesWithNoEqualsAreTheSameIfTheyPrintAlike() {
    assertThat(Text.alike(new int[] {1, 2}, new int[] {1, 2})).isTrue();
    assertThat(Text.alike(new int[] {1, 2}, new int[] {2, 1})).isFalse();
  }

  @Test
  void anEvaluationOfMinusZeroIsZero() {
    GameCursor<?, ?> heap = GameCursor.of(new Heap());
    assertThat(new Exam(heap, state -> -0.0, 0).evaluate(heap)).isEqualTo(Double.valueOf(0));
  }

  @Test
  void otherMovesAreNotMistakenForAnotherOrder() {
    Look before = new Look(Outcome.undecided(), Player.MAX, 0, List.of(1, 2), "", 0);
    Look after = new Look(Outcome.undecided(), Player.MAX, 0, List.of(1, 3), "", 0);
    assertThatThrownBy(() -> before.require(after, "Changed", "Mend it."))
        .hasMessage("Changed: moves() went from [1, 2] to [1, 3]");
  }

  private static Look look(List<Integer> moves, String text) {
    return new Look(OPEN, Player.MAX, 7, moves, text, 0);
  }

  private static void require(Look later) {
    BEFORE.require(later, "Odd", "Mend it.");
  }

  private static void assertChange(Look later, String words) {
    assertThatThrownBy(() -> require(later)).hasMessageContaining(words);
  }
}
