package io.github.secateur.internal.alphabeta;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.internal.game.Scores;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Which moves and positions a selective search takes to be alike when it learns their odds. */
final class LessonCasesTest {
  private static final long ONE = Scores.of(1);

  @Test
  void theFirstThreeDepthsAreLearnedApartThenTheNextTwoTogetherThenAllTheRest() {
    assertThat(alike(depth -> Lessons.moveCase(0, depth, ONE, 1, 0), 1, 2, 3, 4, 5, 6, 7, 99))
        .hasToString("[[1], [2], [3], [4, 5], [6, 7, 99]]");
  }

  @Test
  void movesThatAreFrownedOnUnprovenSuccessfulOrPromisingAreLearnedApart() {
    int neutral = ReplyHistory.NO_OPINION;
    int promising = MoveOrder.LEARNED_LIMIT;

    assertThat(
            alike(
                rank -> Lessons.moveCase(0, 1, ONE, 1, rank),
                -9,
                -1,
                0,
                neutral,
                neutral + 1,
                promising - 1,
                promising,
                promising + 9))
        .containsExactly(
            List.of(-9, -1),
            List.of(0, neutral),
            List.of(neutral + 1, promising - 1),
            List.of(promising, promising + 9));
  }

  @Test
  void scoresThatDifferOnlyByANullWindowCountAsEqual() {
    assertThat(Lessons.positionCase(ONE + 1, 1, ONE)).isEqualTo(Lessons.positionCase(ONE, 1, ONE));
  }

  private static List<List<Integer>> alike(Function<Integer, Integer> caseOf, Integer... inputs) {
    Map<Integer, List<Integer>> byCase = new LinkedHashMap<>();
    for (Integer input : inputs) {
      byCase.computeIfAbsent(caseOf.apply(input), unmet -> new ArrayList<>()).add(input);
    }
    return List.copyOf(byCase.values());
  }
}
