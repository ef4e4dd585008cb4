package io.github.secateur.internal.game;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.GameTree;
import io.github.secateur.Limits;
import io.github.secateur.Line;
import io.github.secateur.Result;
import io.github.secateur.Score;
import io.github.secateur.Searcher;
import io.github.secateur.StopReason;
import io.github.secateur.internal.run.Answer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which depths are asked of an exact search, and when its answer solves the root. */
final class DeepeningTest {
  private static final GameTree ROOT = GameTree.of(1, 2);

  private final List<Integer> depths = new ArrayList<>();

  @Test
  void aPlainSearchGoesStraightToItsDepth() {
    engine(false).search(ROOT, Limits.depth(5));

    assertThat(depths).containsExactly(5);
  }

  @ParameterizedTest
  @CsvSource({"0, [0]", "5, '[1, 3, 5]'", "6, '[2, 4, 6]'"})
  void depthsThatPrepareGoTwoPliesAtATime(int depth, String asked) {
    engine(true).search(ROOT, Limits.depth(depth));

    assertThat(depths).hasToString(asked);
  }

  @Test
  void aListenerHearsOfEveryDepth() {
    engine(true).search(ROOT, Limits.depth(3), result -> {});

    assertThat(depths).containsExactly(1, 2, 3);
  }

  @Test
  void noDepthIsBegunAfterAnInterrupt() {
    Result<String> result =
        engine(false).search(ROOT, Limits.depth(3), step -> Thread.currentThread().interrupt());

    assertThat(Thread.interrupted()).isTrue();
    assertThat(result.stopReason()).isEqualTo(StopReason.INTERRUPTED);
    assertThat(depths).containsExactly(1);
  }

  @Test
  void aRationedSearchEndsAtTheLongestLine() {
    Result<String> result = engine(false).search(ROOT, Limits.nodes(9));

    assertThat(depths).hasSize(Limits.MAX_PLIES);
    assertThat(result.stopReason()).isEqualTo(StopReason.DEPTH);
  }

  @Test
  void aDepthJustPastTheLongestLineIsAskedAsItIs() {
    engine(false).search(ROOT, Limits.depth(Limits.MAX_PLIES + 1));

    assertThat(depths).containsExactly(Limits.MAX_PLIES + 1);
  }

  @Test
  void aWinInsideTheHorizonSolvesTheRoot() {
    assertThat(answer(Deepening.ONE_DEPTH, Score.win(3), Score.loss(5)).solved()).isTrue();
  }

  @Test
  void aWinPastTheHorizonOrBesideAnEvaluationDoesNot() {
    assertThat(answer(Deepening.ONE_DEPTH, Score.win(6)).solved()).isFalse();
    assertThat(answer(Deepening.ONE_DEPTH, Score.win(3), Score.of(1)).solved()).isFalse();
  }

  private static Answer<String> answer(int holdsFrom, Score... scores) {
    List<Line<String>> ranking =
        Stream.of(scores).map(score -> new Line<>(score, List.of("B"))).toList();
    return Deepening.answer(
        new Deepening.Found<>(scores[0], ranking, holdsFrom),
        5,
        new Game<String>(GameKind.NODE.cursor(ROOT)));
  }

  private Searcher<GameTree, String> engine(boolean prepares) {
    Deepening.DepthSearch<String> search =
        new Deepening.DepthSearch<>() {
          @Override
          public Deepening.Found<String> toDepth(int depth) {
            depths.add(depth);
            assertThat(depths).hasSizeLessThanOrEqualTo(Limits.MAX_PLIES);
            return new Deepening.Found<>(Score.of(0), List.of(), Deepening.ONE_DEPTH);
          }

          @Override
          public boolean gainsFromShallowerDepths(int depth) {
            return prepares;
          }
        };
    GameAlgorithm<String> algorithm =
        (game, budget, report) -> Deepening.run(search, game, budget, report);
    return new Door<GameTree>(GameKind.NODE, tree -> 0).to(algorithm, () -> 0);
  }
}
