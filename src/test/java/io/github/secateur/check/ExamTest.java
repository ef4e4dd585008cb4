package io.github.secateur.check;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.GameCursor;
import io.github.secateur.GameTree;
import io.github.secateur.Range;
import io.github.secateur.Score;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class ExamTest {
  @ParameterizedTest
  @CsvSource({"2, 10, 6", "-Infinity, Infinity, 0", "3, Infinity, 3"})
  void anUnfinishedPositionCountsAsTheMiddleOfTheRange(double min, double max, double middle) {
    Heap game =
        new Heap() {
          @Override
          public Range range() {
            return new Range(min, max);
          }
        };
    Exam exam = new Exam(GameCursor.of(game), null, 0);

    assertThat(exam.search(exam.start, 1, 100).score()).isEqualTo(Score.of(middle));
  }

  @Test
  void withNoEvaluatorAPositionEvaluatesToTheMiddleOfTheRange() {
    var game = GameCursor.of(GameTree.of(3, 4).withRange(new Range(2, 10)));
    assertThat(new Exam(game, null, 0).evaluate(game)).isEqualTo(6);
  }
}
