package io.github.secateur.learned;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.secateur.GameException;
import io.github.secateur.games.TicTacToe;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

/** The file is one that version 1 wrote. It must never be written anew. */
class LearnedEvaluatorTest {
  private static final Inputs<TicTacToe> GRID = TicTacToe.START.grid();
  private static final Inputs<TicTacToe> LINES = Inputs.feature("lines", TicTacToe::evaluate);

  private static byte[] file() throws IOException {
    try (InputStream in = LearnedEvaluatorTest.class.getResourceAsStream("version-1.eval")) {
      return in.readAllBytes();
    }
  }

  private static LearnedEvaluator<TicTacToe> load(byte[] file, Inputs<TicTacToe> inputs)
      throws IOException {
    return LearnedEvaluator.load(new ByteArrayInputStream(file), inputs);
  }

  @Test
  void aFileOfVersionOneGivesTheValuesThatItAlwaysDid() throws IOException {
    var loaded = load(file(), GRID.and(LINES));
    TicTacToe game = TicTacToe.START;
    double[] values = new double[8];
    int ply = 0;
    for (int cell : new int[] {5, 2, 1, 9, 7, 4, 6, 3}) {
      game = game.play(cell);
      values[ply++] = loaded.evaluate(game);
    }

    assertThat(values)
        .containsExactly(
            0.5773773842272765,
            1.5132561641785316,
            1.6203261888656815,
            2.0120244926069395,
            1.3445695198142609,
            1.1281440153323423,
            -0.5776063374266236,
            0.2678421290745615);
    assertThat(loaded.winChance(0.5).orElseThrow()).isCloseTo(0.751878, within(1e-6));
    assertThat(loaded.games()).isEqualTo(5000);
  }

  @Test
  void loadingLeavesWhatFollowsInTheStream() throws IOException {
    InputStream in = new ByteArrayInputStream(Arrays.copyOf(file(), file().length + 3));
    LearnedEvaluator.load(in, GRID.and(LINES));

    assertThat(in.available()).isEqualTo(3);
  }

  @Test
  void aFileThatIsCutOrChangedAnywhereIsRefused() throws IOException {
    byte[] whole = file();
    for (int at = 0; at < whole.length; at += at < 32 ? 1 : 37) {
      byte[] cut = Arrays.copyOf(whole, at);
      byte[] changed = whole.clone();
      changed[at] ^= 0x10;
      assertThatThrownBy(() -> load(cut, GRID.and(LINES)))
          .isInstanceOf(IOException.class)
          .hasMessageContaining(at < 8 ? "not a saved evaluator" : "cut short");
      assertThatThrownBy(() -> load(changed, GRID.and(LINES)))
          .isInstanceOf(IOException.class)
          .hasMessageContaining(at < 8 ? "not a saved evaluator" : at < 12 ? "version" : "damaged");
    }
    assertThatThrownBy(() -> load("0.5 * lines".getBytes(StandardCharsets.UTF_8), LINES))
        .hasMessageContaining("not a saved evaluator");
  }

  @Test
  void aFileForOtherInputsIsRefusedWithBoth() {
    assertThatThrownBy(
            () -> load(file(), Inputs.<TicTacToe>grid(3, 4, 3, (g, r, c) -> 0).and(LINES)))
        .isInstanceOf(IOException.class)
        .hasMessageContainingAll("3 by 3 with 3 kinds", "3 by 4 with 3 kinds");
    assertThatThrownBy(() -> load(file(), LINES)).hasMessageContaining("is given no grid");
    assertThatThrownBy(() -> load(file(), GRID)).hasMessageContainingAll("'lines'", "nothing");
    assertThatThrownBy(() -> load(file(), GRID.and(Inputs.feature("rows", game -> 0))))
        .hasMessageContainingAll("'lines'", "'rows'");
  }

  @Test
  void aStrangeCellIsNamedAndSpoilsNoLaterValue() throws IOException {
    Cells<TicTacToe> cells =
        (game, row, column) ->
            game.noughts() != 0 && row == 2 && column == 1 ? 3 : GRID.kind(game, row, column);
    var loaded = load(file(), Inputs.grid(3, 3, 3, cells).and(LINES));
    TicTacToe corner = TicTacToe.START.play(1);
    double start = loaded.evaluate(TicTacToe.START);

    assertThatThrownBy(() -> loaded.evaluate(corner.play(2)))
        .isInstanceOf(GameException.class)
        .hasMessageContaining("row 2, column 1 holds 3");
    assertThat(loaded.evaluate(TicTacToe.START)).isEqualTo(start);
  }

  @Test
  void tanhIsAccurateOddAndNeverPastOne() {
    for (double x = 1e-9; x < 1e3; x *= 1.01) {
      assertThat(LearnedEvaluator.tanh(x))
          .isCloseTo(Math.tanh(x), within(1e-12))
          .isEqualTo(-LearnedEvaluator.tanh(-x))
          .isLessThanOrEqualTo(1);
    }
  }
}
