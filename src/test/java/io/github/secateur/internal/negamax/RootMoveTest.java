package io.github.secateur.internal.negamax;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.internal.game.Scores;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class RootMoveTest {
  @ParameterizedTest
  @CsvSource({"10, false, true", "15, true, true", "20, true, false"})
  void aScoreAtTheEdgeOfItsWindowIsOnlyABoundAndHasNoLine(
      long score, boolean isLower, boolean isUpper) {
    RootMove move = new RootMove(0);
    move.reset();
    Value found = new Value().is(score, 0);
    found.extendLine(7, new Value());

    move.learn(found, 10, 20);

    assertThat(move.lower).isEqualTo(isLower ? score : -Scores.OPEN);
    assertThat(move.upper).isEqualTo(isUpper ? score : Scores.OPEN);
    assertThat(move.line).hasSize(isLower && isUpper ? 1 : 0);
  }
}
