package io.github.secateur.check;

import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.secateur.GameCursor;
import io.github.secateur.GameTree;
import io.github.secateur.Limits;
import io.github.secateur.MoveList;
import io.github.secateur.Snapshot;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

final class RuleCheckTest {
  @Test
  void aNodeThatRollsItsOwnDiceIsReported() {
    Heap game =
        new Heap() {
          final AtomicInteger rolls = new AtomicInteger();

          @Override
          public void play(int take) {
            super.play(take + rolls.incrementAndGet() % 2);
          }
        };

    assertThatThrownBy(() -> new GameCheck().verify(Snapshot.of(game)))
        .hasMessageContaining("Move 1 led to two different positions");
  }

  @Test
  void aNodesEvaluatorIsChecked() {
    assertThatThrownBy(
            () -> new GameCheck().effort(1).verify(GameTree.of(1, 2), node -> Double.NaN))
        .hasMessageContaining("The evaluator returned NaN");
  }

  @Test
  void aForcedReplyMustBeLegal() {
    Heap game =
        new Heap() {
          @Override
          public boolean mayStandPat(int pliesPastHorizon) {
            return stones != 59;
          }

          @Override
          public void forcedReplies(MoveList moves, int pliesPastHorizon) {
            moves.add(4);
          }
        };

    assertThatThrownBy(() -> new GameCheck().verify(game))
        .hasMessageContaining("The forced reply 4 is not a legal move\nWhere: after the moves 1\n");
  }

  @Test
  void noisyMovesMayRunOutByTheirDistanceFromTheHorizonAlone() {
    Heap game =
        new Heap() {
          @Override
          public void moves(MoveList moves) {
            moves.add(0);
          }

          @Override
          public boolean mayStandPat(int pliesPastHorizon) {
            return pliesPastHorizon > 4;
          }
        };

    assertThatNoException().isThrownBy(() -> new GameCheck().effort(10).verify(game));
  }

  @Test
  void noisyMovesMayGoOnForAsLongAsASearchCan() {
    assertThatNoException().isThrownBy(() -> inspectNoiseOf(Limits.MAX_PLIES));
    assertThatThrownBy(() -> inspectNoiseOf(Limits.MAX_PLIES + 1))
        .hasMessageContaining("still going");
  }

  private static void inspectNoiseOf(int plies) {
    Heap game =
        new Heap() {
          @Override
          public boolean mayStandPat(int pliesPastHorizon) {
            return pliesPastHorizon >= plies;
          }
        };
    game.stones = 10_000;
    Exam exam = new Exam(GameCursor.of(game), null, 0);
    new RuleCheck(exam).inspect(exam.start);
  }
}
