package io.github.secateur.internal.alphabeta;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.Player;
import io.github.secateur.Range;
import io.github.secateur.internal.game.Scores;
import io.github.secateur.internal.game.Sketch;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a selective search leaves out, once its lessons allow it to. */
final class SelectiveCutsTest {
  private static final long ALPHA = Scores.of(5);
  private static final long BETA = ALPHA + 1;

  private final Sketch root = Sketch.of(Player.MAX, Sketch.worth(0), Sketch.worth(0));
  private final Lessons lessons = new Lessons();
  private final AbstractKernel kernel = new Kernel(root.game(), Setups.of(Mode.SELECTIVE), 0);
  private final Selectivity selectivity = new Selectivity(kernel, lessons);

  SelectiveCutsTest() {
    for (int move = 0; move < 32; move++) {
      lessons.recordTie(false); // Nothing is cut while all moves look alike.
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {1, 5, 9})
  void anEvaluationThatIsNeverOverturnedIsTrustedButForOneTrialInSixteen(double evaluation) {
    root.value = evaluation;
    learnNever(lessons.overturned, Lessons.positionCase(Scores.of(evaluation), 1, BETA));

    assertThat(
            IntStream.rangeClosed(1, 32)
                .filter(cut -> selectivity.foresee(kernel.root, 1, ALPHA, BETA) == null))
        .containsExactly(16, 32);
  }

  @Test
  void aPositionThatHoldsEvenAfterAPassIsCutUnlessTheLastTurnWasPassedToo() {
    root.value = 9;
    root.afterSkipping = Optional.of(Sketch.worth(9));
    Frame node = kernel.childOf(kernel.root);
    assertThat(selectivity.foresee(node, 2, ALPHA, BETA)).isNotNull();

    kernel.root.isSkipping = true;
    assertThat(selectivity.foresee(node, 2, ALPHA, BETA)).isNull();
  }

  @ParameterizedTest
  @CsvSource({"1, true", "5, true", "6, false"})
  void aLateMoveThatNeverWinsIsSkippedOnlyWithinFivePliesOfTheHorizon(int depth, boolean skipped) {
    Frame node = kernel.root;
    int late = kernel.orderedMoves(node, depth)[1];
    learnNever(
        lessons.lateMoveWins,
        Lessons.moveCase(node.evaluation, depth, ALPHA, 1, node.order.lastRank()));

    assertThat(selectivity.reduction(node, late, 1, depth, ALPHA, BETA, 0) == Selectivity.SKIP)
        .isEqualTo(skipped);
  }

  @ParameterizedTest
  @CsvSource({"MAX, -3", "MIN, -10"})
  void repliesThatAreNotForcedAreWorthTheMoversEndOfTheRange(Player mover, double worth) {
    root.range = new Range(-3, 10);
    kernel.root.setPlayer(mover);

    assertThat(selectivity.unforcedReplies(kernel.root).score).isEqualTo(Scores.of(worth));
  }

  private static void learnNever(Odds odds, int which) {
    for (int sample = 0; sample < 2000; sample++) {
      odds.record(which, false);
    }
  }
}
