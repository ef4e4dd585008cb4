package io.github.secateur.contract;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.Result;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class ThreadedAlphaBetaTest extends AlphaBetaTest implements ThreadContract {
  @Test
  void idleHelpersSleepUntilThereIsWorkAgain() {
    Thread caller = Thread.currentThread();
    Graph graph = Graph.endless(false);
    Set<Thread> helpers = ConcurrentHashMap.newKeySet();
    graph.spy =
        (call, vertex) -> {
          Dozing.nowAndThen(call, vertex);
          if (!Thread.currentThread().equals(caller)) {
            helpers.add(Thread.currentThread());
          }
        };
    AtomicInteger naps = new AtomicInteger();
    Consumer<Result<Integer>> listener =
        step -> {
          while (helpers.stream().anyMatch(helper -> helper.getState() != Thread.State.WAITING)) {
            LockSupport.parkNanos(100_000);
          }
          if (!helpers.isEmpty() && naps.incrementAndGet() == 2) {
            caller.interrupt();
          }
          helpers.clear();
        };
    forCursors().search(new Cursor(graph.first()), OUT_OF_REACH, listener);

    assertThat(Thread.interrupted()).isTrue();
  }
}
