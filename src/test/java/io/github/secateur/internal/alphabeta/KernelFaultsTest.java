package io.github.secateur.internal.alphabeta;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.secateur.GameException;
import io.github.secateur.MoveList;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Position;
import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.game.GameKind;
import io.github.secateur.internal.game.Sketch;
import io.github.secateur.internal.negamax.Frame;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a kernel does about a game that goes wrong below the root. */
final class KernelFaultsTest {
  /** A line of only moves, each numbered by its ply, of which the third cannot be taken back. */
  private static final class Stuck implements Position {
    final List<Integer> undone = new ArrayList<>();
    private int ply;

    @Override
    public Player player() {
      return Player.MAX;
    }

    @Override
    public Outcome outcome() {
      return Outcome.undecided();
    }

    @Override
    public void moves(MoveList moves) {
      moves.add(ply);
    }

    @Override
    public void play(int move) {
      ply++;
    }

    @Override
    public void undo(int move) {
      undone.add(move);
      if (move == 2) {
        throw new IllegalStateException("Stuck");
      }
    }

    @Override
    public Position copy() {
      throw new UnsupportedOperationException();
    }
  }

  @Test
  void anUndoThatThrowsDoesNotKeepEarlierMovesFromBeingTakenBack() {
    Stuck position = new Stuck();
    AbstractKernel kernel =
        new Kernel(
            new Game<Integer>(GameKind.POSITION.cursor(position)), Setups.of(), Mode.TEXTBOOK, 0);
    Frame node = kernel.root;
    for (int move = 0; move < 3; move++) {
      position.play(move);
      node.played(move);
      node = kernel.childOf(node);
    }

    assertThatThrownBy(kernel::backUpToRoot).hasMessage("Stuck");
    assertThat(position.undone).containsExactly(2, 1, 0);
  }

  @Test
  void aPositionWithNoMovesIsReportedWhenItsMovesAreOrdered() {
    AbstractKernel kernel = new Kernel(Sketch.of(Player.MAX).game(), Setups.of(), Mode.TEXTBOOK, 0);
    Frame belowRoot = kernel.childOf(kernel.root);

    assertThatThrownBy(() -> kernel.orderedMoves(belowRoot, 1)).isInstanceOf(GameException.class);
  }
}
