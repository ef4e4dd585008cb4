package io.github.secateur.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.secateur.Evaluator;
import io.github.secateur.GameCursor;
import io.github.secateur.GameTree;
import io.github.secateur.MoveList;
import io.github.secateur.Player;
import io.github.secateur.games.Gomoku;
import io.github.secateur.games.chess.Chess;
import io.github.secateur.games.chess.ChessEvaluator;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class SignCheckTest {
  @ParameterizedTest
  @CsvSource({"MAX, 40, true", "MIN, 40, true", "MAX, 5, false"})
  void aWrongSignIsReportedOnceThereAreEnoughPositionsToBeSure(
      Player mover, int positions, boolean reported) {
    Throwable thrown = catchThrowable(() -> check(mover, positions, truth -> -truth));

    if (reported) {
      assertThat(thrown)
          .hasMessageContainingAll("when " + mover + " is to move", "where MAX gets ");
    } else {
      assertThat(thrown).isNull();
    }
  }

  @Test
  void aRightEvaluatorPassesAndAUselessOneIsReportedAsUntested() {
    assertThat(check(Player.MAX, 40, truth -> truth)).isEmpty();
    assertThat(check(Player.MAX, 40, truth -> truth * 17 % 5)).hasSize(1);
    assertThat(check(Player.MAX, 40, truth -> 0.0))
        .singleElement()
        .asString()
        .contains("sign when MAX is to move");
  }

  @Test
  void aNegatedEvaluatorIsReportedWhereSearchesAreShallowOrRandomGamesUndecided() {
    ChessEvaluator chess = new ChessEvaluator();
    assertThatThrownBy(
            () -> check(GameCursor.of(Chess.start()), game -> -chess.evaluate((Chess) game)))
        .hasMessageContaining("wrong sign");
    assertThatThrownBy(
            () -> check(GameCursor.of(new Gomoku()), game -> -((Gomoku) game).evaluate()))
        .hasMessageContaining("wrong sign");
  }

  @Test
  void aPlayerWhoSeesAWinTakesIt() {
    Heap game =
        new Heap() {
          @Override
          public void moves(MoveList moves) {
            moves.add(0);
            moves.add(stones);
          }
        };
    assertThat(evaluated(game)).map(heap -> heap.played).containsOnly(0);
  }

  private static List<Heap> evaluated(Heap game) {
    List<Heap> evaluated = new ArrayList<>();
    Evaluator<Object> spy =
        heap -> {
          evaluated.add(((Heap) heap).copy());
          return 0;
        };
    new SignCheck(new Exam(GameCursor.of(game), spy, 0)).run(600);
    return evaluated;
  }

  /** A game in which chance picks one of these positions, whose values are 0, 1, 2 and so on. */
  private static List<String> check(Player mover, int positions, UnaryOperator<Double> evaluation) {
    List<GameTree> ends =
        IntStream.range(0, positions)
            .mapToObj(i -> GameTree.of((double) i).withPlayer(mover).withValue(i))
            .toList();
    GameTree root = GameTree.of(ends).withWeights(ends.stream().mapToDouble(end -> 1).toArray());
    return check(GameCursor.of(root), node -> evaluation.apply(((GameTree) node).value()));
  }

  private static List<String> check(GameCursor<?, ?> root, Evaluator<Object> evaluator) {
    Exam exam = new Exam(root, evaluator, 0);
    new SignCheck(exam).run(20_000);
    return exam.untested();
  }
}
