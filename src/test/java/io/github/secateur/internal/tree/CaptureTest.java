package io.github.secateur.internal.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.secateur.GameTree;
import io.github.secateur.Minimax;
import io.github.secateur.MutableBoard;
import io.github.secateur.Node;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Range;
import io.github.secateur.games.Draughts;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

final class CaptureTest {
  @Test
  void movesThatPrintAlikeGetNamesOfTheirOwn() {
    assertThat(capture(new Loop(Player.MAX, List.of("x", "x", "x"), 1, Range.UNBOUNDED), 1).moves())
        .containsExactly("x", "x (2)", "x (3)");
  }

  @Test
  void aGameThatCannotBeCapturedIsToldWhyAndWhere() {
    Range range = new Range(0, 1);

    assertThatThrownBy(() -> capture(new Loop(Player.MAX, List.of(), 1, range), 1))
        .hasMessage("The game is undecided but has no moves, not even a pass, at the root.");
    assertThatThrownBy(() -> capture(new Loop(Player.CHANCE, List.of("x"), 0, range), 1))
        .hasMessage("The chance move x has the weight 0.0 at the root.");
    assertThatThrownBy(() -> capture(new Loop(Player.CHANCE, List.of("x"), 1, range), 1))
        .hasMessage(
            "The game seems never to end: it is still going after the moves"
                + " x".repeat(24)
                + " ...");
  }

  @Test
  void theFirstPlayerAndTheNameOfTheRootAreKept() {
    GameTree tree = GameTree.parse("top: min[1, 2]");

    assertThat(GameTree.capture(tree, 1, GameTree::value)).isEqualTo(tree);
  }

  @Test
  void aBoardsTreeHasItsScoreAndMoveAndTheBoardIsLeftAsItWas() {
    Draughts board = Draughts.of("B:W18,21-23,25-32:B1-10,12,15");
    String before = board.toString();

    var ofTree = Minimax.search(GameTree.capture(board, 3, Draughts::evaluate));

    assertThat(board).hasToString(before);
    var ofBoard = Minimax.search(board, 3, Draughts::evaluate);
    assertThat(ofTree.score()).isEqualTo(ofBoard.score());
    assertThat(ofTree.move()).isEqualTo(ofBoard.move().map(String::valueOf));
    assertThat(ofTree.leaves()).isEqualTo(ofBoard.leaves());
  }

  @Test
  void aGameWithTooManyNodesIsRefusedBeforeTheyAreMade() {
    Loop wide = new Loop(Player.MAX, Collections.nCopies(5_000_000, "x"), 1, Range.UNBOUNDED);
    assertThatThrownBy(() -> capture(wide, 1)).hasMessageContaining("more than 5 million nodes");
  }

  @Test
  void aFaultTwentyFourMovesDownIsShownWithAllOfThem() {
    assertThatThrownBy(() -> GameTree.capture(new Ladder(), 24, board -> Double.NaN))
        .hasMessageEndingWith("after the moves" + " 1".repeat(24) + ".");
  }

  @Test
  void aBoardIsFollowedPastTheHorizonAsASearchFollowsIt() {
    GameTree tree = GameTree.capture(new Ladder(), 2, board -> board.height);
    assertThat(tree.play("1").play("1").moves()).containsExactly("1");
    assertThat(tree.play("1").play("1").play("1").moves()).containsExactly("stand pat", "1");
  }

  @Test
  void aBoardIsLeftAsItWasWhenItsCaptureFails() {
    Ladder ladder = new Ladder();
    assertThatThrownBy(() -> GameTree.capture(ladder, 12, board -> Double.NaN))
        .hasMessageContaining("NaN");
    assertThat(ladder).hasToString("rung 0");
  }

  /** One move, for ever. Low down it is forced at the horizon, and noisy one ply past it. */
  private static final class Ladder implements MutableBoard<Integer> {
    private int height;

    @Override
    public Player player() {
      return height % 2 == 0 ? Player.MAX : Player.MIN;
    }

    @Override
    public Outcome outcome() {
      return Outcome.undecided();
    }

    @Override
    public List<Integer> moves() {
      return List.of(1);
    }

    @Override
    public boolean mayStandPat(int pliesPastHorizon) {
      return pliesPastHorizon > 0 || height > 9;
    }

    @Override
    public List<Integer> noisyMoves(int pliesPastHorizon) {
      return pliesPastHorizon == 1 ? moves() : List.of();
    }

    @Override
    public void play(Integer rungs) {
      height += rungs;
    }

    @Override
    public void undo(Integer rungs) {
      height -= rungs;
    }

    @Override
    public Ladder copy() {
      Ladder copy = new Ladder();
      copy.height = height;
      return copy;
    }

    @Override
    public long key() {
      return height;
    }

    @Override
    public String toString() {
      return "rung " + height;
    }
  }

  private static GameTree capture(Loop game, int depth) {
    return GameTree.capture(game, depth, node -> 0);
  }

  /** Every move that can happen leads back to the same position. */
  private record Loop(Player player, List<String> moves, double chance, Range range)
      implements Node<Loop, String> {
    @Override
    public Outcome outcome() {
      return Outcome.undecided();
    }

    @Override
    public Loop play(String move) {
      return chance > 0 ? this : new Loop(Player.MAX, moves, 1, range);
    }

    @Override
    public double weight(String move) {
      return chance;
    }
  }
}
