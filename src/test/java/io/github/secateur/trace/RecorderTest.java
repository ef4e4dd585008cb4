package io.github.secateur.trace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.secateur.AlphaBeta;
import io.github.secateur.GameTree;
import io.github.secateur.Limits;
import io.github.secateur.Player;
import io.github.secateur.Score;
import io.github.secateur.SearchObserver;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The steps that come of events which only a search with its speed-ups on sends. */
final class RecorderTest {
  private final Recorder<String> recorder = new Recorder<>();

  @Test
  void movesLeftOutWithNoCutoffAreRuledOutBelowTheRootAndNotNeededAtIt() {
    expandRoot(Player.MAX, List.of());
    recorder.enter(0, Player.MIN, null, null);
    recorder.expand(List.of("x"), List.of());
    recorder.exit(null, null);
    recorder.exit(null, null);
    assertThat(reasons())
        .containsExactly(Step.Reason.RULED_OUT, Step.Reason.NOT_NEEDED, Step.Reason.NOT_NEEDED);
  }

  @Test
  void whatAnEarlierPassProvedOfTheRootIsNoCutoffInThisOne() {
    expandRoot(Player.MAX, List.of());
    recorder.exit(Score.of(9), null);
    assertThat(reasons()).containsOnly(Step.Reason.NOT_NEEDED);
  }

  @Test
  void aMoveThatIsSearchedAgainIsNotCountedAsTheOneStillToCome() {
    expandRoot(Player.MAX, List.of());
    visit(0, 1, 1);
    visit(1, 2, 2);
    visit(0, 1, 1);
    assertThat(knownOfRoot()).hasToString("at least 2");
  }

  @Test
  void aSecondPassOverChanceNarrowsItsAverage() {
    expandRoot(Player.CHANCE, List.of(2.0, 1.0, 1.0));
    IntStream.range(0, 3).forEach(outcome -> visit(outcome, 0, 8));
    visit(0, 4, 4);
    assertThat(knownOfRoot()).hasToString("between 2 and 6");
  }

  @Test
  void aNodeWithMoreMovesThanTheTraceHasStepsIsRefusedBeforeTheyAreWrittenOut() {
    List<String> written = new ArrayList<>();
    Tracer<GameTree, String> tracer =
        Tracer.of(AlphaBeta.<GameTree, String>forNodes().textbook())
            .maxSteps(5)
            .notation(
                move -> {
                  written.add(move);
                  return move;
                });
    assertThatThrownBy(() -> tracer.trace(GameTree.of(new double[6]), Limits.none()))
        .isInstanceOf(TraceTooLongException.class);
    assertThat(written).isEmpty();
  }

  /** A root with three moves, values from 0 to 8, and a beta of 9. */
  private void expandRoot(Player player, List<Double> weights) {
    recorder.start(GameTree.parse("chance[0, 8]"), move -> move, 100);
    recorder.begin(1);
    recorder.enter(SearchObserver.ROOT, player, null, Score.of(9));
    recorder.expand(List.of("a", "b", "c"), weights);
  }

  private void visit(int child, double atLeast, double atMost) {
    recorder.enter(child, Player.MIN, null, null);
    recorder.exit(Score.of(atLeast), Score.of(atMost));
  }

  private List<Step.Reason> reasons() {
    return recorder.finish().stream().flatMap(step -> step.reason().stream()).toList();
  }

  private Interval knownOfRoot() {
    List<Step<String>> steps = recorder.finish();
    return steps.get(steps.size() - 1).path().get(0).value();
  }
}
