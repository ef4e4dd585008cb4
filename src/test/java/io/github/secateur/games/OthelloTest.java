package io.github.secateur.games;

import static io.github.secateur.games.RandomPlay.assertSameAnswer;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.secateur.AlphaBeta;
import io.github.secateur.Limits;
import io.github.secateur.Minimax;
import io.github.secateur.MoveList;
import io.github.secateur.Outcome;
import io.github.secateur.Score;
import io.github.secateur.Searcher;
import io.github.secateur.check.GameCheck;
import io.github.secateur.check.Perft;
import org.junit.jupiter.api.Test;

class OthelloTest {
  private static Othello topRow(String row, String side) {
    return Othello.of(row + "-".repeat(56) + " " + side);
  }

  private static Othello withEmpties(int empties, long seed) {
    return RandomPlay.until(
        new Othello(),
        seed,
        board -> board.toString().chars().filter(c -> c == '-').count() <= empties);
  }

  @Test
  void blackHasFourFirstMovesInBoardOrder() {
    assertThat(MoveList.of(new Othello()).toList())
        .map(Othello::moveName)
        .containsExactly("D3", "C4", "F5", "E6");
  }

  @Test
  void thereAre55092WaysToPlaySevenMoves() {
    assertThat(Perft.count(new Othello(), 7)).isEqualTo(55_092);
  }

  @Test
  void aMoveTurnsOverTheLongestRun() {
    Othello board = topRow("XOOOOOO-", "X");
    board.play(7);
    assertThat(board.toString()).startsWith("XXXXXXXX-");
  }

  @Test
  void aRunDoesNotWrapRoundTheEdge() {
    assertThat(topRow("------XO", "X").outcome().isOver()).isFalse();
    assertThat(MoveList.of(topRow("------XO", "X")).toList()).containsExactly(Othello.PASS);
  }

  @Test
  void aPlayerWithNoMovePassesAndEmptySquaresGoToTheWinner() {
    var result = AlphaBeta.search(topRow("XO------", "O"));
    assertThat(result.line()).map(Othello::moveName).containsExactly("pass", "C1");
    assertThat(result.score()).isEqualTo(Score.of(64));
  }

  @Test
  void equalDiscsAreADrawWhateverIsEmpty() {
    assertThat(topRow("X------O", "X").outcome()).isEqualTo(Outcome.draw());
  }

  @Test
  void aPositionIsReadBackFromItsTextHoweverItIsSpelled() {
    Othello board = withEmpties(30, 1);
    String loose = board.toString().replace('X', '*').replace('O', 'o').replaceAll(".{8}", "$0 ");
    assertThat(Othello.of(loose + "; A1:+2;").key()).isEqualTo(board.key());
  }

  @Test
  void aBadLineIsRefusedWithItsCause() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> topRow("-Q------", "X"))
        .withMessageContaining("B1 is 'Q'");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> topRow("--------", ""))
        .withMessageContaining("not 64");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> topRow("--------", "Z"))
        .withMessageContaining("side to move");
  }

  @Test
  void aStableDiscIsNeverTurnedOver() {
    long everStable = 0;
    for (int seed = 0; seed < 200; seed++) {
      long[] stable = {0};
      RandomPlay.until(
          new Othello(),
          seed,
          board -> {
            long black = discs(board, 'X');
            assertThat(stable[0] & ~black).as("%s", board).isZero();
            stable[0] |= Discs.stable(black, ~discs(board, '-'));
            return false;
          });
      everStable |= stable[0];
    }
    assertThat(Long.bitCount(everStable)).isGreaterThan(50);
  }

  private static long discs(Othello board, char mark) {
    String squares = board.toString();
    long discs = 0;
    for (int square = 0; square < 64; square++) {
      discs |= squares.charAt(square) == mark ? 1L << square : 0;
    }
    return discs;
  }

  @Test
  void alphaBetaAgreesWithMinimaxInEndgamesAndAtADepth() {
    Searcher<Othello, Integer> kept = AlphaBeta.forPositions(Othello::evaluate).build();
    for (int seed = 0; seed < 30; seed++) {
      Othello end = withEmpties(1 + seed % 9, seed);
      assertSameAnswer(end, kept.search(end), Minimax.search(end));
      Othello board = seed % 2 == 0 ? end : withEmpties(2 * seed, seed);
      int depth = seed % 2 == 0 ? 1 + seed / 3 : 3;
      assertSameAnswer(
          board,
          kept.search(board, Limits.depth(depth)),
          Minimax.search(board, depth, Othello::evaluate));
    }
  }

  @Test
  void theLastSquaresSettleAnyQuestionOfPointsTruly() {
    for (int seed = 0; seed < 300; seed++) {
      Othello board = withEmpties(1 + seed % LastDiscs.MOST_EMPTIES, seed);
      if (!board.outcome().isOver()) {
        Score truth = Minimax.search(board).score();
        double value = truth.value();
        for (double asked : new double[] {-64, value - 1.5, value, Math.nextUp(value), 0, 64}) {
          assertThat(Question.settlesPoints(board, truth, asked)).as("%s", board).isTrue();
        }
      }
    }
  }

  @Test
  void stableDiscsSettleAQuestionLongBeforeTheEnd() {
    Othello board = topRow("OOOOOOX-", "X");
    assertThat(Question.settlesPoints(board, Minimax.search(board).score(), 53)).isTrue();
  }

  @Test
  void itPassesTheGameCheck() {
    new GameCheck().effort(4000).verify(new Othello(), Othello::evaluate);
  }
}
