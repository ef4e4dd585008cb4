package io.github.secateur.internal.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.secateur.GameException;
import io.github.secateur.Limits;
import io.github.secateur.Player;
import io.github.secateur.Result;
import io.github.secateur.Score;
import io.github.secateur.StopReason;
import io.github.secateur.internal.run.Answer;
import io.github.secateur.internal.run.Stopped;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a search makes of a stop that comes after an answer. */
final class StoppedRunTest {
  private final Sketch root = Sketch.of(Player.MAX, Sketch.worth(1)).with(it -> it.key = 7);

  @Test
  void aStopIsTheReasonOnlyIfItCameBeforeTheLastDepthWasAnswered() {
    assertThat(stopAfter(2, () -> {}).stopReason()).isEqualTo(StopReason.STOPPED);
    assertThat(stopAfter(3, () -> {}).stopReason()).isEqualTo(StopReason.DEPTH);
  }

  @Test
  void aRootThatHasChangedSinceTheLastAnswerIsStillReported() {
    assertThatThrownBy(() -> stopAfter(2, () -> root.key++)).isInstanceOf(GameException.class);
  }

  private Result<Integer> stopAfter(int depth, Runnable meanwhile) {
    GameAlgorithm<Integer> algorithm =
        (game, budget, report) -> {
          report.accept(new Answer<>(Score.of(0), List.of(), depth, false, false));
          meanwhile.run();
          budget.stop(StopReason.STOPPED);
          throw new Stopped();
        };
    return new Door<Sketch>(GameKind.NODE, Sketch::evaluate)
        .to(algorithm, () -> 0)
        .search(root, Limits.depth(3));
  }
}
