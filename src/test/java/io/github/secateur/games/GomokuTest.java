package io.github.secateur.games;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.AlphaBeta;
import io.github.secateur.Bounds;
import io.github.secateur.MoveList;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Score;
import io.github.secateur.check.GameCheck;
import io.github.secateur.check.Perft;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

final class GomokuTest {
  private static Gomoku after(String cells) {
    Gomoku board = new Gomoku();
    for (String cell : cells.split(" ", -1)) {
      board.play(16 * Integer.parseInt(cell.substring(1)) + cell.charAt(0) - 'a' + 1);
    }
    return board;
  }

  @Test
  void everyEmptyCellIsAMoveAndTheCentreIsFirst() {
    assertThat(Perft.count(new Gomoku(), 2)).isEqualTo(225 * 224);
    assertThat(Gomoku.moveName(MoveList.of(new Gomoku()).get(0))).isEqualTo("h8");
  }

  @Test
  void sixInARowWinAndARowDoesNotWrapRoundTheEdge() {
    assertThat(after("a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1").outcome().isWinFor(Player.MAX)).isTrue();
    assertThat(after("m1 a9 n1 c9 o1 e9 a2 g9 b2").outcome().isOver()).isFalse();
  }

  @Test
  void aGameEndsExactlyWhenFiveStandInARow() {
    Random random = new Random(1);
    for (int game = 0; game < 30; game++) {
      Gomoku board = new Gomoku();
      Player[] stones = new Player[256];
      while (!board.outcome().isOver()) {
        MoveList moves = MoveList.of(board);
        int move = moves.get(random.nextInt(moves.size()));
        stones[move] = board.player();
        board.play(move);
        assertThat(board.outcome())
            .isEqualTo(isInFive(stones, move) ? Outcome.winFor(stones[move]) : Outcome.undecided());
      }
    }
  }

  private static boolean isInFive(Player[] stones, int cell) {
    for (int step : new int[] {1, 15, 16, 17}) {
      int length = 1;
      for (int way : new int[] {step, -step}) {
        for (int at = cell + way; at < 256 && stones[at] == stones[cell]; at += way) {
          length++;
        }
      }
      if (length >= 5) {
        return true;
      }
    }
    return false;
  }

  @Test
  void aFullBoardWithNoFiveIsADraw() {
    List<List<Integer>> cells = List.of(new ArrayList<>(), new ArrayList<>());
    for (int cell : MoveList.of(new Gomoku()).toList()) {
      cells.get((cell / 16 + (cell % 16) / 2) % 2).add(cell);
    }
    Gomoku board = new Gomoku();
    for (int ply = 0; ply < 225; ply++) {
      board.play(cells.get(ply % 2).get(ply / 2));
    }
    assertThat(board.outcome()).isEqualTo(Outcome.draw());
  }

  @Test
  void twoOpenThreesWinInFivePlies() {
    var result = AlphaBeta.search(after("f8 a1 g8 o1 h6 a15 h7 o15"), 5, Gomoku::evaluate);
    assertThat(result.score()).isEqualTo(Score.win(5));
    assertThat(result.move().map(Gomoku::moveName)).hasValue("h8");
  }

  @Test
  void aFourIsForcingAndLeavesOneReplyAndNoTurnToSkip() {
    Gomoku board = after("a1 h8 b1 i9 c1 k8");
    int four = 16 + 4;
    assertThat(MoveList.of(board).toList())
        .filteredOn(board::isForcing)
        .containsOnly(four, four + 1);
    assertThat(board.copy().trySkipTurn()).isTrue();

    board.play(four);
    MoveList replies = new MoveList();
    board.forcedReplies(replies, 0);
    assertThat(replies.toList()).map(Gomoku::moveName).containsExactly("e1");
    assertThat(board.mayStandPat(0)).isFalse();
    assertThat(board.trySkipTurn()).isFalse();
  }

  /** The board is filled but for a few cells, so that a search with no hints can judge them. */
  @Test
  void everyHintIsTrueOnCrowdedBoards() {
    Random random = new Random(2);
    Set<Integer> claims = new HashSet<>();
    for (int game = 0; game < 400; game++) {
      Gomoku board = crowded(random);
      Player mover = board.player();
      for (int move : MoveList.of(board).toList()) {
        int plies = board.losesWithin(move);
        if (plies > 0) {
          claims.add(plies);
          board.play(move);
          assertThat(wins(board, mover.opponent(), plies - 1)).as("%s", board).isTrue();
          board.undo(move);
        }
      }
      board.bounds(new Judge(board, claims));
    }
    assertThat(claims).containsExactlyInAnyOrder(1, 2, 3, 4, 5);
  }

  private record Judge(Gomoku board, Set<Integer> claims) implements Bounds {
    @Override
    public void winsWithin(Player player, int plies) {
      claims.add(plies);
      assertThat(wins(board, player, plies)).as("%s", board).isTrue();
    }

    @Override
    public void cannotWinBefore(Player player, int plies) {
      assertThat(wins(board, player, plies - 1)).as("%s", board).isFalse();
    }

    @Override
    public void endsWithin(int plies) {
      assertThat(plies).isEqualTo(MoveList.of(board).size());
    }

    @Override
    public void atLeast(double points) {}

    @Override
    public void atMost(double points) {}
  }

  /** A drawn pattern, but for a few stones of the other colour and the cells of two short lines. */
  private static Gomoku crowded(Random random) {
    while (true) {
      int[] sides = new int[256];
      for (int cell = 0; cell < 256; cell++) {
        sides[cell] = (cell / 16 + (cell % 16) / 2) % 2;
      }
      int crossing = 16 * (6 + random.nextInt(5)) + 6 + random.nextInt(5);
      for (int line = 0; line < 2; line++) {
        int step = new int[] {1, 15, 16, 17}[random.nextInt(4)];
        int side = random.nextInt(4) / 3;
        int first = crossing - step * (1 + random.nextInt(4));
        for (int i = 0; i < 6; i++) {
          sides[first + i * step] = random.nextInt(5) < 2 ? side : -1;
        }
      }
      Gomoku board = filledWith(sides, random.nextBoolean());
      if (board != null) {
        return board;
      }
    }
  }

  /** Null if that makes five. */
  private static Gomoku filledWith(int[] sides, boolean minMoves) {
    Gomoku board = new Gomoku();
    for (int cell : MoveList.of(board).toList()) {
      if (sides[cell] >= 0) {
        giveTurn(board, sides[cell] == 1);
        board.play(cell);
      }
      if (board.outcome().isOver()) {
        return null;
      }
    }
    giveTurn(board, minMoves);
    return board;
  }

  private static void giveTurn(Gomoku board, boolean toMin) {
    if ((board.player() == Player.MIN) != toMin) {
      board.changeTurn();
    }
  }

  private static boolean wins(Gomoku board, Player player, int plies) {
    if (board.outcome().isOver() || plies == 0) {
      return board.outcome().isWinFor(player);
    }
    boolean chooses = board.player() == player;
    MoveList moves = MoveList.of(board);
    for (int i = 0; i < moves.size(); i++) {
      board.play(moves.get(i));
      boolean wins = wins(board, player, plies - 1);
      board.undo(moves.get(i));
      if (wins == chooses) {
        return wins;
      }
    }
    return !chooses;
  }

  @Test
  void theGamePassesItsCheck() {
    new GameCheck().effort(500).verify(after("h8 h9 i8 g8 i7"), Gomoku::evaluate);
  }
}
