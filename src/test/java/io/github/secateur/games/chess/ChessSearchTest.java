package io.github.secateur.games.chess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import io.github.secateur.AlphaBeta;
import io.github.secateur.Limits;
import io.github.secateur.Minimax;
import io.github.secateur.MoveList;
import io.github.secateur.Result;
import io.github.secateur.Score;
import io.github.secateur.Searcher;
import io.github.secateur.StopReason;
import io.github.secateur.check.GameCheck;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChessSearchTest {
  private static final ChessEvaluator EVALUATOR = new ChessEvaluator();

  @Test
  void safeAndDiscoveredChecksAreForcing() {
    Chess chess = Chess.parse("4k3/r7/8/8/4B3/8/8/2Q1R1K1 w - -");
    assertThat(MoveList.of(chess).toList())
        .filteredOn(chess::isForcing)
        .map(Chess::moveName)
        .contains("e4h1", "e4b7", "c1c8", "c1c6")
        .doesNotContain("c1c7", "e1e2", "g1g2");
    for (Chess position : Games.randomGame(Games.KIWIPETE, 1, 200)) {
      for (int move : MoveList.of(position).toList()) {
        Chess next = position.copy();
        next.play(move);
        assertThat(next.inCheck() || !position.isForcing(move)).as("%s", next).isTrue();
      }
    }
  }

  @Test
  void aSkippedTurnGivesUpEnPassantAndIsUndoneWithIt() {
    String fen = "r3k3/8/8/3pP3/8/8/8/4K2R w Kq d6 0 9";
    Chess chess = Chess.parse(fen);
    long key = chess.key();

    assertThat(chess.trySkipTurn()).isTrue();
    assertThat(chess.key()).isEqualTo(Chess.parse("r3k3/8/8/3pP3/8/8/8/4K2R b Kq -").key());
    chess.undoSkipTurn();
    assertThat(chess).hasToString(fen);
    assertThat(chess.key()).isEqualTo(key);
  }

  @ParameterizedTest
  @CsvSource({
    "4k3/4r3/8/8/8/8/8/R3K3 w - -",
    "4k3/r7/8/8/8/8/P7/4K3 w - -",
    "4k3/r7/8/8/8/8/8/1R2K3 w - - 90 99"
  })
  void noTurnIsSkippedInCheckOrWithOnlyPawnsOrNearTheFiftyMoves(String fen) {
    assertThat(Chess.parse(fen).trySkipTurn()).isFalse();
  }

  @ParameterizedTest
  @CsvSource({Games.KIWIPETE, "8/8/4k3/1p6/8/8/P7/R3K3 w Q - 90 60"})
  void passesGameCheck(String fen) {
    assertThatNoException()
        .isThrownBy(() -> new GameCheck().effort(2000).verify(Chess.parse(fen), EVALUATOR));
  }

  @ParameterizedTest
  @CsvSource({
    "4k3/5p2/8/4P3/1n6/8/1P6/4K3 b - -, 3, 1",
    "r3k3/5p2/8/8/8/2N5/P7/4K2R w Kq -, 2, 2",
    "k7/p7/P7/8/8/7p/7P/7K w - - 88 90, 6, 1"
  })
  void aReusedSearcherAgreesWithMinimaxThroughoutAGame(String fen, int depth, int threads) {
    Searcher<Chess, Integer> searcher = AlphaBeta.forPositions(EVALUATOR).threads(threads).build();
    for (Chess chess : Games.randomGame(fen, 1, 8)) {
      Result<Integer> expected = Minimax.search(chess, depth, EVALUATOR);
      Result<Integer> actual = searcher.search(chess, Limits.depth(depth));
      assertThat(actual.score()).as("%s", chess).isEqualTo(expected.score());
      assertThat(actual.move()).as("%s", chess).isEqualTo(expected.move());
    }
  }

  @Test
  void theLosingSideTakesARepetitionThatOnlyOneHistoryOffers() {
    Searcher<Chess, Integer> searcher = AlphaBeta.forPositions(EVALUATOR).build();
    Chess repeated =
        Games.play(Chess.parse("7k/8/8/8/8/8/8/KQ6 w - -"), "Ka2 Kg8 Ka1 Kh8 Ka2 Kg8 Ka1");
    Chess fresh = Chess.parse(repeated.toString());

    assertThat(searcher.search(fresh, Limits.depth(3)).score()).isGreaterThan(Score.of(500));
    Result<Integer> result = searcher.search(repeated, Limits.depth(3));
    assertThat(result.score()).isEqualTo(Score.of(0));
    assertThat(result.move()).contains(repeated.parseMove("Kh8"));
  }

  @Test
  void findsASmotheredMateAndItsLength() {
    Chess chess = Chess.parse("4r2k/6pp/7N/3Q4/8/8/6PP/6K1 w - -");
    Result<Integer> result = AlphaBeta.search(chess, 3, EVALUATOR);
    assertThat(result.score()).isEqualTo(Score.win(3));
    assertThat(result.line().stream().map(Chess::moveName)).containsExactly("d5g8", "e8g8", "h6f7");
  }

  @Test
  void quiescenceSeesThatAPawnIsDefended() {
    Chess chess = Chess.parse("6k1/5ppp/2p5/3p4/8/8/5PPP/3Q2K1 w - -");
    assertThat(AlphaBeta.search(chess, 1, EVALUATOR).move().map(Chess::moveName).orElseThrow())
        .isNotEqualTo("d1d5");
  }

  @Test
  void quiescenceStaysBoundedWithEighteenQueens() {
    Chess chess = Chess.parse("1nb1kbnr/r3q3/qqqqqqqq/8/8/QQQQQQQQ/R2Q4/1NB1KBNR w - -");
    Result<Integer> result =
        AlphaBeta.forPositions(EVALUATOR).build().search(chess, Limits.depth(1).andNodes(100_000));
    assertThat(result.stopReason()).isEqualTo(StopReason.DEPTH);
  }

  @Property(tries = 10, seed = "1")
  void noisyMovesAreLegalAndForcingAndNarrowToOneThatWinsMaterial(@ForAll long seed) {
    for (Chess chess : Games.randomGame(Games.KIWIPETE, seed, 80)) {
      List<Integer> legal = MoveList.of(chess).toList();
      List<Integer> safeCaptures =
          legal.stream()
              .filter(move -> Move.victim(move) != Piece.NONE && Move.promotion(move) == Piece.NONE)
              .filter(move -> Exchange.isSafe(chess.board(), move))
              .toList();
      assertThat(noisy(chess, 0)).doesNotHaveDuplicates().isSubsetOf(legal);
      if (noisy(chess, 0).size() < 12) {
        assertThat(safeCaptures).isSubsetOf(noisy(chess, 0));
      }
      for (int move : noisy(chess, 0)) {
        chess.play(move);
        assertThat(Exchange.gain(move) > 0 || chess.inCheck()).isTrue();
        chess.undo(move);
      }
      assertThat(chess.mayStandPat(20)).isTrue();
      assertThat(noisy(chess, 20)).hasSizeLessThan(2).allMatch(move -> Exchange.gain(move) > 0);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "7k/8/2p5/3p4/8/8/3R4/K7 w - -, Rxd5, false",
    "7k/8/2p5/3r4/8/8/3R4/K7 w - -, Rxd5, true",
    "3r3k/8/8/3p4/8/8/3R4/K7 w - -, Rxd5, false",
    "3r3k/8/8/3p4/8/8/3R4/K2R4 w - -, Rxd5, true",
    "8/8/4k3/3p4/8/8/3Q4/K2R4 w - -, Qxd5, true",
    "3r3k/P7/8/8/8/8/8/1K6 w - -, a8=Q, false"
  })
  void aMoveThatLosesTheExchangeIsNeitherNoisyNorPromising(String fen, String name, boolean safe) {
    Chess chess = Chess.parse(fen);
    int move = chess.parseMove(name);
    assertThat(noisy(chess, 0).contains(move)).isEqualTo(safe);
    assertThat(chess.promise(move) > 0).isEqualTo(safe);
  }

  @Property(tries = 10, seed = "2")
  void theEvaluatorTreatsBothColoursAlike(@ForAll long seed) {
    for (Chess chess : Games.randomGame(Games.KIWIPETE, seed, 200)) {
      assertThat(EVALUATOR.evaluate(chess) + EVALUATOR.evaluate(mirror(chess))).isZero();
    }
  }

  @Test
  void aRookMatesALoneKingWithinTheFiftyMoves() {
    Searcher<Chess, Integer> searcher = AlphaBeta.forPositions(EVALUATOR).build();
    Chess chess = Chess.parse("8/8/8/4k3/8/8/8/KR6 w - -");
    while (!chess.outcome().isOver()) {
      chess.play(searcher.search(chess, Limits.depth(5)).move().orElseThrow());
    }
    assertThat(chess.outcome().winner()).isPresent();
  }

  private static List<Integer> noisy(Chess chess, int pliesPastHorizon) {
    MoveList moves = new MoveList();
    chess.noisyMoves(moves, pliesPastHorizon);
    return moves.toList();
  }

  private static Chess mirror(Chess chess) {
    String[] fields = chess.toString().split(" ", -1);
    List<String> ranks = Arrays.asList(fields[0].split("/", -1));
    Collections.reverse(ranks);
    StringBuilder fen = new StringBuilder();
    for (char c : String.join("/", ranks).toCharArray()) {
      fen.append(Character.isUpperCase(c) ? Character.toLowerCase(c) : Character.toUpperCase(c));
    }
    return Chess.parse(fen + (fields[1].equals("w") ? " b" : " w") + " - - " + fields[4]);
  }
}
