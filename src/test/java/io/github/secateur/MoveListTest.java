package io.github.secateur;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.secateur.games.ConnectFour;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MoveListTest {
  private final MoveList moves = new MoveList();

  @Test
  void itGrowsAndKeepsTheOrder() {
    IntStream.range(-50, 50).forEach(moves::add);

    assertThat(moves.size()).isEqualTo(100);
    assertThat(moves.get(99)).isEqualTo(49);
    assertThat(moves.toList())
        .isEqualTo(IntStream.range(-50, 50).boxed().toList())
        .isUnmodifiable();
  }

  @Test
  void clearingLeavesNothingToReadButSparesEarlierLists() {
    moves.add(7);
    List<Integer> earlier = moves.toList();

    moves.clear();

    assertThat(earlier).containsExactly(7);
    assertThatThrownBy(() -> moves.get(0))
        .isInstanceOf(IndexOutOfBoundsException.class)
        .hasMessage("No move 0 in a list of 0");
  }

  @Test
  void aPositionHasItsMovesUntilItIsOver() {
    assertThat(MoveList.of(new ConnectFour())).hasToString("[4, 3, 5, 2, 6, 1, 7]");
    assertThat(MoveList.of(ConnectFour.of("1212121")).size()).isZero();
  }

  @Test
  void manyMovesMayBeAddedAtOnce() {
    MoveList moves = new MoveList();
    moves.add(-1);
    moves.addAll(IntStream.range(0, 100).toArray(), 99);
    assertThat(moves.toList()).isEqualTo(IntStream.range(-1, 99).boxed().toList());
    assertThatThrownBy(() -> moves.addAll(new int[2], 3)).hasMessageContaining("3 moves of 2");
  }
}
