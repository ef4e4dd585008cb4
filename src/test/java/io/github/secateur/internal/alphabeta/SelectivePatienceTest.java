package io.github.secateur.internal.alphabeta;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.Limits;
import io.github.secateur.Player;
import io.github.secateur.Result;
import io.github.secateur.Selective;
import io.github.secateur.StopReason;
import io.github.secateur.internal.game.Sketch;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How long a selective search goes on past its soft time. */
final class SelectivePatienceTest {
  private static final int NEVER = 99;

  private final List<Result<Integer>> heard = new ArrayList<>();

  @Test
  void aSearchThatKeepsItsMindBeginsNoDepthAfterTheSoftTime() {
    Result<Integer> result = search(NEVER, 5, 100);

    assertThat(result.depth()).isEqualTo(5);
    assertThat(result.stopReason()).isEqualTo(StopReason.TIME);
    assertThat(result.nodes()).isEqualTo(heard.get(4).nodes());
  }

  @Test
  void aChangeOfMindInTheFirstFourDepthsEarnsNoTime() {
    assertThat(search(4, 4, 100).depth()).isEqualTo(4);
  }

  @ParameterizedTest
  @CsvSource({"5, 199, 6", "5, 200, 5", "6, 149, 7", "6, 150, 6", "7, 124, 8", "7, 125, 7"})
  void aLaterOneDoublesTheSoftTimeAndEachDepthAfterItHalvesTheExtra(
      int slowDepth, long nanos, int lastDepth) {
    Result<Integer> result = search(5, slowDepth, nanos);

    assertThat(result.depth()).isEqualTo(lastDepth);
    assertThat(result.nodes()).isEqualTo(heard.get(lastDepth - 1).nodes());
  }

  /** The soft time is 100 ns, and the clock stands still but for one slow depth. */
  private Result<Integer> search(int changesMindAt, int slowDepth, long nanos) {
    // Only moves are extended, so each depth sees two plies further down a lane.
    Sketch root =
        Sketch.of(
            Player.MAX,
            Sketch.lane(30, ply -> 0),
            Sketch.lane(30, ply -> ply < 2 * changesMindAt ? -1 : 1));
    AtomicLong now = new AtomicLong();
    return Selective.<Sketch, Integer>forNodes(Sketch::evaluate)
        .tableBytes(1 << 16)
        .clock(now::get)
        .build()
        .search(
            root,
            Limits.depth(10).andSoftTime(Duration.ofNanos(100)),
            step -> {
              heard.add(step);
              now.addAndGet(step.depth() == slowDepth ? nanos : 0);
            });
  }
}
