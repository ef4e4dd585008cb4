package io.github.secateur.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.secateur.GameState;
import io.github.secateur.Limits;
import io.github.secateur.Result;
import io.github.secateur.RunningSearch;
import io.github.secateur.Searcher;
import io.github.secateur.StopReason;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Searches on a thread of their own, and searchers that are shared. */
interface BackgroundContract extends Searchers {
  @Test
  default void aBackgroundSearchCompletesWithItsResultAndFreesTheSearcher() {
    Graph graph = Graph.endless(true);
    Searcher<Vertex, Integer> searcher = forVertices();
    Limits limits = family().about(4);

    RunningSearch<Integer> running = searcher.start(graph.first(), limits);
    Result<Integer> next =
        running.result().thenApply(r -> searcher.search(graph.first(), limits)).join();

    assertThat(running.stop()).isSameAs(running.result().join());
    judge(graph).check(graph.first(), limits, running.stop());
    judge(graph).check(graph.first(), limits, next);
  }

  @Test
  default void aStopGivesTheLastDepthCompletedAndLeavesNoThread() throws InterruptedException {
    Graph graph = Graph.endless(false);
    Searcher<Cursor, Integer> searcher = forCursors();
    Cursor root = new Cursor(graph.first());
    CountDownLatch depths = new CountDownLatch(3);
    Census census = new Census();
    RunningSearch<Integer> running =
        searcher.start(root, Limits.none(), step -> depths.countDown());
    root.play(2); // The caller's position is the caller's to use.
    depths.await();

    Result<Integer> result = running.stop();

    census.requireNoNewThread();
    assertThat(result.stopReason()).isEqualTo(StopReason.STOPPED);
    assertThat(result.depth()).isGreaterThanOrEqualTo(3);
    assertThat(running.result()).isCompletedWithValue(result);
    assertThat(root).hasToString("v5");
    judge(graph).checkSoFar(graph.first(), Limits.none(), result);
    requireStillRight(Subject.onPositions(searcher), graph);
  }

  @Test
  default void aStopAtOnceStillGivesAMoveEvenToAnInterruptedCaller() {
    Graph graph = Graph.endless(false);
    for (int i = 0; i < 20; i++) {
      RunningSearch<Integer> running = forVertices().start(graph.first(), Limits.none());
      Thread.currentThread().interrupt();

      Result<Integer> result = running.stop();

      assertThat(Thread.interrupted()).isTrue();
      judge(graph).checkSoFar(graph.first(), Limits.none(), result);
    }
  }

  @Test
  default void cancellingTheFutureEndsTheSearch() {
    Graph graph = Graph.endless(false);
    Searcher<Vertex, Integer> searcher = forVertices();
    CompletableFuture<Thread> searching = new CompletableFuture<>();
    Census census = new Census();
    RunningSearch<Integer> running =
        searcher.start(
            graph.first(), Limits.none(), step -> searching.complete(Thread.currentThread()));
    Thread thread = searching.join();
    assertThat(thread.isDaemon()).isTrue();

    running.result().cancel(true);

    census.requireNoNewThread();
    assertThat(running.stop().stopReason()).isEqualTo(StopReason.STOPPED);
    requireStillRight(Subject.onNodes(searcher), graph);
  }

  @Test
  default void theListenerMayStopItsOwnSearch() {
    CompletableFuture<RunningSearch<Integer>> running = new CompletableFuture<>();
    List<Result<Integer>> returned = new ArrayList<>();
    Consumer<Result<Integer>> listener =
        step -> {
          if (step.depth() >= 2) {
            returned.add(running.join().stop());
          }
        };
    running.complete(forVertices().start(Graph.endless(true).first(), Limits.none(), listener));

    running.join().result().join();
    Result<Integer> result = running.join().stop();

    assertThat(result.depth()).isGreaterThanOrEqualTo(2);
    assertThat(result.stopReason()).isEqualTo(StopReason.STOPPED);
    assertThat(returned).containsExactly(result);
  }

  @Test
  default void aListenerThatThrowsEndsTheSearch() {
    Graph graph = Graph.endless(false);
    Searcher<Vertex, Integer> searcher = forVertices();
    RuntimeException failure = new IllegalStateException();
    RunningSearch<Integer> running =
        searcher.start(
            graph.first(),
            Limits.none(),
            step -> {
              throw failure;
            });

    assertThatThrownBy(running.result()::join).cause().isSameAs(failure);
    assertThatThrownBy(running::stop).isSameAs(failure);
    requireStillRight(Subject.onNodes(searcher), graph);
  }

  @Test
  default void anExceptionReachesBothTheFutureAndTheStop() {
    Graph graph = Graph.endless(false);
    Searcher<Vertex, Integer> searcher = forVertices();
    for (int turn = 500; turn < 503; turn++) {
      Tripwire tripwire = new Tripwire(turn);
      graph.spy = tripwire;
      Census census = new Census();

      RunningSearch<Integer> running = searcher.start(graph.first(), Limits.none());

      assertThatThrownBy(running.result()::join).cause().isSameAs(tripwire.failure);
      assertThatThrownBy(running::stop).isSameAs(tripwire.failure);
      census.requireNoNewThread();
      requireStillRight(Subject.onNodes(searcher), graph);
    }
  }

  @Test
  default void aBusySearcherRefusesMoreWorkAndCarriesOn() {
    Graph graph = Graph.endless(true);
    Vertex root = graph.first();
    Searcher<Vertex, Integer> searcher = forVertices();
    List<Runnable> attempts =
        List.of(
            () -> searcher.search(root),
            () -> searcher.start(root, Limits.none()),
            searcher::forget);
    List<Throwable> refusals = new ArrayList<>();

    Result<Integer> result =
        searcher.search(
            root,
            Limits.depth(2),
            step -> attempts.forEach(attempt -> refusals.add(catchThrowable(attempt::run))));

    assertThat(refusals)
        .hasSizeGreaterThanOrEqualTo(attempts.size())
        .allSatisfy(refusal -> assertThat(refusal).hasMessageContaining("already searching"));
    judge(graph).check(root, Limits.depth(2), result);
  }

  @Test
  default void twoThreadsOnOneSearcherEachGetTheRightAnswerOrAClearError() throws Exception {
    Graph graph = Graph.endless(true);
    graph.spy = Dozing::nowAndThen;
    Subject subject = Subject.onPositions(forCursors());
    Callable<Integer> user =
        () -> {
          int answered = 0;
          Judge judge = judge(graph);
          for (Vertex root : graph.vertices) {
            try {
              judge.check(root, family().about(4), subject.search(root, family().about(4)));
              answered++;
            } catch (IllegalStateException refusal) {
              assertThat(refusal).hasMessageContaining("already searching");
            }
          }
          return answered;
        };
    FutureTask<Integer> other = new FutureTask<>(user);
    Thread thread = new Thread(other);

    thread.start();
    int answered = user.call() + other.get();
    thread.join();

    assertThat(answered).isPositive();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  default void aStopGivesAMoveInAGameWhoseLinesNeverEnd(boolean keyed) throws InterruptedException {
    Graph g = new Graph();
    Vertex root = g.max();
    root.link(g.min(root));
    g.vertices.forEach(vertex -> vertex.key = keyed ? vertex.id : GameState.NO_KEY);
    CountDownLatch plays = new CountDownLatch(200_000);
    g.spy = (call, vertex) -> plays.countDown();
    RunningSearch<Integer> running = forCursors().start(new Cursor(root), Limits.none());
    while (!running.result().isDone() && !plays.await(1, TimeUnit.MILLISECONDS)) {
      assertThat(running.result()).isNotCompletedExceptionally();
    }

    assertThat(running.stop().move()).contains(0);
  }

  @Test
  default void newLimitsCountFromTheMomentThatTheyAreGiven() {
    Map<Limits, StopReason> reasons =
        Map.of(
            Limits.nodes(100), StopReason.NODES,
            Limits.time(Duration.ofMillis(100)), StopReason.TIME,
            Limits.depth(1), StopReason.DEPTH);
    reasons.forEach(
        (limits, reason) -> {
          Graph graph = Graph.endless(false);
          AtomicLong plays = new AtomicLong();
          CompletableFuture<RunningSearch<Integer>> running = new CompletableFuture<>();
          Call.Spy limiter = Call.Spy.atPlay(1500, () -> running.join().limit(limits));
          graph.spy =
              (call, vertex) -> {
                plays.addAndGet(call == Call.PLAY ? 1 : 0);
                limiter.on(call, vertex);
              };
          running.complete(
              build(family().forPositions(Cursor::evaluate).clock(() -> plays.get() * 1_000_000))
                  .start(new Cursor(graph.first()), Limits.none()));
          Result<Integer> result = running.join().result().join();

          assertThat(result.stopReason()).isEqualTo(reason);
          judge(graph).checkSoFar(graph.first(), Limits.none(), result);
          if (threads() == 1 && reason != StopReason.DEPTH) {
            assertThat(plays.get()).isBetween(1550L, 1800L);
          }
        });
  }
}
