package io.github.secateur.trace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.secateur.AlphaBeta;
import io.github.secateur.GameTree;
import io.github.secateur.Limits;
import io.github.secateur.Player;
import io.github.secateur.Score;
import io.github.secateur.games.ConnectFour;
import io.github.secateur.trace.Step.Action;
import io.github.secateur.trace.Step.Reason;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class TraceTest {
  private static final GameTree PRIMER = GameTree.parse("[[[2,1],[8,3]],[[1,0],[7,9]]]");

  private static <M> List<String> rows(Trace<M> trace) {
    return trace.steps().stream().map(TraceTest::row).toList();
  }

  private static <M> String row(Step<M> step) {
    String known =
        step.path().stream()
            .filter(fact -> !fact.value().equals(Interval.UNKNOWN))
            .map(fact -> fact.node() + " " + fact.value())
            .collect(Collectors.joining(", "));
    String comparison = step.comparison().map(cut -> " as " + cut).orElse("");
    String window = bound(step.alpha()) + " " + bound(step.beta());
    return (step.action() + " " + step.node() + comparison + " | " + window + " | " + known)
        .strip();
  }

  private static String bound(Optional<Score> score) {
    return score.map(Score::toString).orElse("-");
  }

  @Test
  void baysPrimerTakesItsFourteenSteps() {
    assertThat(rows(Trace.of(PRIMER)))
        .containsExactly(
            "EXPAND A | - - |",
            "EXPAND B | - - |",
            "EXPAND D | - - |",
            "EVALUATE H | - - | D at least 2, H exactly 2",
            "EVALUATE I | 2 - | B at most 2, D exactly 2, I exactly 1",
            "EXPAND E | - 2 | B at most 2",
            "EVALUATE J | - 2 | A at least 2, B exactly 2, E at least 8, J exactly 8",
            "PRUNE K as 8 >= 2 | 8 2 | A at least 2, B exactly 2, E at least 8",
            "EXPAND C | 2 - | A at least 2",
            "EXPAND F | 2 - | A at least 2",
            "EVALUATE L | 2 - | A at least 2, F at least 1, L exactly 1",
            "EVALUATE M | 2 - | A exactly 2, C at most 1, F exactly 1, M exactly 0",
            "PRUNE G as 1 <= 2 | 2 1 | A exactly 2, C at most 1",
            "CHOOSE B | - - | A exactly 2, B exactly 2");
  }

  @Test
  void russellAndNorvigsIntervalsCloseAsInTheBook() {
    assertThat(rows(Trace.of(GameTree.parse("[[3,12,8],[2,4,6],[14,5,2]]"))))
        .containsExactly(
            "EXPAND A | - - |",
            "EXPAND B | - - |",
            "EVALUATE E | - - | B at most 3, E exactly 3",
            "EVALUATE F | - 3 | B at most 3, F exactly 12",
            "EVALUATE G | - 3 | A at least 3, B exactly 3, G exactly 8",
            "EXPAND C | 3 - | A at least 3",
            "EVALUATE H | 3 - | A at least 3, C at most 2, H exactly 2",
            "PRUNE I as 2 <= 3 | 3 2 | A at least 3, C at most 2",
            "PRUNE J as 2 <= 3 | 3 2 | A at least 3, C at most 2",
            "EXPAND D | 3 - | A at least 3",
            "EVALUATE K | 3 - | A between 3 and 14, D at most 14, K exactly 14",
            "EVALUATE L | 3 14 | A between 3 and 5, D at most 5, L exactly 5",
            "EVALUATE M | 3 5 | A exactly 3, D exactly 2, M exactly 2",
            "CHOOSE B | - - | A exactly 3, B exactly 3");
  }

  @Test
  void aPrunedLeafLeavesItsParentWithABound() {
    Trace<String> trace = Trace.of(GameTree.parse("[[5,[7,40]],2]"));
    assertThat(rows(trace))
        .contains("PRUNE G as 7 >= 5 | 7 5 | A at least 5, B exactly 5, E at least 7");
    assertThat(trace.toString()).doesNotContain("40");
  }

  @Test
  void aChanceNodeNarrowsFromTheRangeUntilItCannotMatter() {
    assertThat(rows(Trace.of(GameTree.parse("[3, chance[3/4: 0, 1/4: 8]]"))))
        .containsSubsequence(
            "EXPAND C | 3 - | A at least 3",
            "PRUNE E as 2 <= 3 | 3 - | A exactly 3, C between 0 and 2");
  }

  @Test
  void aChanceNodeWhoseOutcomesAreAllWinsIsTheFarthestWin() {
    assertThat(Trace.of(GameTree.parse("[0, chance[win, max[win]]]")).toString())
        .contains("Is every outcome of C a win?")
        .contains("C is exactly win in 3 plies", "A win in 3 plies for MAX, by the move C.");
    assertThat(Trace.of(GameTree.parse("chance[loss, max[loss]]")).toString())
        .contains("A is exactly loss in 2 plies");
  }

  @Test
  void standingPatIsABoundAndNotTheValue() {
    List<Step<Integer>> steps = List.of();
    for (long seed = 0; steps.size() < 3 || steps.get(0).action() != Action.EVALUATE; seed++) {
      steps = Trace.of(SeededGame.of(seed, false), 0, SeededGame::evaluation).steps();
    }
    assertThat(steps.get(0).path().get(0).value().exact()).isEmpty();
    assertThat(steps.get(0).toString())
        .matches("Evaluate root = \\S+ if M.. stands pat. root is at (least|most) \\S+");
    assertThat(steps.get(1).action()).isEqualTo(Action.EXPAND);
  }

  @Test
  void aCutoffNamesTheAncestorThatCausesItHoweverFarUp() {
    assertThat(Trace.of(GameTree.parse("[5, [[[1, 9], 7], 8]]")).toString())
        .contains("Prune I, as 1 <= 5: F is at most 1, and MAX already has 5 at A.");
  }

  @Test
  void aLongFractionIsRoundedInWordsAndExactInTheStep() {
    Trace<String> trace = Trace.of(GameTree.parse("[chance[1: 0, 1: 0, 1: 1]]"));
    assertThat(trace.toString()).contains("C, D, E, equally likely", "Choose B, value ~0.3333.");
    assertThat(trace.steps().get(5).score()).contains(Score.of(1 / 3.0));
  }

  @Test
  void nodesThatShareANameGoByTheirMoves() {
    assertThat(Trace.of(GameTree.parse("a: [b: [x=1, y=2], c: [x=3]]")).steps())
        .map(step -> step.node().name())
        .containsExactly("a", "b", "[b x]", "y", "c", "[c x]", "c");
  }

  @Test
  void aFinishedGameIsOneStepWithNoMove() {
    Trace<String> trace = Trace.of(GameTree.leaf(4));
    assertThat(rows(trace)).containsExactly("EVALUATE A | - - | A exactly 4");
    assertThat(trace.conclusion()).isEqualTo("Value 4 for MAX.");
  }

  @Test
  void aStoppedSearchEndsWhereItStoppedAndChoosesNothing() {
    Trace<String> trace =
        Tracer.of(AlphaBeta.forNodes((GameTree any) -> 0).textbook())
            .trace(PRIMER, Limits.nodes(2));
    assertThat(trace.steps())
        .extracting(Step::action)
        .containsExactly(Action.EXPAND, Action.EVALUATE);
    assertThat(trace.conclusion()).isEqualTo("Stopped (NODES). No depth was completed.");
  }

  @Test
  void aTunedSearchShowsItsDepthsAndItsCache() {
    ConnectFour start = new ConnectFour();
    Trace<Integer> trace =
        Tracer.of(AlphaBeta.forPositions(ConnectFour::evaluate)).trace(start, Limits.depth(5));
    assertThat(trace.result().score())
        .isEqualTo(Trace.of(start, 5, ConnectFour::evaluate).result().score());
    assertThat(trace.steps())
        .anyMatch(step -> step.reason().equals(Optional.of(Reason.ALREADY_KNOWN)));
    assertThat(trace.toString()).contains("To depth 5:");
  }

  @Test
  void aSearchThatIsTooLongIsRefusedAndLeavesThePositionAndTheTracerUsable() {
    ConnectFour start = new ConnectFour();
    long key = start.key();
    var tracer = Tracer.of(AlphaBeta.forPositions(ConnectFour::evaluate).textbook()).maxSteps(1000);
    assertThatThrownBy(() -> tracer.trace(start, Limits.none()))
        .isInstanceOf(TraceTooLongException.class)
        .hasMessageContaining("1,000 steps");
    assertThat(start.key()).isEqualTo(key);
    assertThat(tracer.notation(move -> "c" + move).trace(start, Limits.depth(1)).steps())
        .hasSize(9)
        .last()
        .hasToString("Choose [c4], value 3.");
  }

  @Test
  @Tag("slow")
  void manyStepsAtGreatDepthShareTheirPath() {
    // A copy of the path in each step would be 40 million entries.
    GameTree tree = GameTree.of(new double[100_000]).withPlayer(Player.MAX);
    for (int ply = 0; ply < 400; ply++) {
      tree = GameTree.of(tree);
    }
    List<Step<String>> steps = Trace.of(tree).steps();
    assertThat(steps).hasSize(100_402);
    assertThat(steps.get(50_000).path()).hasSize(402);
  }

  @Test
  void aNameCannotBreakALineOrCommandATerminal() {
    Trace<String> trace = Trace.of(GameTree.of(GameTree.leaf(1).named("a\nb\033[2J")));
    assertThat(trace.steps().get(1)).asString().startsWith("Evaluate a\uFFFDb\uFFFD[2J = 1.");
  }
}
