package io.github.secateur.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.secateur.Limits;
import io.github.secateur.Result;
import io.github.secateur.RunningSearch;
import io.github.secateur.StopReason;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What every searcher promises of its helper threads. */
interface ThreadContract extends Searchers {
  // Without keys, no search of the endless game gets this deep.
  Limits OUT_OF_REACH = Limits.depth(80);

  @Override
  default int threads() {
    return 3;
  }

  @ParameterizedTest
  @EnumSource(names = {"PLAYER", "OUTCOME", "MOVES", "PLAY", "KEY", "WEIGHT", "EVALUATE"})
  default void anExceptionOnAHelperThreadArrivesAsItWasThrown(Call failing) {
    Thread caller = Thread.currentThread();
    Graph graph = Graph.endless(false);
    for (Subject subject : subjects()) {
      for (int turn : new int[] {1, 2, 30}) {
        Tripwire tripwire = new Tripwire(turn);
        graph.spy =
            (call, vertex) -> {
              if (Thread.currentThread().equals(caller)) {
                Dozing.nowAndThen(call, vertex);
              } else if (call == failing) {
                tripwire.on(call, vertex);
              }
            };
        Census census = new Census();

        assertThatThrownBy(() -> subject.search(graph.first(), OUT_OF_REACH))
            .isSameAs(tripwire.failure);

        census.requireNoNewThread();
        requireStillRight(subject, graph);
      }
    }
  }

  @Test
  default void oneExceptionThrownOnEveryThreadArrivesOnce() {
    Graph graph = Graph.endless(false);
    RuntimeException failure = new UnsupportedOperationException();
    for (Subject subject : subjects()) {
      Set<Thread> seen = ConcurrentHashMap.newKeySet();
      graph.spy =
          (call, vertex) -> {
            if (call == Call.EVALUATE) {
              seen.add(Thread.currentThread());
              if (seen.size() >= threads()) {
                throw failure;
              }
            }
          };

      assertThatThrownBy(() -> subject.search(graph.first(), OUT_OF_REACH))
          .isSameAs(failure)
          .hasNoSuppressedExceptions();
    }
  }

  @Test
  default void everyThreadTakesPartAndIsGoneAfterAnInterrupt() {
    Thread caller = Thread.currentThread();
    Graph graph = Graph.endless(false);
    Set<Thread> seen = ConcurrentHashMap.newKeySet();
    AtomicBoolean isDue = new AtomicBoolean(true);
    graph.spy =
        (call, vertex) -> {
          if (call == Call.EVALUATE
              && seen.add(Thread.currentThread())
              && seen.size() >= threads()
              && isDue.getAndSet(false)) {
            caller.interrupt();
          }
        };

    Result<Integer> result = forCursors().search(new Cursor(graph.first()), OUT_OF_REACH);

    assertThat(Thread.interrupted()).isTrue();
    assertThat(result.stopReason()).isEqualTo(StopReason.INTERRUPTED);
    // Selective's solver has helpers of its own, which take turns with the others.
    int most = family() == Family.SELECTIVE ? 2 * threads() - 1 : threads();
    assertThat(seen)
        .hasSizeBetween(threads(), most)
        .filteredOn(Thread::isAlive)
        .containsExactly(caller);
  }

  @Test
  default void theNodesOfAllThreadsAreCountedAndShareTheLimit() {
    Graph graph = Graph.endless(false);
    AtomicLong evaluations = new AtomicLong();
    graph.spy =
        (call, vertex) -> {
          Dozing.nowAndThen(call, vertex);
          evaluations.addAndGet(call == Call.EVALUATE ? 1 : 0);
        };

    Result<Integer> result = forVertices().search(graph.first(), Limits.nodes(20_000));

    if (family() != Family.MONTE_CARLO) { // Its leaves are playouts.
      assertThat(result.leaves()).isEqualTo(evaluations.get());
    }
    assertThat(result.nodes()).isBetween(evaluations.get(), 20_000L);
  }

  @Test
  default void aSearchWaitsForAHelperThatIsSlowToStop() {
    Thread caller = Thread.currentThread();
    Graph graph = Graph.endless(false);
    AtomicBoolean isFirst = new AtomicBoolean(true);
    graph.spy =
        (call, vertex) -> {
          if (!Thread.currentThread().equals(caller) && isFirst.getAndSet(false)) {
            caller.interrupt();
            LockSupport.parkNanos(20_000_000);
          }
        };
    Census census = new Census();
    forVertices().search(graph.first(), OUT_OF_REACH);

    assertThat(Thread.interrupted()).isTrue();
    census.requireNoNewThread();
  }

  @Test
  default void theGameMayStopItsOwnSearchFromAHelperThread() {
    Graph graph = Graph.endless(false);
    CompletableFuture<RunningSearch<Integer>> running = new CompletableFuture<>();
    AtomicReference<Thread> lead = new AtomicReference<>();
    graph.spy =
        (call, vertex) -> {
          if (lead.get() != null && !Thread.currentThread().equals(lead.get())) {
            running.join().stop();
          }
        };
    running.complete(
        forVertices()
            .start(graph.first(), Limits.none(), step -> lead.set(Thread.currentThread())));

    assertThat(running.join().result().join().stopReason()).isEqualTo(StopReason.STOPPED);
  }
}
