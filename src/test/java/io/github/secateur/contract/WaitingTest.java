package io.github.secateur.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.secateur.AlphaBeta;
import io.github.secateur.Limits;
import io.github.secateur.Result;
import io.github.secateur.RunningSearch;
import io.github.secateur.Searcher;
import io.github.secateur.StopReason;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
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
    assertThat(running.stop().stopReason()).isEqualTo(StopReason.STOPPED);
    lock.unlock();
    assertThat(running.result().join().stopReason()).isEqualTo(StopReason.STOPPED);
  }

  @Test
  void theNextSearchBeginsWhileTheLastListenerStillWaits() {
    RunningSearch<Integer> running = startWithWaitingListener();

    assertThat(running.result().cancel(true)).isTrue();

    Judge.requireStillRight(Subject.onNodes(searcher), graph);
    lock.unlock();
  }

  @Test
  void aListenerHearsEveryAnswerInOrderThoughTheSearchIsLongOver() {
    List<Integer> depths = new ArrayList<>();
    lock.lock();
    RunningSearch<Integer> running =
        searcher.start(
            graph.first(),
            Limits.depth(3),
            step -> {
              takeLock(step);
              depths.add(step.depth());
            });
    awaitRival();
    while (catchThrowable(searcher::forget) != null) {
      LockSupport.parkNanos(1_000_000);
    }
    lock.unlock();

    assertThat(running.result().join().depth()).isEqualTo(3);
    assertThat(depths).containsExactly(1, 2, 3);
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
  void aStopReturnsWhileTheEvaluatorWaitsButTheNextSearchWaitsForIt() {
    AtomicBoolean hasAnswer = new AtomicBoolean();
    graph.spy =
        (call, vertex) -> {
          if (call == Call.EVALUATE && hasAnswer.getAndSet(false)) {
            takeLock(null);
          }
        };
    lock.lock();
    Limits noteAnswers = Limits.none().until(step -> hasAnswer.getAndSet(step.depth() == 1));
    RunningSearch<Integer> running = searcher.start(graph.first(), noteAnswers);
    awaitRival();

    assertThat(running.stop())
        .extracting(Result::depth, Result::stopReason)
        .containsExactly(1, StopReason.STOPPED);
    CompletableFuture<Result<Integer>> next =
        CompletableFuture.supplyAsync(() -> searcher.search(graph.first(), Limits.depth(2)));
    assertThatThrownBy(() -> next.get(50, TimeUnit.MILLISECONDS))
        .isInstanceOf(TimeoutException.class);
    lock.unlock();
    assertThat(next.join().depth()).isEqualTo(2);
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
