package io.github.secateur.cli.catalogue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.secateur.cli.Run;
import io.github.secateur.games.Draughts;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In these texts, ~ stands for the end of a line. */
final class PdnTest {
  private static final DraughtsEntry GAME = new DraughtsEntry();
  private static final String KINGS = "[FEN \"B:WK32:BK1\"]";
  private static final String THERE_AND_BACK = " 1-5 32-28 5-1 28-32";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "9-14 22-18 5-9 18-15 10x19",
        "1. 9-14 22-18 2.~5-9 18-15~3. 10x19",
        "1. 9-14~1... 22-18 2. 5-9~18-15 3. 10x19 *",
        "1.09-14 22 - 18 2.05-09!? 18-15(?) $2 3.10:19* 1/2-1/2 {agreed}",
        "[Event \"a; b \\\"c\\\" ]\"] [GameType \"21,B,8,8,N1,0\"]~~9-14 22-18~5-9 18-15 10x19 1-1",
        "1. 9-14 {one~1. 11-15 *~[FEN \"B:W5:B1\"] ; (} 22-18 % 24-20~2. 5-9 18-15 3. 10x19 0-2",
        "1. 9-14 (~1. 11-15 {)} (1. 12-16) 24-20) 22-18 2. 5-9 18-15 3. 10x19",
        "[Setup \"1\"]~[FEN \"W:W18,21,23-32:B1-4,6-12,14.\"]~2... 18-15 3. 10x19 1-0",
        "1. 11-15 /FEN \"B:W15,21,23-32:B1-4,6-12,14\"/ 3. 10x19"
      })
  void aGameIsOnePositionHoweverItIsWritten(String lines) {
    assertThat(positions(lines))
        .containsExactly("W:W21,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,6,7,8,9,11,12,14,19");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "11-15 23-19~9-13",
        "1. 11-15 23-19~1. 9-13",
        "1. 11-15 23-19~9-13",
        "1. 11-15 23-19 * 1. 9-13 *\u001a",
        "[Event \"a\"]~1. 11-15~1. ... 23-19~~1. 9-13",
        "[Event \"a\"]~11-15 23-19~[Site \"b\"]~9-13",
        "[FEN \"B:W19,21,22,24-32:B1-10,12,15\"]~[FEN \"W:W21-32:B1-8,10-13\"]",
        "{a set}~[FEN \"B:W19,21,22,24-32:B1-10,12,15\"] *~W:W21-32:B1-8,10-13 ; 22-18"
      })
  void aResultOrTheStartOfAnotherGameEndsOne(String lines) {
    assertThat(positions(lines))
        .containsExactly(GAME.parse("11-15 23-19").toString(), GAME.parse("9-13").toString());
  }

  @Test
  void aRecordMayPlayOnPastADrawThatNobodyClaimed() {
    assertThat(GAME.parse(KINGS + THERE_AND_BACK.repeat(2)).outcome().isOver()).isTrue();
    Draughts playedOn = GAME.parse(KINGS + THERE_AND_BACK.repeat(2) + " 1-6");
    assertThat(playedOn).hasToString("W:WK32:BK6");
    assertThat(playedOn.outcome().isOver()).isFalse();
  }

  @Test
  void aCaptureByItsEndsMayGoEitherWayRoundTheSamePieces() {
    assertThat(GAME.parse("[FEN \"B:W14,15,22,23,32:BK10\"] 10x10")).hasToString("W:W32:BK10");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1. 11-15 23-19 2. 8-12            | move 2 is '8-12', but the legal moves
          [FEN "B:W14,15,22,23:B10"] 10x26  | could be 10x17x26 or 10x19x26
          [FEN "B:W14:B10"] 10x17 22-18     | after the end of the game
          [GameType "22"] 1. 21-17          | only English draughts
          [FEN "?:W14:B10"]                 | '?:W14:B10' is no position
          B:W21:B1 2-16                     | '1 2-16' names no squares
          1. 11-15 {good                    | '{' is never closed
          1. 11-15 (1. 9-13                 | '(' is never closed
          1. 11-15) 23-19                   | closes no variation
          1. 11-15 * 1. 9-13                | a second game
          """)
  void aBadRecordIsRefusedWithItsCause(String text, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> GAME.parse(text))
        .withMessageContaining(cause);
  }

  @Test
  void aBadGameInAFileIsPlacedAtItsFirstLineAndCostsTheOthersNothing() {
    String file =
        """
        \uFEFF[Event "a"]
        1. 11-15 {see game
        #2} 23-19 *

        [Event "b"]
        1. 11-15 {oops

        [Event "c"]
        1. 9-13
        """;
    Run run = Run.withInput(file.replace("\n", "\r\n"), "perft", "draughts", "--depth=1", "-");
    assertThat(run.out().lines()).hasSize(2);
    assertThat(run.out()).contains("23-19 *", "[Event \"c\"] 1. 9-13");
    assertThat(run.err()).contains("standard input:5: a comment's '{' is never closed");
  }

  private static List<String> positions(String lines) {
    List<String> positions = new ArrayList<>();
    Records records = GAME.records((text, line) -> positions.add(GAME.parse(text).toString()));
    List.of(lines.split("~")).forEach(line -> records.add(line, 1));
    records.end();
    return positions;
  }
}
