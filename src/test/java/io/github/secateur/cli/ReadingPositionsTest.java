package io.github.secateur.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReadingPositionsTest {
  @TempDir Path folder;

  private static Run read(String game, String text) {
    return Run.withInput(text, "search", game, "--file", "-", "--depth", "2", "--json");
  }

  private static List<String> field(Run run, String name) {
    return run.json().stream().map(json -> json.path(name).asText()).toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          4453 2         | 4453
          4453 -18       | 4453
          4453,2         | 4453
          4453 ; 2 3     | 4453
          4 4 5 3 -2     | 4453
          4 -1           | 4
          4 4 5 3        | 4 4 5 3
          44 53          | 44 53
          44 53 2        | 44 53 2
          """)
  void onlyAPublishedScoreIsDroppedFromConnectFoursMoves(String line, String position) {
    Run run = read("connect4", line);
    assertThat(field(run, "position")).containsExactly(position);
    assertThat(run.status()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"4 4", "44 12", "4453 2 1", "4 4 5 3 11", "4 4 8"})
  void aWordThatCouldBeAScoreOrAMoveIsRefused(String line) {
    assertThat(read("connect4", line).err()).contains("could be a score or a move");
  }

  @Test
  void afterALineWithAScoreASecondWordIsAScoreToo() {
    assertThat(field(read("connect4", "4453 2\n7 2\n"), "position")).containsExactly("4453", "7");
  }

  @Test
  void aFileAsWindowsSavesItGivesTheSameAnswers() {
    Run saved = read("kalah", "\uFEFF# openings\r\n\r\n 4X2 \r\n6 × 4,\u00A03\t6 ; good\r\n");
    assertThat(saved.status()).isZero();
    assertThat(field(saved, "value")).isEqualTo(field(read("kalah", "4x2\n6x4 3 6"), "value"));
  }

  @Test
  void aBadLineIsReportedInPlaceAndTheOthersAreAnswered() throws IOException {
    Path file = Files.writeString(folder.resolve("games.txt"), "5\n\n5é\n51\n");
    Run run = Run.of("search", "tictactoe", "--file", file.toString(), "--json");
    assertThat(field(run, "position")).containsExactly("5", "5é", "51");
    assertThat(run.json()).map(json -> json.has("error")).containsExactly(false, true, false);
    assertThat(run.err()).contains("games.txt:3: move 2 is 'é'").hasLineCount(1);
    assertThat(run.status()).isEqualTo(2);
  }

  @Test
  void aFileInAnotherEncodingIsCalledThat() throws IOException {
    Path file = Files.writeString(folder.resolve("wide.txt"), "5\r\n51\r\n", UTF_16);
    assertThat(Run.of("search", "tictactoe", "--file", file.toString()).err())
        .contains("save the file as UTF-8")
        .hasLineCount(1);
  }

  @Test
  void anAbsurdlyLongLineIsOneBadPosition() {
    Run run = read("connect4", "44\r\n4" + " ".repeat(2_000_000) + "4\r\n45\r\n9");
    assertThat(run.json()).map(json -> json.has("error")).containsExactly(false, true, false, true);
    assertThat(run.err()).contains("input:2: the line is over a million characters", "input:4: ");
  }

  @Test
  void emptyRowsAndFencesAreNoPositions() {
    Run run = read("connect4", "```\n44,\n,\n\"\",\"\"\n```\n");
    assertThat(run.json()).hasSize(1);
    assertThat(run.status()).isZero();
  }

  @Test
  void aZeroByteMayEndALine() {
    Run run = read("chess", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1; D1 15\0\r\n\0\r\nstartpos\0");
    assertThat(run.json()).hasSize(2);
    assertThat(run.status()).isZero();
  }

  @Test
  void bytesThatAreNotUtf8MatterOnlyOutsideComments() throws IOException {
    assertThat(latin1("chess", "4k3/8/8/8/8/8/8/R3K3 w - - c0 \"café\";").err()).isEmpty();
    assertThat(latin1("tree", "# café\n[1, 2]").err()).isEmpty();
    assertThat(latin1("tree", "[café=1, 2]").err()).contains("not UTF-8");
    assertThat(latin1("connect4", "4é").err()).contains("not UTF-8");
  }

  private Run latin1(String game, String text) throws IOException {
    Path file = Files.writeString(folder.resolve("latin1.txt"), text, ISO_8859_1);
    return Run.of("perft", game, "--file", file.toString(), "--depth", "1");
  }

  @Test
  void othelloMayBeWrittenAsEdaxReadsIt() {
    String empty = "-".repeat(61);
    Run run = read("othello", "% two\n-wb" + empty + " Black % A1\n-bw" + empty + " w;");
    assertThat(field(run, "move")).containsExactly("A1", "A1");
    assertThat(run.status()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          connect4 | "4453","-1"                                    | 4453
          connect4 | "4453";"2"                                     | 4453
          connect4 | "4453"                                         | 4453
          connect4 | "4","4","5"                                    | 4,4,5
          kalah    | "6x4 3 6",2                                    | 6x4 3 6
          chess    | "4k3/8/8/8/8/8/8/R3K3 w - - id ""a"";","a1a8"  | 4k3/8/8/8/8/8/8/R3K3 w - - id "a";
          """)
  void theQuotesOfACsvFileAreNoPartOfAPosition(String game, String line, String position) {
    Run run = read(game, line);
    assertThat(field(run, "position")).containsExactly(position);
    assertThat(run.status()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          kalah    | 6x4 3 6                           | 1
          pig      | 40 55 12                          | 1
          chess    | 4k3/8/8/8/8/8/8/R3K3 w - - 0 1    | 1
          chess    | startpos moves e2e4               | 1
          tree     | 4 7 -2 9                          | 1
          tree     | [[4, 7], [2, 9]]                  | 1
          tree     | [4,7] [2,9] 5                     | 3
          pig      | coin d6                           | 2
          kalah    | 6x4 3 4x3                         | 3
          connect4 | 1 12121212                        | 2
          """)
  void aPositionTypedWithoutQuotesIsPutTogether(String game, String words, int positions) {
    Run run = Run.of(("perft " + game + " " + words + " --depth 1 --json").split(" "));
    assertThat(field(run, "position")).hasSize(positions);
    assertThat(String.join(" ", field(run, "position"))).isEqualTo(words);
  }

  @Test
  void aHugeTreeIsNotEchoedWhole() {
    Run run = read("tree", "[" + "1 ".repeat(60_000) + "]");
    assertThat(field(run, "position").get(0)).endsWith("...").hasSizeLessThan(200);
  }

  @Test
  void aTreeFillsItsFile() {
    assertThat(field(read("tree", "a: [b, c]\nb=4\nc=7\n"), "move")).containsExactly("c");
  }

  @Test
  void aPositionMayStartWithAMinusSignOrAnAtSign() throws IOException {
    String board = "-OX" + "-".repeat(61) + " X";
    assertThat(Run.of("search", "othello", board).out()).contains("move A1, value 64");
    Path file = Files.writeString(folder.resolve("moves"), "5");
    assertThat(Run.of("search", "tictactoe", "@" + file).err()).contains("move 1 is '@'");
  }

  @Test
  void pigIsWrittenAsPointsThenRules() {
    assertThat(field(read("pig", "0 0 30\n0 0 30 d20 to 500\ncoin to 2\n"), "move"))
        .containsExactly("hold", "roll", "roll");
  }
}
