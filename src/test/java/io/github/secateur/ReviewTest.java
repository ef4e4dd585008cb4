package io.github.secateur;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.secateur.OpponentTest.Countdown;
import io.github.secateur.games.ConnectFour;
import io.github.secateur.games.Othello;
import java.util.List;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReviewTest {
  private static Searcher<ConnectFour, Integer> exact() {
    return AlphaBeta.forPositions(ConnectFour::evaluate).build();
  }

  private static Review<String> ofTree(String tree, String move) {
    var searcher = AlphaBeta.<GameTree, String>forNodes().build();
    return Review.of(searcher, GameTree.parse(tree), move, Limits.none());
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "445", "4455", "17171", "171717"})
  void everyMoveGetsTheScoreThatARankingOfTheSameDepthGivesIt(String position) {
    ConnectFour board = ConnectFour.of(position);
    for (int depth = 1; depth <= 5; depth++) {
      List<Line<Integer>> all = exact().search(board, Limits.depth(depth).rankingAll()).ranking();
      for (Line<Integer> line : all) {
        Review<Integer> review = Review.of(exact(), board, line.move(), Limits.depth(depth));
        assertThat(review.best().move()).isEqualTo(all.get(0).move());
        assertThat(review.best().score()).isEqualTo(all.get(0).score());
        assertThat(review.played().move()).isEqualTo(line.move());
        assertThat(review.played().score()).isEqualTo(line.score());
      }
    }
    assertThat(board.key()).isEqualTo(ConnectFour.of(position).key());
  }

  @Test
  void underALimitOnNodesTheBestMoveIsTheHintAndBothScoresShareADepth() {
    var builder = AlphaBeta.forPositions(Othello::evaluate);
    Othello board = new Othello();
    for (int ply = 0; ply < 30; ply++) {
      Limits limits = Limits.nodes(100 + 20 * ply);
      int move = MoveList.of(board).get(0);
      Review<Integer> review = Review.of(builder.build(), board, move, limits);
      assertThat(builder.build().search(board, limits).move()).contains(review.best().move());
      var all = builder.build().search(board, Limits.depth(review.depth()).rankingAll()).ranking();
      assertThat(all)
          .map(line -> line.move() + " " + line.score())
          .contains(review.best().move() + " " + review.best().score())
          .contains(move + " " + review.played().score());
      board.play(move);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          [5, m=2]                  | 3        | 0
          min[-1, m=0]              | 1        | 0.5
          [win, m=loss]             | Infinity | 1
          [win, m: [win]]           | 0        | 0
          [[[loss]], m=loss]        | 0        | 0
          [m=7, 1]                  | 0        | 0
          """)
  void whatWasLostIsCountedForTheMover(String tree, double lost, double chanceLost) {
    assertThat(ofTree(tree, "m").lost()).isEqualTo(lost);
    assertThat(ofTree(tree, "m").winChanceLost()).hasValue(chanceLost);
  }

  @Test
  void aChanceOfWinningIsNeverMadeUp() {
    assertThat(Review.of(exact(), new ConnectFour(), 1, Limits.depth(4)).winChanceLost()).isEmpty();
    assertThat(ofTree("[chance[9, -1], m: chance[3, -1]]", "m"))
        .returns(3.0, Review::lost)
        .returns(OptionalDouble.empty(), Review::winChanceLost);
  }

  @Test
  void aCalibratedEvaluatorGivesAChance() {
    Evaluator<GameTree> percent =
        new Evaluator<>() {
          @Override
          public double evaluate(GameTree node) {
            return node.value();
          }

          @Override
          public OptionalDouble winChance(double value) {
            return OptionalDouble.of(value / 100);
          }
        };
    GameTree tree = GameTree.parse("min[b=25: [1, 2], m=75: [1, 2]]");
    var searcher = AlphaBeta.<GameTree, String>forNodes(percent).build();
    assertThat(Review.of(searcher, tree, "m", Limits.depth(1)).winChanceLost()).hasValue(0.5);
  }

  @Test
  void playoutsGiveAChance() {
    var searcher = MonteCarlo.<ConnectFour>forPositions().build();
    for (Limits limits : List.of(Limits.depth(1), Limits.playouts(500))) {
      Review<Integer> review = Review.of(searcher, ConnectFour.of("17171"), 4, limits);
      assertThat(review.best().move()).isEqualTo(1);
      assertThat(review.played().score()).isEqualTo(Score.win(2));
      assertThat(review.winChanceLost().orElseThrow()).isStrictlyBetween(0.0, 1.0);
    }
  }

  @Test
  void aMoveNeedsNoEquals() {
    Countdown board = new Countdown();
    board.left = 6;
    var searcher = AlphaBeta.<Countdown, Countdown.Take>forBoards().build();
    assertThat(board.moves())
        .map(take -> Review.of(searcher, board, take, Limits.none()).winChanceLost().orElseThrow())
        .containsExactly(1.0, 0.0, 1.0);
  }

  @Test
  void anIllegalMoveOrNoRoomToSearchIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Review.of(exact(), new ConnectFour(), 8, Limits.depth(2)))
        .withMessageContaining("8 is not a player's legal move");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Review.of(exact(), new ConnectFour(), 1, Limits.nodes(0)))
        .withMessageContaining("room to search");
  }
}
