package io.github.secateur.internal.opponent;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.AlphaBeta;
import io.github.secateur.GameTree;
import io.github.secateur.Limits;
import io.github.secateur.Result;
import io.github.secateur.Searcher;
import io.github.secateur.StopReason;
import io.github.secateur.games.TicTacToe;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class SlipsTest {
  private static final List<String> TWO = List.of("a", "b");

  @Test
  void aSlipThatWouldGoTooFarStopsAtTheLastMoveThatKeepsTheResult() {
    Searcher<GameTree, String> searcher = AlphaBeta.<GameTree, String>forNodes().build();
    for (String text : List.of("[3, 2, loss]", "[3, 2, -1]")) {
      GameTree tree = GameTree.parse(text);
      assertThat(place(tree, searcher.search(tree, Limits.none().rankingAll()), Limits.none()))
          .as(text)
          .isEqualTo(1);
    }
  }

  @Test
  void anEstimateThatIsSolvedHasProvedOnlyItsFirstMove() {
    Result<String> result = Results.ranking(TWO, 3, StopReason.SOLVED, true);
    assertThat(place(GameTree.parse("[a=3, b=-2]"), result, Limits.none())).isZero();
    assertThat(place(GameTree.parse("[a=3, b=2]"), result, Limits.none())).isEqualTo(1);
  }

  @Test
  void aMoveThatLooksBadButMayStillDrawIsNoProvedLoss() {
    Result<String> result = Results.ranking(TWO, -1, StopReason.DEPTH, true);
    assertThat(place(GameTree.parse("[a=5, b=0]"), result, Limits.none())).isEqualTo(1);
    assertThat(place(GameTree.parse("[a=5, b=-1]"), result, Limits.none())).isZero();
  }

  @ParameterizedTest
  @CsvSource({"true, 1", "false, 0"})
  void aCheckThatIsCutShortWillDoOnlyForAnEstimate(boolean estimate, int place) {
    Result<Integer> result = Results.ranking(List.of(5, 1), 3, StopReason.DEPTH, estimate);
    assertThat(place(TicTacToe.START, result, Limits.depth(8).andNodes(50))).isEqualTo(place);
  }

  private static <M> int place(Object root, Result<M> result, Limits limits) {
    return new Slips<>(Root.<M>of(root), result, limits).placeUpTo(result.ranking().size() - 1);
  }
}
