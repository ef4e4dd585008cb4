package io.github.secateur.cli.explain;

import static io.github.secateur.cli.explain.Samples.AIMA;
import static io.github.secateur.cli.explain.Samples.AWKWARD_NAMES;
import static io.github.secateur.cli.explain.Samples.CHANCE;
import static io.github.secateur.cli.explain.Samples.PRIMER;
import static io.github.secateur.cli.explain.Samples.explain;
import static io.github.secateur.cli.explain.Samples.treeOfNames;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.AlphaBeta;
import io.github.secateur.GameTree;
import io.github.secateur.Limits;
import io.github.secateur.cli.Run;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

class ExplainCommandTest {
  /** The text of the elements that have this class. Fails if the SVG is not well formed. */
  private static List<String> texts(String svg, String className) throws XPathExpressionException {
    String query = "//*[@class='" + className + "']";
    InputSource source = new InputSource(new StringReader(svg));
    NodeList found =
        (NodeList)
            XPathFactory.newInstance().newXPath().evaluate(query, source, XPathConstants.NODESET);
    return IntStream.range(0, found.getLength())
        .mapToObj(i -> found.item(i).getTextContent())
        .toList();
  }

  @Test
  void theTextReadsAsAWalkThroughAndCountsTheLeavesSaved() {
    assertThat(explain("text", "tree", AIMA))
        .contains("Evaluate K = 14. D is at most 14, so A is between 3 and 14.")
        .contains("Prune I, as 2 <= 3: C is at most 2, and MAX already has 3 at A.")
        .contains("Prune J too, as 2 <= 3.")
        .contains("Value 3 for MAX, by the move B. Best line: B E.")
        .contains("Leaves evaluated: 7 of minimax's 9, so 2 saved.");
  }

  @Test
  void aLeafThatChanceVisitsTwiceCountsOnce() {
    assertThat(explain("text", "tree", "[1, chance[win, 2]]"))
        .contains("Leaves evaluated: 3 of minimax's 3, so 0 saved. Repeated visits for chance:");
    assertThat(explain("html", "tree", "[1, chance[win, 2]]"))
        .contains("\"leaves\":3")
        .doesNotContain("\"leaves\":4");
  }

  @Test
  void jsonHasAStepALineWithNullForWhatIsUndefined() {
    List<String> steps = explain("json", "tree", PRIMER).lines().toList();
    assertThat(steps).hasSize(14);
    assertThat(steps.get(0))
        .startsWith(
            "{\"step\":1,\"action\":\"expand\",\"node\":\"A\",\"alpha\":null,\"beta\":null");
    assertThat(steps.get(7))
        .startsWith("{\"step\":8,\"action\":\"prune\",\"node\":\"K\",\"alpha\":8,\"beta\":2")
        .contains("\"comparison\":\"8 >= 2\"", "{\"node\":\"E\",\"atLeast\":8,\"atMost\":null}");
    assertThat(explain("json", "tree", "[[win]]")).contains("\"value\":\"win\",\"valuePlies\":2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"text", "json", "svg", "dot"})
  void noFormatButThePageDependsOnTheValueOfAPrunedLeaf(String format) {
    assertThat(explain(format, "tree", "[[5,[7,40]],2]"))
        .isEqualTo(explain(format, "tree", "[[5,[7,-123.5]],2]"));
  }

  @Test
  void aPictureShowsABoundAboveAPrunedLeafWithTheReason() throws Exception {
    String svg = explain("svg", "tree", "[[5,[7,40]],2]");
    assertThat(texts(svg, "value")).containsExactly("5", "5", "5", "≥ 7", "7", "?", "2");
    assertThat(texts(svg, "note")).containsExactly("7 ≥ 5");
    assertThat(explain("dot", "tree", "[[5,[7,40]],2]"))
        .contains("label=\"E\\n≥ 7\"", "label=\"7 ≥ 5\", style=dashed");
  }

  @Test
  void aLevelNamesEveryPlayerOnItAndChanceShowsItsOdds() throws Exception {
    String svg = explain("svg", "tree", "[max[1,9], [4,6], chance[1: 8, 2: 0]]");
    assertThat(texts(svg, "level")).containsExactly("MAX", "MAX", "MIN", "CHANCE", "leaves");
    assertThat(texts(svg, "odds")).containsExactly("1/3", "2/3");
  }

  @Test
  void whereChanceIsBoundedByTheRangeTheRangeIsGiven() {
    assertThat(explain("text", "tree", CHANCE)).contains("values from 0 to 8");
  }

  @Test
  void anAverageIsDrawnWithoutItsRoundingErrorAndALongFractionIsRounded() throws Exception {
    String sixths = "chance[1/6: 0.1, 1/6: 0.7, 1/6: 0.1, 1/6: 0.3, 1/6: 0.1, 1/6: 4.7]";
    assertThat(AlphaBeta.search(GameTree.parse(sixths)).score().value()).isNotEqualTo(1);
    assertThat(texts(explain("svg", "tree", sixths), "value")).first().isEqualTo("1");
    assertThat(texts(explain("svg", "tree", "chance[0, 1, 1]"), "value")).contains("0.6667");
    assertThat(texts(explain("svg", "tree", "[0.99999]"), "value")).containsOnly("0.99999");
  }

  @Test
  void theSumBehindEachBoundAndEachAlphaAndBetaIsWrittenOut() {
    assertThat(explain("text", "tree", CHANCE).lines().map(String::strip))
        .containsSubsequence(
            "B <= 1/2 * 4 + 1/2 * 8 = 6",
            "B >= 1/2 * 4 + 1/2 * 0 = 2",
            "B = 1/2 * 4 + 1/2 * 6 = 5",
            "At F, alpha is 4, as 3/4 * 4 + 1/4 * 8 = 5, which is alpha at C.",
            "C <= 3/4 * 1 + 1/4 * 8 = 2.75");
    assertThat(explain("text", "tree", "min[3, chance[max[7, 8], max[0, 1]]]"))
        .contains("At D, beta is 6, as 1/2 * 6 + 1/2 * 0 = 3, which is beta at C.");
  }

  @Test
  void aCertainWinBehindChanceIsDrawnAsAWin() throws Exception {
    assertThat(texts(explain("svg", "tree", "[0, chance[win, max[1, win]]]"), "value"))
        .containsExactly("win in 3", "0", "win in 3", "win in 2", "win in 3", "1", "win in 3");
  }

  @Test
  void aLongSumLeavesOutItsMiddleButNotFromItsTotal() {
    assertThat(explain("text", "tree", "chance[1 2 3 4 5 6 7 8 9 10]"))
        .contains("+ 1/10 * 6 + ... + 1/10 * 10 = 5.5");
  }

  @Test
  void longNamesAreShortenedButNeverUntilTheyLookTheSame() throws Exception {
    List<String> ends =
        List.of("take the long road to the left", "take the long road to the right");
    assertThat(texts(explain("svg", "tree", treeOfNames(ends)), "name"))
        .contains("take the …the left", "take the …he right");
    List<String> middles =
        Stream.of("a", "b").map(middle -> "x".repeat(20) + middle + "x".repeat(20)).toList();
    assertThat(texts(explain("svg", "tree", treeOfNames(middles)), "name")).containsAll(middles);
  }

  @Test
  void aPageCanBeMadeWhereAPrunedNodeAtTheHorizonHasNoValue() {
    assertThat(explain("html", "tree", "[[5], [1, [2, 3]]]", "--depth", "2"))
        .contains("\"prunedLeaves\":[]");
  }

  @ParameterizedTest
  @CsvSource({
    "tictactoe,519,6",
    "connect4,4453,2",
    "othello,'',3",
    "kalah,4x3,3",
    "pig,'',3",
    "connect4,'',0",
    "connect4,1212121,2"
  })
  void everyGameIsDrawnAndComparedWithTheRealMinimax(String game, String position, String depth)
      throws Exception {
    Run minimax =
        Run.of("search", game, position, "--depth", depth, "--algorithm", "minimax", "--json");
    long leaves = minimax.json().get(0).get("leaves").asLong();
    assertThat(texts(explain("svg", game, position, "--depth", depth), "caption").get(0))
        .contains(String.format(Locale.ROOT, "of minimax's %,d,", leaves));
  }

  @Test
  void namesStayTextInEveryFormat() throws Exception {
    String tree = treeOfNames(AWKWARD_NAMES);
    assertThat(texts(explain("svg", "tree", tree), "name")).containsAll(AWKWARD_NAMES);
    assertThat(Run.of("explain", "tree", tree, "--format", "json").json())
        .map(step -> step.get("node").asText())
        .containsAll(AWKWARD_NAMES);
    assertThat(explain("text", "tree", tree)).contains(AWKWARD_NAMES);
    assertThat(explain("dot", "tree", tree))
        .contains("\"\\\"'];x->y\\n1\"", "\"\\\\N\\\\\\n1\"", "<b>&amp;amp;</b>");
    assertThat(explain("html", "tree", tree).split("</?script", -1)).hasSize(5);
  }

  @Test
  void controlCharactersInANameAreReplacedWhereTheyCouldDoHarm() throws Exception {
    String tree = treeOfNames(List.of("a\033\n\uFFFFb"));
    assertThat(texts(explain("svg", "tree", tree), "name")).contains("a\uFFFD\uFFFD\uFFFDb");
    for (String format : List.of("text", "json", "html", "dot")) {
      assertThat(explain(format, "tree", tree)).doesNotContain("\033");
    }
  }

  @Test
  void theDeepestTreeCanBeDrawn() throws Exception {
    String chain = "[".repeat(Limits.MAX_PLIES) + "7" + "]".repeat(Limits.MAX_PLIES);
    assertThat(texts(explain("svg", "tree", chain), "value"))
        .hasSize(Limits.MAX_PLIES + 1)
        .containsOnly("7");
  }

  @Test
  void aSearchThatIsTooBigSaysHowToNarrowItAndPrintsNothing() {
    Run unlimited = Run.of("explain", "connect4", "--format", "html");
    assertThat(unlimited.status()).isEqualTo(2);
    assertThat(unlimited.out()).isEmpty();
    assertThat(unlimited.err()).contains("too big to draw", "--depth 3", "later position");
    assertThat(Run.of("explain", "connect4", "--depth", "20").err())
        .contains("200,000 steps", "--depth below 20");
  }

  static Stream<Arguments> pictures() {
    return Stream.of(
        Arguments.of("pruning.svg", PRIMER),
        Arguments.of("intervals.svg", AIMA),
        Arguments.of("chance.svg", CHANCE));
  }

  @ParameterizedTest
  @MethodSource("pictures")
  void thePicturesInTheDocsAreWhatTheCommandDraws(String file, String tree) throws Exception {
    assertThat(Files.readString(Path.of("docs", "images", file)))
        .withFailMessage(
            "Out of date. Run: secateur explain tree '%s' --format svg > docs/images/%s",
            tree, file)
        .isEqualToNormalizingNewlines(explain("svg", "tree", tree));
  }
}
