package io.github.secateur.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.secateur.AlphaBeta;
import io.github.secateur.Minimax;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.check.Perft;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class DraughtsTest {
  private static Draughts after(String fen, String names) {
    Draughts board = Draughts.of(fen);
    for (String name : names.split(" ", -1)) {
      board.play(board.moves().get(names(board).indexOf(name)));
    }
    return board;
  }

  private static List<String> names(Draughts board) {
    return board.moves().stream().map(String::valueOf).toList();
  }

  @Test
  void perftFromTheStartIsThePublishedOne() {
    assertThat(IntStream.rangeClosed(1, 7).mapToLong(depth -> Perft.count(new Draughts(), depth)))
        .containsExactly(7L, 49L, 302L, 1469L, 7361L, 36768L, 179740L);
  }

  @Test
  void aCaptureIsCompulsoryAndGoesOnToItsEndButNeedNotBeTheLongest() {

    assertThat(names(Draughts.of("B:W14,23,8:B1,4,9"))).containsExactly("4x11", "9x18x27");
  }

  @Test
  void aManStopsToBeCrownedWhereAKingJumpsOn() {
    assertThat(after("B:W26,27:B22", "22x31")).hasToString("W:W27:BK31");
    assertThat(after("B:W26,27:BK22", "22x31x24").outcome()).isEqualTo(Outcome.winFor(Player.MAX));
  }

  @Test
  void aKingMayJumpInARingEitherWay() {
    String ring = "B:W6,7,14,15,32:BK2";
    assertThat(names(Draughts.of(ring))).containsExactly("2x9x18x11x2", "2x11x18x9x2");
    assertThat(after(ring, "2x9x18x11x2")).hasToString("W:W32:BK2");
  }

  @Test
  void aPlayerWhoIsBlockedHasLost() {
    assertThat(Draughts.of("B:W8,11:B4").outcome()).isEqualTo(Outcome.winFor(Player.MIN));
  }

  @Test
  void theThirdOccurrenceIsADraw() {
    String round = "1-5 32-28 5-1 28-32";
    assertThat(after("B:WK32:BK1", round).outcome().isOver()).isFalse();
    assertThat(after("B:WK32:BK1", round + " " + round).outcome()).isEqualTo(Outcome.draw());
  }

  @Test
  void fortyQuietMovesEachAreADraw() {
    Random random = new Random(1);
    Draughts board = Draughts.of("B:WK29,K30,K31:BK2,K3,K4");
    for (int plies = 0; plies < 80; plies++) {
      assertThat(board.outcome().isOver()).isFalse();
      List<Draughts.Move> moves = board.moves();
      Draughts.Move move = moves.get(random.nextInt(moves.size()));
      board.play(move);
      if (!board.mayStandPat(0)) {
        board.undo(move);
        plies--;
      }
    }
    assertThat(board.outcome()).isEqualTo(Outcome.draw());
  }

  @Test
  void alphaBetaAgreesWithMinimaxThroughoutAGame() {
    Random random = new Random(2);
    Draughts board = new Draughts();
    while (!board.outcome().isOver()) {
      RandomPlay.assertSameAnswer(
          board,
          AlphaBeta.search(board, 3, Draughts::evaluate),
          Minimax.search(board, 3, Draughts::evaluate));
      board.play(board.moves().get(random.nextInt(board.moves().size())));
    }
  }

  @Test
  void turningTheBoardRoundNegatesTheEvaluation() {
    assertThat(Draughts.of("B:W30,22,K9:B1,2,14,19").evaluate())
        .isPositive()
        .isEqualTo(-Draughts.of("W:B3,11,K24:W32,31,19,14").evaluate());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"B:W21-23:B1,K9", "[FEN \"B:B1,K9:W21,22,23.\"]", "b: w21, 22, 23 : b k9, 1"})
  void aFenMayBeWrittenInAnyUsualWay(String fen) {
    assertThat(Draughts.of(fen)).hasToString("B:W21,22,23:B1,K9");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "B:W21:W1 | each side's squares",
        "B:W33:B1 | '33' names no squares",
        "B:W9-12:B10 | square 10 has two pieces",
        "B:W:B1 | has no pieces"
      })
  void aBadFenIsRefusedWithItsCause(String fen, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Draughts.of(fen))
        .withMessageContaining(cause);
  }
}
