package io.github.secateur.internal.tuning;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.GameCursor;
import io.github.secateur.games.ConnectFour;
import io.github.secateur.games.Draughts;
import io.github.secateur.games.Hex;
import io.github.secateur.games.Kalah;
import io.github.secateur.games.Othello;
import io.github.secateur.games.TicTacToe;
import io.github.secateur.learned.Inputs;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class SymmetriesTest {
  /** Where each symmetry takes the cell at row 0, column 1. */
  private static <S> List<Integer> images(GameCursor<S, ?> start, Inputs<S> grid) {
    Task<S> task = new Task<>(start, grid, 0, 200, null, () -> false, () -> false);
    return Symmetries.of(task, new SplittableRandom(1)).stream().map(image -> image[1]).toList();
  }

  @Test
  void everySymmetryOfTheRulesAndTheStartIsFound() {
    assertThat(images(GameCursor.of(TicTacToe.START), TicTacToe.START.grid())).hasSize(8);
    assertThat(images(GameCursor.of(new ConnectFour()), new ConnectFour().grid()))
        .containsExactly(1, 5);
    assertThat(images(GameCursor.of(new Othello()), new Othello().grid()))
        .containsExactlyInAnyOrder(1, 8, 55, 62);
  }

  @Test
  void aReflectionThatOnlyTheEndOfAGameRefutesIsLeftOut() {
    assertThat(images(GameCursor.of(new Hex(5)), new Hex(5).grid())).containsExactly(1, 23);
  }

  @Test
  void gamesThatNeverEndProveNoSymmetry() {
    Hex hex = new Hex(5);
    Task<Hex> cutShort =
        new Task<>(GameCursor.of(hex), hex.grid(), 0, 4, null, () -> false, () -> false);

    assertThat(Symmetries.of(cutShort, new SplittableRandom(1))).hasSize(1);
  }

  @Test
  void aGameWithNoSymmetryGetsNone() {
    assertThat(images(GameCursor.of(new Kalah(4, 3)), new Kalah(4, 3).grid())).hasSize(1);
    assertThat(images(GameCursor.of(new Draughts()), new Draughts().grid())).hasSize(1);
  }
}
