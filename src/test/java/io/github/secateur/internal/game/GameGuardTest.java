package io.github.secateur.internal.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.secateur.MoveList;
import io.github.secateur.Node;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Range;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class GameGuardTest {
  private final List<Integer> path = new ArrayList<>();

  /** A chance node that has one heavy move. */
  private record Place(String name, Range range) implements Node<Place, Integer> {
    @Override
    public Player player() {
      return Player.CHANCE;
    }

    @Override
    public Outcome outcome() {
      return Outcome.undecided();
    }

    @Override
    public List<Integer> moves() {
      return List.of(0);
    }

    @Override
    public Place play(Integer move) {
      return this;
    }

    @Override
    public double weight(Integer move) {
      return 2e7;
    }

    @Override
    public String toString() {
      return name;
    }
  }

  @Test
  void aFaultSaysWhatWentWrongAndWhereAndWhatToDo() {
    GameGuard guard = guard("here", Range.UNBOUNDED);
    assertThat(guard.fault("Odd", "Mend it."))
        .hasMessage("Odd at the root (position: here). Mend it.");

    path.addAll(List.of(4, 5));
    assertThat(guard.fault("Odd", "Mend it."))
        .hasMessage("Odd after the moves 4 5 (position: here). Mend it.");
  }

  @Test
  void onlyWhatIsTooLongIsCutShort() {
    path.addAll(Collections.nCopies(24, 7));
    assertThat(guard("x".repeat(200), Range.UNBOUNDED).fault("Odd", ""))
        .hasMessageNotContaining("...");

    path.add(8);
    assertThat(guard("x".repeat(201), Range.UNBOUNDED).fault("Odd", ""))
        .hasMessageContainingAll("7 ... (", "x...)")
        .hasMessageNotContaining("8");
  }

  @Test
  void aPositionMayHaveExactlyTheMostMoves() {
    GameGuard guard = guard("here", Range.UNBOUNDED);
    guard.checkMoves(16_777_216);

    assertThatThrownBy(() -> guard.checkMoves(16_777_217))
        .hasMessageContainingAll("16777217 moves", "The limit is 16777216");
  }

  @ParameterizedTest
  @CsvSource({"-1e300, 0", "0, 1e300"})
  void weightsAreRefusedWellBeforeTheirSumOverEitherEndOfTheRangeOverflows(double min, double max) {
    GameGuard guard = guard("here", new Range(min, max));

    assertThat(guard.weight(0, 2e7)).isEqualTo(2e7);
    assertThatThrownBy(() -> guard.weight(0, 4e7)).hasMessageContaining("overflow");
  }

  private GameGuard guard(String name, Range range) {
    Game<Integer> game = new Game<>(GameKind.NODE.cursor(new Place(name, range)));
    game.position().moves(new MoveList());
    return new GameGuard(game, () -> path, () -> {});
  }
}
