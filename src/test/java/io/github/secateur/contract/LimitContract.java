package io.github.secateur.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.secateur.GameTree;
import io.github.secateur.Limits;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Range;
import io.github.secateur.Result;
import io.github.secateur.Score;
import io.github.secateur.Searcher;
import io.github.secateur.StopReason;
import io.github.secateur.contract.Oracle.Choice;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Wherever a search is stopped, it answers for the last depth completed and spoils nothing. */
interface LimitContract extends Searchers {
  long MILLISECOND = 1_000_000;

  @Test
  default void aBudgetOfZeroGivesTheMostPromisingMoveMarkedAsUnsearched() {
    Vertex root = Graph.endless(true).vertices.get(1);
    Map<StopReason, Limits> budgets =
        Map.of(StopReason.NODES, Limits.nodes(0), StopReason.TIME, Limits.time(Duration.ZERO));
    for (Subject subject : subjects(() -> 0)) {
      budgets.forEach(
          (reason, limits) -> {
            Result<Integer> result = subject.search(root, limits);

            assertThat(result.move()).contains(2);
            assertThat(result.searched()).isFalse();
            assertThat(result.stopReason()).isEqualTo(reason);
            assertThat(result.nodes()).isZero();
          });
    }
  }

  @Test
  default void depthZeroGivesTheEvaluationAndTheFirstMove() {
    Result<String> result = forTrees().search(GameTree.of(1, 2).withValue(7), Limits.depth(0));

    assertThat(result.score()).isEqualTo(Score.of(7));
    assertThat(result.move()).contains("B");
    assertThat(result.searched()).isFalse();
  }

  @Test
  @Tag("slow")
  default void noMoveComesFromAnUnfinishedDepth() {
    GameTree tree = GameTree.of(GameTree.of(5, 6).withValue(0), GameTree.of(9, 1).withValue(0));

    List<Score> scores =
        IntStream.range(0, 100)
            .mapToObj(nodes -> forTrees().search(tree, Limits.nodes(nodes)).score())
            .toList();

    assertThat(scores).containsOnly(Score.of(0), Score.of(5));
  }

  @Test
  default void nothingIsCachedFromAnUnfinishedSubtree() {
    Graph g = new Graph();
    Vertex root = g.max(g.min(g.points(-2), g.points(-9)), g.min(g.points(-4), g.points(-6)));
    g.vertices.forEach(vertex -> vertex.key = vertex.id);
    for (int nodes = 0; nodes < 30; nodes++) {
      for (Subject subject : subjects()) {
        subject.search(root, Limits.nodes(nodes));

        assertThat(Judge.choices(subject.search(root, Limits.none())))
            .containsExactly(new Choice(1, Score.of(-6)));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  @Tag("slow")
  default void aNodeLimitMayFallAtAnyNode(boolean keyed) {
    Graph graph = Graph.endless(keyed);
    Judge judge = new Judge(graph);
    for (int nodes = 0; nodes < 200; nodes++) {
      for (Subject subject : subjects()) {
        Census census = new Census();

        Result<Integer> result = subject.search(graph.first(), Limits.nodes(nodes));

        census.requireNoNewThread();
        assertThat(result.stopReason()).isEqualTo(StopReason.NODES);
        assertThat(result.nodes()).isBetween(threads() == 1 ? nodes : 0L, (long) nodes);
        judge.check(graph.first(), Limits.nodes(nodes), result);
        Judge.requireStillRight(subject, graph);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  @Tag("slow")
  default void timeMayRunOutAtAnyNode(boolean keyed) {
    Graph graph = Graph.endless(keyed);
    Judge judge = new Judge(graph);
    // Only differences between readings mean anything, even where the clock wraps.
    AtomicLong now = new AtomicLong(Long.MAX_VALUE - 50 * MILLISECOND);
    for (int millis = 0; millis < 200; millis++) {
      Limits limits = Limits.time(Duration.ofMillis(millis));
      for (Subject subject : subjects(now::get)) {
        graph.spy = (call, vertex) -> now.addAndGet(call == Call.PLAY ? MILLISECOND : 0);
        Census census = new Census();

        Result<Integer> result = subject.search(graph.first(), limits);

        census.requireNoNewThread();
        assertThat(result.stopReason()).isEqualTo(StopReason.TIME);
        assertThat(result.elapsed()).isGreaterThanOrEqualTo(Duration.ofMillis(millis));
        judge.check(graph.first(), limits, result);
        Judge.requireStillRight(subject, graph);
      }
    }
  }

  @Test
  @Tag("slow")
  default void anInterruptMayComeAtAnyNodeAndStaysSet() {
    Thread caller = Thread.currentThread();
    Graph graph = Graph.endless(false);
    Judge judge = new Judge(graph);
    for (int plays = 1; plays < 100; plays++) {
      for (Subject subject : subjects()) {
        graph.spy = Call.Spy.atPlay(plays, caller::interrupt);
        Census census = new Census();

        Result<Integer> result =
            subject.search(graph.first(), Limits.depth(80), plays % 2 == 0 ? null : step -> {});

        assertThat(Thread.interrupted()).isTrue();
        census.requireNoNewThread();
        assertThat(result.stopReason()).isEqualTo(StopReason.INTERRUPTED);
        judge.checkSoFar(graph.first(), Limits.depth(80), result);
        Judge.requireStillRight(subject, graph);
      }
    }
  }

  @Test
  default void anInterruptedThreadStillGetsAMoveOrAFinishedGamesScore() {
    Thread.currentThread().interrupt();
    Result<String> open = forTrees().search(GameTree.of(1, 2));
    Result<String> over = forTrees().search(GameTree.leaf(3));

    assertThat(Thread.interrupted()).isTrue();
    assertThat(open.stopReason()).isEqualTo(StopReason.INTERRUPTED);
    assertThat(open.move()).contains("B");
    assertThat(over.score()).isEqualTo(Score.of(3));
  }

  @ParameterizedTest
  @CsvSource({"20000, 100", "20000, 1010", "1000, 100", "150, 333"})
  default void aSlowEvaluatorMakesASearchLateByAtMostOneEvaluation(int micros, int millis) {
    Graph graph = Graph.endless(false);
    AtomicLong now = new AtomicLong();
    graph.spy = (call, vertex) -> now.addAndGet(call == Call.EVALUATE ? micros * 1000L : 0);
    Duration allowed = Duration.ofMillis(millis);
    for (Subject subject : subjects(now::get)) {
      Result<Integer> result = subject.search(graph.first(), Limits.time(allowed));

      // All threads move this one clock.
      assertThat(result.elapsed())
          .isBetween(allowed, allowed.plusNanos(1000L * micros * threads()));
    }
  }

  @Test
  default void aQuickGameSeldomReadsTheClock() {
    AtomicLong readings = new AtomicLong();
    LongSupplier stopped = () -> 0 * readings.incrementAndGet();
    Searcher<Cursor, Integer> searcher = forPositions(Cursor::evaluate, stopped);

    searcher.search(new Cursor(Graph.endless(false).first()), Limits.nodes(50_000));

    assertThat(readings).hasValueLessThan(5_000);
  }

  @Test
  default void noDepthIsBegunAfterTheSoftTime() {
    AtomicLong now = new AtomicLong();
    Limits limits = Limits.none().andSoftTime(Duration.ofMillis(2));
    for (Subject subject : subjects(now::get)) {
      Result<Integer> result =
          subject.search(Graph.endless(true).first(), limits, step -> now.addAndGet(MILLISECOND));

      assertThat(result.depth()).isEqualTo(2);
      assertThat(result.stopReason()).isEqualTo(StopReason.TIME);
    }
  }

  @Test
  default void theSoftTimeLetsADepthFinish() {
    Limits limits = Limits.none().andSoftTime(Duration.ZERO);

    assertThat(forVertices().search(Graph.endless(true).first(), limits).depth()).isEqualTo(1);
  }

  @Test
  default void limitsTooLargeToCountAreNoLimits() {
    Duration ages = Duration.ofSeconds(Long.MAX_VALUE);
    Limits limits =
        Limits.depth(Integer.MAX_VALUE).andNodes(Long.MAX_VALUE).andTime(ages).andSoftTime(ages);

    assertThat(forTrees().search(GameTree.of(1, 2), limits).solved()).isTrue();
  }

  @Test
  default void deepeningEndsOnceThePositionIsSolved() {
    Graph g = new Graph();
    Vertex root = g.max(g.min(g.max(g.end(Outcome.winFor(Player.MAX)))));
    root.link(root);
    for (Subject subject : subjects()) {
      List<Result<Integer>> heard = new ArrayList<>();

      Result<Integer> result = subject.search(root, Limits.none(), heard::add);

      assertThat(heard)
          .extracting(Result::stopReason)
          .containsExactly(StopReason.DEPTH, StopReason.DEPTH, StopReason.SOLVED);
      assertThat(result.score()).isEqualTo(Score.win(3));
    }
  }

  @Test
  default void aRationedSearchOfAnEndlessGameKeepsItsAnswerAtTheLongestLine() {
    Vertex loop = new Graph().max();
    loop.link(loop);
    loop.evaluation = 5;
    // Noisy moves bring the longest line within reach of a few depths.
    loop.edge(0).noisyFor = Limits.MAX_PLIES - 3;

    Result<Integer> result = forVertices().search(loop, Limits.nodes(Long.MAX_VALUE));

    assertThat(result.score()).isEqualTo(Score.of(5));
    assertThat(result.depth()).isEqualTo(3);
    assertThat(result.stopReason()).isEqualTo(StopReason.DEPTH);
  }

  @Test
  default void deepeningEndsAtTheLongestLineEvenWhereTheCacheKeepsEveryLineShort() {
    Graph g = new Graph();
    g.range = new Range(0, 1);
    Vertex root = g.max();
    Vertex dice = g.add(Player.CHANCE, root, g.points(1));
    dice.edge(0).weight = 999; // So that every depth has a different score.
    root.link(dice);
    g.vertices.forEach(vertex -> vertex.key = vertex.id);
    Judge judge = new Judge(g);
    Limits limits = Limits.nodes(Long.MAX_VALUE);

    Result<Integer> result =
        forVertices().search(root, limits, step -> judge.checkSoFar(root, limits, step));

    judge.checkSoFar(root, limits, result);
    assertThat(result.depth()).isBetween(Limits.MAX_PLIES / 2 - 1, Limits.MAX_PLIES);
    judge.checkSoFar(root, Limits.none(), forVertices().search(root, Limits.none(), step -> {}));
    assertThatThrownBy(() -> forVertices().search(root)).hasMessageContaining("never to end");
  }
}
