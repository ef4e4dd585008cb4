package io.github.secateur.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.secateur.GameTree;
import io.github.secateur.Limits;
import io.github.secateur.MoveList;
import io.github.secateur.Snapshot;
import io.github.secateur.games.ConnectFour;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PerftTest {
  @Test
  void countsOnlySequencesOfExactlyThatLength() {
    GameTree tree = GameTree.parse("[1, [2, 3], chance[4, [5]]]");
    assertThat(IntStream.rangeClosed(0, 4).mapToLong(depth -> Perft.count(tree, depth)))
        .containsExactly(1L, 3L, 4L, 1L, 0L);
  }

  @Test
  void connectFourLosesSevenSequencesToFullColumnsAtDepthSeven() {
    assertThat(Perft.count(new ConnectFour(), 7)).isEqualTo((long) Math.pow(7, 7) - 7);
  }

  @Test
  void aPositionCountsAsItsSnapshotDoes() {
    ConnectFour board = ConnectFour.of("445566");
    assertThat(Perft.count(board, 4)).isEqualTo(Perft.count(Snapshot.of(board), 4));
  }

  @Test
  void thePositionIsRestoredAfterAnException() {
    Heap heap =
        new Heap() {
          @Override
          public void moves(MoveList moves) {
            if (played == 3) {
              throw new IllegalStateException();
            }
            super.moves(moves);
          }
        };
    assertThatIllegalStateException().isThrownBy(() -> Perft.count(heap, 5));
    assertThat(heap.stones).isEqualTo(60);
  }

  @Test
  void aDepthOutOfRangeIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Perft.count(new Heap(), -1))
        .withMessage("The depth must be from 0 to %d, not -1", Limits.MAX_PLIES);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Perft.count(GameTree.win(), Limits.MAX_PLIES + 1));
  }

  @Test
  void theDepthMayBeAsGreatAsASearchs() {
    assertThat(Perft.count(GameTree.of(1, 2), Limits.MAX_PLIES)).isZero();
  }
}
