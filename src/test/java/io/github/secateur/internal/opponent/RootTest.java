package io.github.secateur.internal.opponent;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.MutableBoard;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import java.util.List;
import org.junit.jupiter.api.Test;

final class RootTest {
  @Test
  void aCopyTriesTheCallersMovesWithoutTouchingTheCallersBoard() {
    Dial board = new Dial();
    Root<Dial.Twist> copy = Root.<Dial.Twist>of(board).copy();
    assertThat(
            copy.after(
                copy.moves().get(1), after -> List.of(((Dial) after.state()).angle, board.angle)))
        .contains(List.of(2, 0));
  }

  /** A board whose moves refer to it. */
  private static final class Dial implements MutableBoard<Dial.Twist> {
    private record Twist(Dial dial, int by) {}

    private int angle;

    @Override
    public Player player() {
      return Player.MAX;
    }

    @Override
    public Outcome outcome() {
      return Outcome.undecided();
    }

    @Override
    public List<Twist> moves() {
      return List.of(new Twist(this, 1), new Twist(this, 2));
    }

    @Override
    public void play(Twist twist) {
      twist.dial().angle += twist.by();
    }

    @Override
    public void undo(Twist twist) {
      twist.dial().angle -= twist.by();
    }

    @Override
    public Dial copy() {
      Dial copy = new Dial();
      copy.angle = angle;
      return copy;
    }
  }
}
