package io.github.secateur.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.secateur.AlphaBeta;
import io.github.secateur.Limits;
import io.github.secateur.MoveList;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Result;
import io.github.secateur.Score;
import io.github.secateur.Searcher;
import io.github.secateur.check.GameCheck;
import io.github.secateur.check.Perft;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class ConnectFourTest {
  private final Searcher<ConnectFour, Integer> tuned =
      AlphaBeta.forPositions(ConnectFour::evaluate).build();
  // It ignores keys and hints, as Minimax does, and reaches the depths at which they apply.
  private final Searcher<ConnectFour, Integer> textbook =
      AlphaBeta.forPositions(ConnectFour::evaluate).textbook().build();

  @ParameterizedTest
  @CsvSource({
    "1212121, MAX",
    "1122334, MAX",
    "12233434464, MAX",
    "76655454424, MAX",
    "72121232, MIN"
  })
  void fourInAnyDirectionWins(String columns, Player winner) {
    assertThat(ConnectFour.of(columns).outcome()).isEqualTo(Outcome.winFor(winner));
  }

  @Test
  void aFullColumnIsNoMove() {
    assertThat(MoveList.of(ConnectFour.of("444 444")).toList()).containsExactly(3, 5, 2, 6, 1, 7);
    // Of the 7^7 sequences, only those that put all seven stones in one column are illegal.
    assertThat(Perft.count(new ConnectFour(), 7)).isEqualTo(823_543 - 7);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "4444444 | move 7 is in column 4, which is full",
        "448 | move 3 is '8', not a column from 1 to 7",
        "12121213 | move 8 comes after the end of the game"
      })
  void aBadMoveIsNamed(String columns, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ConnectFour.of(columns))
        .withMessage(message);
  }

  @ParameterizedTest
  @CsvSource({"4, 3", "43, 2", "37475, 37", "17172, 0"})
  void theEvaluatorCountsThreatsAndCentralStones(String columns, double value) {
    assertThat(ConnectFour.of(columns).evaluate()).isEqualTo(value);
  }

  @Test
  void mirrorImagesShareAKeyOnlyIfAsked() {
    ConnectFour left = ConnectFour.of("4312");
    ConnectFour right = ConnectFour.of("4576");

    assertThat(left.key()).isNotEqualTo(right.key());
    assertThat(left.foldingMirrors().key()).isEqualTo(right.foldingMirrors().key());
  }

  @Test
  void itPassesGameCheck() {
    new GameCheck().verify(new ConnectFour().foldingMirrors(), ConnectFour::evaluate);
  }

  @Test
  void hintsAndMirrorKeysChangeNoAnswerAtAnyDepth() {
    Random random = new Random(1);
    for (int game = 0; game < 600; game++) {
      ConnectFour board = quietGame(random, game % 40);
      requireSameRanking(board, Limits.depth(1 + random.nextInt(6)).ranking(1 + game % 3));
    }
  }

  @Test
  void theEndgameTheoryIsTrue() {
    Random random = new Random(2);
    for (int game = 0; game < 400; game++) {
      requireSameRanking(quietGame(random, 26 + game % 15), Limits.none().rankingAll());
    }
  }

  @Test
  void anyQuestionOfAShortWinIsSettledTruly() {
    Random random = new Random(3);
    for (int game = 0; game < 300; game++) {
      int empty = 2 + game % 17;
      ConnectFour board = quietGame(random, FourInARow.CELLS - empty);
      Score truth = textbook.search(board).score();
      for (int plies = 1; plies <= Math.min(empty, ForcedFours.MOST_PLIES); plies++) {
        boolean settled = Question.settlesWin(board, truth, plies);
        assertThat(settled).as("%s plies%n%s", plies, board).isTrue();
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"64", "4096", "1048576"})
  void threadsThatOvertakeEachOtherGiveTheSameAnswerWithAnyTable(long bytes) {
    ConnectFour board = ConnectFour.of("4453");
    Limits limits = Limits.depth(11).ranking(2);
    Searcher<ConnectFour, Integer> team =
        AlphaBeta.forPositions(ConnectFour::evaluate).threads(3).tableBytes(bytes).build();

    assertThat(scoredMoves(team.search(board, limits)))
        .isEqualTo(scoredMoves(tuned.search(board, limits)));
  }

  private void requireSameRanking(ConnectFour board, Limits limits) {
    assertThat(scoredMoves(tuned.search(board, limits)))
        .as("%s%n%s", limits, board)
        .isEqualTo(scoredMoves(textbook.search(board, limits)));
  }

  private static List<String> scoredMoves(Result<Integer> result) {
    return result.ranking().stream().map(line -> line.move() + ": " + line.score()).toList();
  }

  /** Random moves that do not lose at once, so that the game goes on. */
  private static ConnectFour quietGame(Random random, int plies) {
    ConnectFour board = new ConnectFour().foldingMirrors();
    for (int played = 0; played < plies; played++) {
      List<Integer> moves = new ArrayList<>(MoveList.of(board).toList());
      moves.removeIf(move -> board.losesWithin(move) > 0);
      if (moves.isEmpty()) {
        return quietGame(random, plies);
      }
      Collections.shuffle(moves, random);
      board.play(moves.get(0));
    }
    return board;
  }
}
