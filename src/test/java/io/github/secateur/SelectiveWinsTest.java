package io.github.secateur;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.games.ConnectFour;
import io.github.secateur.games.chess.Chess;
import io.github.secateur.games.chess.ChessEvaluator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A win that {@link Selective} announces has a whole line, and is carried to the end. */
class SelectiveWinsTest {
  private static final int GAMES = 12;

  /** Connect Four with no {@code equals}, whose key and hints can be hidden. */
  private static final class Board implements MutableBoard<Integer> {
    final ConnectFour game;
    final boolean hasKey;
    final boolean hasHints;

    Board(ConnectFour game, boolean hasKey, boolean hasHints) {
      this.game = game;
      this.hasKey = hasKey;
      this.hasHints = hasHints;
    }

    @Override
    public Player player() {
      return game.player();
    }

    @Override
    public Outcome outcome() {
      return game.outcome();
    }

    @Override
    public List<Integer> moves() {
      return MoveList.of(game).toList();
    }

    @Override
    public void play(Integer column) {
      game.play(column);
    }

    @Override
    public void undo(Integer column) {
      game.undo(column);
    }

    @Override
    public Board copy() {
      return new Board(game.copy(), hasKey, hasHints);
    }

    @Override
    public long key() {
      return hasKey ? game.key() : NO_KEY;
    }

    @Override
    public int losesWithin(Integer column) {
      return hasHints ? game.losesWithin(column) : 0;
    }

    @Override
    public void bounds(Bounds bounds) {
      if (hasHints) {
        game.bounds(bounds);
      }
    }
  }

  @ParameterizedTest(name = "key {0}, hints {1}, table {2}, later nodes {3}")
  @CsvSource({
    "true,  true,  65536, 3000",
    "true,  false, 256,   100",
    "false, false, 65536, 3000",
    "false, false, 256,   3000",
    "false, true,  256,   3000"
  })
  void anAnnouncedWinComesNearerWithEveryMove(
      boolean hasKey, boolean hasHints, int tableBytes, int laterNodes) {
    int announcements = 0;
    for (int seed = 0; seed < GAMES; seed++) {
      Random random = new Random(seed * 7919L);
      Board board = new Board(new ConnectFour().foldingMirrors(), hasKey, hasHints);
      for (int ply = 0; ply < 6; ply++) {
        board.play(1 + random.nextInt(7));
      }
      Searcher<Board, Integer> searcher = searcher().tableBytes(tableBytes).build();
      Player us = board.player();
      Score promised = Score.loss(0);
      while (!board.outcome().isOver()) {
        if (board.player() != us) {
          board.play(AlphaBeta.search(board, 4, at -> at.game.evaluate()).move().orElseThrow());
          continue;
        }
        Limits limits = Limits.nodes(promised.isWin() ? laterNodes : 3000);
        Result<Integer> result = searcher.search(board, limits);
        Score score = result.score().seenBy(us);
        assertThat(result.nodes()).isLessThanOrEqualTo(limits.maxNodes().orElseThrow());
        if (promised.isWin()) {
          assertThat(score).as("seed %d%n%s", seed, board.game).isGreaterThan(promised);
        }
        announcements += score.isWin() && !promised.isWin() ? 1 : 0;
        promised = score;
        board.play(result.move().orElseThrow());
        if (!board.outcome().isOver()) {
          searcher.search(new Board(new ConnectFour(), hasKey, hasHints), Limits.nodes(300));
        }
      }
      assertThat(!promised.isWin() || board.outcome().isWinFor(us)).isTrue();
    }
    assertThat(announcements).isGreaterThan(GAMES / 3);
  }

  @Test
  void aWinThatWasAnnouncedIsGivenAgainAtDepthOneWithEveryMoveRanked() {
    Board board = new Board(ConnectFour.of("4455"), false, false);
    Searcher<Board, Integer> searcher = searcher().build();
    Score score = searcher.search(board, Limits.depth(5)).score();

    assertThat(score.isWin()).isTrue();
    assertThat(searcher.search(board, Limits.depth(1).rankingAll()).score()).isEqualTo(score);
  }

  @ParameterizedTest
  @CsvSource({
    "4r2k/6pp/7N/3Q4/8/8/6PP/6K1 w - - 0 1, 2",
    "2rr3k/pp3pp1/1nnqbN1p/3pN3/2pP4/2P3Q1/PPB4P/R4RK1 w - -, 3",
    "r1bq2rk/pp3pbp/2p1p1pQ/7P/3P4/2PB1N2/PP3PPR/2KR4 w - -, 99"
  })
  void everyRankedMateHasItsWholeLine(String fen, int ranked) {
    Result<Integer> result =
        Selective.forPositions(new ChessEvaluator())
            .build()
            .search(Chess.parse(fen), Limits.depth(5).ranking(ranked));

    assertThat(result.score().isWin()).isTrue();
    for (Line<Integer> line : result.ranking()) {
      Chess board = Chess.parse(fen);
      line.moves().forEach(board::play);
      assertThat(board.outcome().isOver() || !line.score().isDecisive()).as("%s", line).isTrue();
    }
  }

  private static SearcherBuilder<Board, Integer> searcher() {
    return Selective.forBoards((Board board) -> board.game.evaluate());
  }
}
