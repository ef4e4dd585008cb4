package io.github.secateur.cli.catalogue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.secateur.cli.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Draughts, Gomoku and Hex on the command line. */
final class BoardGameEntriesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "hex | 5X5 C3,b4 | 5 c3 b4",
        "hex | 11 k11a1 | 11 k11 a1",
        "gomoku | H8i9, o15 | h8 i9 o15",
        "draughts | 1. 11-15 22-18 2.15-22 | W:W21,23-32:B1-10,12,22"
      })
  void aPositionMayBeTypedInSeveralWays(String name, String one, String other) {
    CliGame<?, ?> game = new Catalogue().convert(name);
    assertThat(game.parse(one)).hasToString(game.parse(other).toString());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "hex | 3x4 | as many rows as columns",
        "hex | 15 | from 1 to 14",
        "hex | e5 | the size and then",
        "hex | 3 a1 d1 | move 2 is 'd1'",
        "gomoku | h8 h8 | move 2 is 'h8'",
        "draughts | 11-15 22-18 9-13 | the legal moves there are 15x22"
      })
  void aBadPositionIsRefusedWithItsCause(String name, String position, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Catalogue().convert(name).parse(position))
        .withMessageContaining(cause);
  }

  @Test
  void aCaptureMayBeNamedByItsEndsOnlyIfThatIsClear() {
    DraughtsEntry game = new DraughtsEntry();
    assertThat(game.parseMove(game.parse("B:W14,23:B9"), "9x27").map(game::moveName))
        .hasValue("9x18x27");
    assertThat(game.parseMove(game.parse("B:W6,7,14,15:B2"), "2x18")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"hex, 2, b1, 12", "gomoku, h8, h7, 49952", "draughts, 11-15, 23-19, 40"})
  void everyCommandTakesTheGame(String game, String position, String move, long perft) {
    assertThat(Run.of("perft", game, position, "--depth", "2", "--json").out())
        .contains("\"count\":" + perft);
    assertThat(Run.of("search", game, position, "--depth", "2").out()).contains("move ");
    assertThat(Run.of("explain", game, position, "--depth", "1").out()).contains(move);
    Run play =
        Run.withInput(
            move + "\nhint\nundo\n", "play", game, position, "--side", "both", "--depth", "1");
    assertThat(play.out()).contains("The best moves");
    assertThat(play.err()).isEmpty();
  }
}
