package io.github.secateur.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.secateur.AlphaBeta;
import io.github.secateur.Limits;
import io.github.secateur.Result;
import io.github.secateur.RunningSearch;
import io.github.secateur.Searcher;
import io.github.secateur.StopReason;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.Timeout.ThreadMode;

/** No caller hangs because a listener or a callback wants a lock that the caller holds. */
@Timeout(value = 2, unit = TimeUnit.MINUTES, threadMode = ThreadMode.SEPARATE_THREAD)
@SuppressWarnings("LockNotBeforeTry") // Each test has a lock of its own.
class WaitingTest {
  private final Graph graph = Graph.endless(false);
  private final Searcher<Vertex, Integer> searcher = AlphaBeta.forNodes(Vertex::evaluate).build();
  private final ReentrantLock lock = new ReentrantLock();

  @Test
  void theResultCanBeHadWhileACallbackWaits() throws Exception {
    lock.lock();
    RunningSearch<Integer> running = searcher.start(graph.first(), Limits.none());
    CompletableFuture<?> callback = running.result().thenAccept(this::takeLock);
    running.limit(Limits.depth(1));
    awaitRival();

    assertThat(running.result().get(1, TimeUnit.MINUTES))
        .isSameAs(running.result().join())
        .isSameAs(running.stop());
    Judge.requireStillRight(Subject.onNodes(searcher), graph);
    lock.unlock();
    assertThat(callback.join()).isNull();
  }

  @Test
  void aTimeoutAndAStopBothReturnWhileTheListenerWaits() {
    RunningSearch<Integer> running = startWithWaitingListener();

    assertThatThrownBy(() -> running.result().get(1, TimeUnit.MILLISECONDS))
        .isInstanceOf(TimeoutException.class);
    assertThat(running.stop().depth()).isEqualTo(1);
    lock.unlock();
    assertThat(running.result().join().stopReason()).isEqualTo(StopReason.STOPPED);
  }

  @Test
  void cancellingReturnsAndTheNextSearchSaysWhyItCannotBegin() {
    RunningSearch<Integer> running = startWithWaitingListener();

    assertThat(running.result().cancel(true)).isTrue();
    assertThatThrownBy(() -> searcher.start(graph.first(), Limits.none()))
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContaining("is waiting");
    lock.unlock();
    Judge.requireStillRight(Subject.onNodes(searcher), graph);
  }

  @Test
  void aFutureThatTimesOutEndsTheSearchAndItsCallbackMayBeginTheNext() {
    RunningSearch<Integer> running = searcher.start(graph.first(), Limits.none());
    CompletableFuture<Result<Integer>> next = searchAfter(running);

    assertThatThrownBy(running.result().orTimeout(1, TimeUnit.MILLISECONDS)::join)
        .isInstanceOf(CompletionException.class)
        .hasCauseInstanceOf(TimeoutException.class);
    assertThat(next.join().depth()).isEqualTo(2);
    assertThat(running.stop().stopReason()).isEqualTo(StopReason.STOPPED);
  }

  @Test
  void soMayTheCallbackOfOneThatIsCancelled() {
    RunningSearch<Integer> running = searcher.start(graph.first(), Limits.none());
    CompletableFuture<Result<Integer>> next = searchAfter(running);
    running.result().cancel(false);

    assertThatThrownBy(running.result()::join).isInstanceOf(CancellationException.class);
    assertThat(next.join().depth()).isEqualTo(2);
  }

  @Test
  void aStopReturnsWhileTheEvaluatorWantsTheCallersMonitor() throws InterruptedException {
    CountDownLatch answers = new CountDownLatch(1);
    CountDownLatch asking = new CountDownLatch(1);
    graph.spy =
        (call, vertex) -> {
          if (call == Call.EVALUATE && answers.getCount() == 0) {
            asking.countDown();
            synchronized (graph) {
              graph.spy = Call.Spy.NONE;
            }
          }
        };
    synchronized (graph) {
      RunningSearch<Integer> running =
          searcher.start(graph.first(), Limits.none(), step -> answers.countDown());
      asking.await();

      assertThat(running.stop().depth()).isEqualTo(1);
    }
    Judge.requireStillRight(Subject.onNodes(searcher), graph);
  }

  private CompletableFuture<Result<Integer>> searchAfter(RunningSearch<Integer> running) {
    return running
        .result()
        .handle((result, thrown) -> searcher.search(graph.first(), Limits.depth(2)));
  }

  private RunningSearch<Integer> startWithWaitingListener() {
    lock.lock();
    RunningSearch<Integer> running = searcher.start(graph.first(), Limits.none(), this::takeLock);
    awaitRival();
    return running;
  }

  private void takeLock(Result<Integer> result) {
    lock.lock();
    lock.unlock();
  }

  private void awaitRival() {
    while (!lock.hasQueuedThreads()) {
      LockSupport.parkNanos(1_000_000);
    }
  }
}
