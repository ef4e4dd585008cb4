package io.github.secateur.trace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.secateur.AlphaBeta;
import io.github.secateur.GameTree;
import io.github.secateur.Limits;
import io.github.secateur.MutableBoard;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Snapshot;
import io.github.secateur.games.Kalah;
import java.util.List;
import org.junit.jupiter.api.Test;

final class TracerTest {
  private final Tracer<GameTree, String> tracer =
      Tracer.of(AlphaBeta.<GameTree, String>forNodes().textbook());

  @Test
  void aTraceMayHaveExactlyTheMostSteps() {
    GameTree tree = GameTree.of(1, 2);

    assertThat(tracer.maxSteps(4).trace(tree, Limits.none()).steps())
        .map(Step::number)
        .containsExactly(1, 2, 3, 4);
    assertThatThrownBy(() -> tracer.maxSteps(3).trace(tree, Limits.none()))
        .isInstanceOf(TraceTooLongException.class);
  }

  @Test
  void oneStepIsTheLeastThatCanBeAllowed() {
    assertThat(tracer.maxSteps(1).trace(GameTree.leaf(1), Limits.none()).steps()).hasSize(1);
    assertThatIllegalArgumentException().isThrownBy(() -> tracer.maxSteps(0));
  }

  @Test
  void aBoardIsTracedWithItsOwnMovesAsTheyReadWhenTheyWereListed() {
    Race race = new Race();

    assertThat(Trace.of(race).toString())
        .contains("Expand [0>1] (MIN): 1>2, 1>3.", "Evaluate [0>1 1>3] = loss in 2 plies.");
    assertThat(Trace.of(race, 1, board -> board.square).conclusion())
        .isEqualTo("Value 2 for MAX at depth 1, by the move 0>2.");
    assertThat(race.square).isZero();
  }

  /** Whoever takes the counter to square 3 or beyond wins. A move's text depends on the board. */
  private static final class Race implements MutableBoard<Race.Hop> {
    int square;
    Player player = Player.MAX;

    record Hop(Race race, int length) {
      @Override
      public String toString() {
        return race.square + ">" + (race.square + length);
      }
    }

    @Override
    public Player player() {
      return player;
    }

    @Override
    public Outcome outcome() {
      return square >= 3 ? Outcome.winFor(player.opponent()) : Outcome.undecided();
    }

    @Override
    public List<Hop> moves() {
      return List.of(new Hop(this, 1), new Hop(this, 2));
    }

    @Override
    public void play(Hop hop) {
      square += hop.length;
      player = player.opponent();
    }

    @Override
    public void undo(Hop hop) {
      square -= hop.length;
      player = player.opponent();
    }

    @Override
    public Race copy() {
      Race copy = new Race();
      copy.square = square;
      copy.player = player;
      return copy;
    }
  }

  @Test
  void aPositionIsTracedToTheEndLikeANode() {
    Kalah game = new Kalah(2, 1);

    assertThat(Trace.of(game)).hasToString(Trace.of(Snapshot.of(game)).toString());
  }
}
