package io.github.secateur.trace;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.AlphaBeta;
import io.github.secateur.GameTree;
import io.github.secateur.Limits;
import io.github.secateur.Score;
import io.github.secateur.games.ConnectFour;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class NarratorTest {
  @Test
  void aTraceIsATableOfStepsIndentedByPlyAndAConclusion() {
    assertThat(text("[[3, 1000000], [2, 4, 6]]"))
        .isEqualTo(
            """
            step  alpha  beta
               1      -     -  Expand A (MAX): B, C.
               2      -     -    Expand B (MIN): D, E.
               3      -     -      Evaluate D = 3. B is at most 3.
               4      -     3      Evaluate E = 1000000. B is exactly 3, so A is at least 3.
               5      3     -    Expand C (MIN): F, G, H.
               6      3     -      Evaluate F = 2. C is at most 2, so A is exactly 3.
               7      3     2      Prune G, as 2 <= 3: C is at most 2, and MAX already has 3 at A.
               8      3     2      Prune H too, as 2 <= 3.
               9      -     -  Choose B, value 3.

            Value 3 for MAX, by the move B. Best line: B D.""");
  }

  @Test
  void aCutoffAtBetaNamesMin() {
    assertThat(text("min[5, [7, 9]]"))
        .contains("Prune E, as 7 >= 5: C is at least 7, and MIN already has 5 at A.");
  }

  @Test
  void noAncestorIsBlamedAcrossChance() {
    assertThat(text("[5, chance[min[0, 9]]]")).contains("and no value below alpha matters here");
    assertThat(text("min[5, chance[max[9, 0]]]")).contains("and no value above beta matters here");
  }

  @Test
  void unequalWeightsAreShownAndALongListIsCutShort() {
    assertThat(text("chance[3: 0, 1: 8]"))
        .contains("Expand A (CHANCE): B (weight 3), C (weight 1).");
    assertThat(text("[" + "0 ".repeat(12) + "]")).contains("L, M.");
    assertThat(text("[" + "0 ".repeat(14) + "]")).contains("L, M and 2 more.");
  }

  @Test
  void ofALongChainOfConsequencesTheFirstAndTheLastAreTold() {
    assertThat(text("[[[[[1]]]]]"))
        .contains("Evaluate F = 1. E is exactly 1, so D is exactly 1, so A is exactly 1.");
  }

  @Test
  void theConclusionSaysHowFarTheSearchSaw() {
    Tracer<GameTree, String> tracer = Tracer.of(AlphaBeta.forNodes((GameTree any) -> 2).textbook());
    GameTree tree = GameTree.parse("[[win, win], [0, 1]]");

    assertThat(tracer.trace(tree, Limits.depth(0)).conclusion())
        .isEqualTo("Value 2 for MAX at depth 0.");
    assertThat(tracer.trace(tree, Limits.depth(1)).conclusion())
        .isEqualTo("Value 2 for MAX at depth 1, by the move B.");
    assertThat(tracer.trace(tree, Limits.none()).conclusion())
        .isEqualTo("A win in 2 plies for MAX, by the move B. Best line: B D.");
  }

  @Test
  void eachDepthHasOneHeadingIfThereAreSeveral() {
    Trace<String> trace =
        Tracer.of(AlphaBeta.forNodes((GameTree any) -> 2).textbook())
            .trace(GameTree.parse("[[1]]"), Limits.nodes(100));

    assertThat(trace.toString().lines().filter(line -> line.startsWith("To depth")))
        .containsExactly("To depth 1:", "To depth 2:");
    assertThat(Trace.of(GameTree.of(1, 2), 1, any -> 0).toString()).doesNotContain("To depth");
  }

  @Test
  void theEndsOfANullWindowAreToldApart() {
    Trace<Integer> trace =
        Tracer.of(AlphaBeta.forPositions(ConnectFour::evaluate))
            .trace(new ConnectFour(), Limits.depth(3));

    assertThat(trace.toString()).containsPattern(" ~(\\d+) +\\1 ");
  }

  @ParameterizedTest
  @CsvSource({
    "0.1234567891, 0.1234567891",
    "0.12345678912, ~0.1235",
    "1234567890123, 1234567890123",
    "3.9999999999999996, 4",
    "5.551115123125783E-17, 0",
    "1.234567E-15, 1.234567E-15",
    "1E-15, 1.0E-15"
  })
  void onlyALongFractionIsRounded(double value, String shown) {
    assertThat(Trace.format(Score.of(value))).isEqualTo(shown);
  }

  private static String text(String tree) {
    return Trace.of(GameTree.parse(tree)).toString();
  }
}
