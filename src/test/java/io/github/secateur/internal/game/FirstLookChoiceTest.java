package io.github.secateur.internal.game;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.Limits;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Range;
import io.github.secateur.internal.run.Budget;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** The move that is played if a search is cut short before its first answer. */
final class FirstLookChoiceTest {
  @Test
  void theBestEvaluationBeatsTheGreatestPromise() {
    assertThat(choice(Sketch.worth(5), Sketch.worth(1).with(it -> it.promise = 9))).isZero();
  }

  @Test
  void ofEqualMovesTheFirstIsKept() {
    assertThat(choice(Sketch.worth(5), Sketch.worth(5), Sketch.worth(1))).isZero();
    assertThat(choice(Sketch.worth(1), Sketch.worth(5), Sketch.worth(5))).isEqualTo(1);
  }

  @Test
  void aWinAtOnceIsTakenBeforeAnythingIsEvaluated() {
    AtomicInteger evaluations = new AtomicInteger();
    Sketch other = Sketch.worth(5).with(it -> it.onEvaluation = evaluations::incrementAndGet);

    assertThat(choice(Sketch.ending(Outcome.winFor(Player.MAX)), other)).isZero();
    assertThat(evaluations).hasValue(0);
  }

  @Test
  void aGambleIsWorthTheWeightedAverageOfItsOutcomes() {
    assertIsWorth(chance(Sketch.worth(8).with(it -> it.weight = 3), Sketch.worth(4)), 7);
  }

  @Test
  void chanceIsFollowedForTwoPliesAndAThirdCountsAsNearZeroAsTheRangeAllows() {
    assertIsWorth(chance(chance(Sketch.worth(8))), 8);
    Sketch third = chance(Sketch.worth(8)).with(it -> it.range = new Range(2, 10));
    assertIsWorth(chance(chance(third)), 2);
  }

  private static void assertIsWorth(Sketch gamble, double value) {
    assertThat(choice(Sketch.worth(value - 0.1), gamble)).isEqualTo(1);
    assertThat(choice(Sketch.worth(value + 0.1), gamble)).isZero();
  }

  private static Sketch chance(Sketch... outcomes) {
    return Sketch.of(Player.CHANCE, outcomes).with(it -> it.range = new Range(-10, 10));
  }

  private static int choice(Sketch... moves) {
    FirstLook<?> look = new FirstLook<>(Sketch.of(Player.MAX, moves).game());
    look.look(new Budget(Limits.none(), Budget.Audience.CALLER, () -> 0));
    return look.best();
  }
}
