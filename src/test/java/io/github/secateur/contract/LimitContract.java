package io.github.secateur.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.secateur.GameTree;
import io.github.secateur.Limits;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Result;
import io.github.secateur.Score;
import io.github.secateur.StopReason;
import io.github.secateur.contract.Oracle.Choice;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Wherever a search is stopped, it has a true answer and spoils nothing. */
interface LimitContract extends Searchers {
  long MILLISECOND = 1_000_000;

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
    Judge judge = judge(graph);
    for (int nodes = 0; nodes < 200; nodes += 1 + nodes / 20) {
      for (Subject subject : subjects()) {
        Census census = new Census();

        Result<Integer> result = subject.search(graph.first(), Limits.nodes(nodes));

        census.requireNoNewThread();
        assertThat(result.stopReason()).isEqualTo(StopReason.NODES);
        assertThat(result.nodes()).isBetween(threads() == 1 ? nodes : 0L, (long) nodes);
        judge.check(graph.first(), Limits.nodes(nodes), result);
        requireStillRight(subject, graph);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  @Tag("slow")
  default void timeMayRunOutAtAnyNode(boolean keyed) {
    Graph graph = Graph.endless(keyed);
    Judge judge = judge(graph);
    // Only differences between readings mean anything, even where the clock wraps.
    AtomicLong now = new AtomicLong(Long.MAX_VALUE - 50 * MILLISECOND);
    for (int millis = 0; millis < 200; millis += 1 + millis / 20) {
      Limits limits = Limits.time(Duration.ofMillis(millis));
      for (Subject subject : subjects(now::get)) {
        graph.spy = (call, vertex) -> now.addAndGet(call == Call.PLAY ? MILLISECOND : 0);
        Census census = new Census();

        Result<Integer> result = subject.search(graph.first(), limits);

        census.requireNoNewThread();
        assertThat(result.stopReason()).isEqualTo(StopReason.TIME);
        assertThat(result.elapsed()).isGreaterThanOrEqualTo(Duration.ofMillis(millis));
        judge.check(graph.first(), limits, result);
        requireStillRight(subject, graph);
      }
    }
  }

  @Test
  @Tag("slow")
  default void anInterruptMayComeAtAnyNodeAndStaysSet() {
    Thread caller = Thread.currentThread();
    Graph graph = Graph.endless(false);
    Judge judge = judge(graph);
    for (int plays = 1; plays < 100; plays += 1 + plays / 20) {
      for (Subject subject : subjects()) {
        graph.spy = Call.Spy.atPlay(plays, caller::interrupt);
        Census census = new Census();

        Result<Integer> result =
            subject.search(graph.first(), Limits.depth(80), plays % 2 == 0 ? null : step -> {});

        assertThat(Thread.interrupted()).isTrue();
        census.requireNoNewThread();
        assertThat(result.stopReason()).isEqualTo(StopReason.INTERRUPTED);
        judge.checkSoFar(graph.first(), Limits.depth(80), result);
        requireStillRight(subject, graph);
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

  @Test
  default void aListenerHearsAFinishedGamesScoreOnceWhateverTheLimits() {
    GameTree over = GameTree.leaf(3);
    for (Limits limits : List.of(Limits.none(), Limits.depth(4), Limits.nodes(0))) {
      List<Result<String>> heard = new ArrayList<>();
      Result<String> here = forTrees().search(over, limits, heard::add);
      Result<String> there = forTrees().start(over, limits, heard::add).result().join();

      assertThat(heard).hasSize(2);
      for (Result<String> result : List.of(here, there, heard.get(0), heard.get(1))) {
        assertThat(result.score()).isEqualTo(Score.of(3));
        assertThat(result.solved()).isTrue();
        assertThat(result.depth()).isZero();
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"20000, 100", "20000, 1010", "1000, 30", "150, 20"})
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
    subject(Form.POSITION, stopped)
        .search(Graph.endless(false).first(), Limits.nodes(50_000).andTime(Duration.ofDays(1)));

    assertThat(readings).hasValueLessThan(50_000 / 5);
  }

  @Test
  default void limitsTooLargeToCountAreNoLimits() {
    Duration ages = Duration.ofSeconds(Long.MAX_VALUE);
    Limits limits =
        Limits.depth(Integer.MAX_VALUE).andNodes(Long.MAX_VALUE).andTime(ages).andSoftTime(ages);

    assertThat(forTrees().search(GameTree.of(1, 2), limits).solved()).isTrue();
  }

  @Test
  default void aBudgetOfZeroStillGivesAMoveThatIsNotRuledOut() {
    Graph g = new Graph();
    Vertex root = g.max(g.min(g.end(Outcome.winFor(Player.MIN))), g.min(g.points(0)));
    root.edge(0).losesWithin = 2;
    root.edge(0).promise = 1;
    for (Subject subject : subjects(() -> 0)) {
      for (Limits limits : List.of(Limits.nodes(0), Limits.time(Duration.ZERO))) {
        assertThat(subject.search(root, limits).move()).contains(1);
      }
    }
  }

  @Test
  default void anEvaluatorOfUnevenCostMakesASearchLateByUnderTenEvaluations() {
    Graph graph = Graph.endless(false);
    AtomicLong now = new AtomicLong();
    AtomicLong evaluations = new AtomicLong();
    // A playout takes far longer than a leaf of any other search.
    int fewest = family() == Family.MONTE_CARLO ? 10 : 1000;
    for (int quick = fewest; quick < fewest + 10; quick++) {
      // After a long run of free evaluations, each takes longer than the whole limit.
      long free = evaluations.get() + quick;
      graph.spy =
          (call, vertex) ->
              now.addAndGet(
                  call == Call.EVALUATE && evaluations.incrementAndGet() > free ? MILLISECOND : 0);
      Result<Integer> result =
          subject(Form.POSITION, now::get).search(graph.first(), Limits.time(Duration.ofNanos(1)));
      assertThat(result.elapsed()).isLessThan(Duration.ofMillis(10L * threads()));
    }
  }

  @Test
  default void onlyMonteCarloTakesALimitOnPlayouts() {
    Throwable refusal = catchThrowable(() -> forTrees().search(GameTree.of(1), Limits.playouts(9)));
    if (family() == Family.MONTE_CARLO) {
      assertThat(refusal).isNull();
    } else {
      assertThat(refusal).hasMessageContaining("Only MonteCarlo makes playouts");
    }
  }
}
