package io.github.secateur.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.secateur.Limits;
import io.github.secateur.Player;
import io.github.secateur.Score;
import io.github.secateur.cli.catalogue.TreeEntry;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SearchCommandTest {
  private static final String TREE = "[[3,12,8],[2,4,6],[14,5,2]]";

  private static JsonNode answer(String words) {
    Run run = Run.of(("search " + words + " --json").split(" "));
    assertThat(run.err()).isEmpty();
    assertThat(run.status()).isZero();
    return run.json().get(0);
  }

  @Test
  void jsonHasTheDocumentedFieldsInOrder() {
    JsonNode json = answer("connect4 4455 --depth 3");
    assertThat(json.toString())
        .startsWith(
            "{\"position\":\"4455\",\"value\":\"win\",\"plies\":3,\"move\":\"3\",\"line\":[\"3\",");
    assertThat(json.fieldNames())
        .toIterable()
        .endsWith("depth", "solved", "nodes", "leaves", "millis", "estimate");
  }

  @Test
  void textNamesTheMoveTheValueAndWhoseItIs() {
    assertThat(Run.of("search", "tictactoe", "1253").out())
        .startsWith("1253: move 9, value win in 1 ply for X (solved, ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          tictactoe                                   | 0         | 1
          tictactoe 125                               | loss      | 9
          tictactoe 14253                             | loss      | null
          kalah 3x2                                   | 4         | 2
          kalah 3x2 --threads 2 --table 1MB           | 4         | 2
          kalah 3x2 --algorithm minimax               | 4         | 2
          connect4 --time 0                           | 0         | 4
          tree [[1,5],[4,6]] --min                    | 5         | B
          tree 4,7,8,2,9,9,1,1,1 --branching 3        | 4         | B
          tree [[-inf,2],[-inf,5]]                    | -Infinity | B
          tree -3,-1,-2,-5                            | -3        | B
          tree [chance[1/4:8,3/4:0],1.5]              | 2         | B
          tree [[1,2],[3,4]] --time 1h                | 3         | C
          tree [[1,2],[3,4]] --nodes 1000 --depth 2   | 3         | C
          """)
  void valuesAreForTheMoverInGamesAndForMaxInTrees(String words, String value, String move) {
    JsonNode json = answer(words);
    assertThat(json.get("value").asText()).isEqualTo(value);
    assertThat(json.get("move").asText()).isEqualTo(move);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " --threads 2", " --table 1MB"})
  void aTreeIsPrunedAsInATextbookWhateverTheOptions(String options) {
    assertThat(answer("tree " + TREE + options).get("leaves").asInt()).isEqualTo(7);
  }

  @Test
  void aTreeThatIsHopelessForATextbookIsFinishedWithACache() {
    StringBuilder text = new StringBuilder("n60: [1, 2]");
    for (int level = 0; level < 60; level++) {
      text.append("\nn" + level + ": [n" + (level + 1) + ", n" + (level + 1) + "]");
    }
    TreeEntry trees = new TreeEntry(Player.MAX, null);
    List<String> notices = new ArrayList<>();
    var search = new TreeSearch<>(trees, trees.alphaBeta().build(), 11, notices::add);

    assertThat(search.search(trees.parse(text.toString()), Limits.none()).score())
        .isEqualTo(Score.of(2));
    assertThat(search.search(trees.parse(TREE), Limits.none()).leaves()).isEqualTo(7);
    assertThat(notices).singleElement().asString().contains("starts again with a cache");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          connect4 4 --nodes 0 | move 4 at a first look, no value (stopped before depth 1, 0 nodes,
          connect4 4 --depth 0 | first legal move 4, value -3 for O (depth 0, 1 node, 1 leaf,
          kalah 3x2            | move 2, value 4 for South (solved,
          kalah 3x2 --algorithm selective | move 2, value 4 for South (solved,
          connect4 --depth 1 --algorithm selective | move 4, estimate 3 for X (depth 1,
          """)
  void textClaimsNoMoreThanTheSearchFoundOut(String words, String answer) {
    assertThat(Run.of(("search " + words).split(" ")).out()).contains(": " + answer);
  }

  @Test
  void monteCarloSaysThatItEstimatesAndGivesItsVisits() {
    String words = "connect4 --algorithm montecarlo --playouts 200 --best 7 --seed ";
    JsonNode json = answer(words + 1);
    assertThat(json.get("estimate").asBoolean()).isTrue();
    assertThat(json.get("best").findValues("visits").stream().mapToInt(JsonNode::asInt).sum())
        .isEqualTo(200);
    assertThat(json.get("best"))
        .isEqualTo(answer(words + 1).get("best"))
        .isNotEqualTo(answer(words + 2).get("best"));
    assertThat(Run.of(("search " + words + 1).split(" ")).out())
        .containsPattern("move . with \\d+ visits, estimate [-.0-9]+ for X \\(200 playouts, ");
  }

  @Test
  void minimaxLooksAtEveryLeaf() {
    assertThat(answer("tree " + TREE + " --algorithm minimax").get("leaves").asInt()).isEqualTo(9);
  }

  @Test
  void aNodeWithNoValueAtTheDepthAskedForIsAnError() {
    assertThat(Run.of("search", "tree", TREE, "--depth", "1").err()).contains("node B");
    assertThat(Run.of("search", "tree", TREE, "--depth", "1", "--time", "1h").err())
        .contains("node B");
  }

  @Test
  void bestGivesTheExactValuesOfSeveralMoves() {
    assertThat(answer("tree " + TREE + " --best 2").get("best").findValuesAsText("value"))
        .containsExactly("3", "2");
    assertThat(Run.of("search", "tree", TREE, "--best", "9").out().lines()).hasSize(4);
  }

  @Test
  void aNodeLimitIsKept() {
    JsonNode json = answer("othello --nodes 500");
    assertThat(json.get("nodes").asInt()).isBetween(1, 500);
    assertThat(json.get("solved").asBoolean()).isFalse();
  }

  @Test
  void oneSearcherServesAllPositions() {
    List<JsonNode> twice = Run.of("search", "kalah", "4x2", "4x2", "--json").json();
    assertThat(twice.get(1).get("nodes").asInt()).isLessThan(twice.get(0).get("nodes").asInt());
  }

  @Test
  void perftCountsSequencesOfExactlyThatLength() {
    assertThat(Run.of("perft", "othello", "--depth", "6").out())
        .contains("start: 8,200 at depth 6");
    assertThat(Run.of("perft", "tictactoe", "5", "--depth", "2", "--json").out())
        .isEqualToIgnoringNewLines("{\"position\":\"5\",\"depth\":2,\"count\":56}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          search go                            | the games are tree, tictactoe
          search connect4 --dept 3             | no option --dept
          search connect4 --depth -1           | depth must be 0 or more
          search connect4 --time 500           | such as 500ms
          search connect4 --table 64           | such as 512KB
          search tree [1,2] --threads 0        | threads must be from 1
          search connect4 --playouts 9         | is for montecarlo, not alphabeta
          search connect4 --min                | for trees
          search connect4 --file no-such-file  | cannot read no-such-file
          search connect4 --file -             | standard input has no positions
          search connect4 4444444              | column 4, which is full
          search tictactoe 55                  | move 2 is '5'
          search tictactoe 142536              | after the end of the game
          search kalah 6                       | holes x seeds
          search kalah 6x4,3,3                 | move 2 is '3'
          search pig 40                        | OWN OTHER
          search pig d1                        | 2 sides or more
          search tree 1 2 3                    | 3 leaves fit no tree
          search pig                           | never to end
          search tree                          | there is no tree
          search tree [1,[2                    | line 1, column
          perft connect4                       | --depth
          perft connect4 --depth -1            | depth must be from 0
          """)
  void badInputGetsItsCauseAndStatusTwo(String words, String cause) {
    Run run = Run.of(words.split(" "));
    assertThat(run.err()).startsWith("secateur: ").contains(cause).doesNotContain("Exception");
    assertThat(run.out()).isEmpty();
    assertThat(run.status()).isEqualTo(2);
  }
}
