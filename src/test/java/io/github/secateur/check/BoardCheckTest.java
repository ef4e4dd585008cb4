package io.github.secateur.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.secateur.MutableBoard;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A board whose moves have no {@code equals}, and hold its own pieces. */
final class BoardCheckTest {
  private final GameCheck check = new GameCheck().effort(1_000);

  @Test
  void aCorrectBoardPassesAndIsLeftAsItWas() {
    Race race = new Race(-1);
    assertThat(check.verify(race)).isEmpty();
    assertThat(Perft.count(race, 3)).isEqualTo(8);
    assertThat(race).hasToString(new Race(-1).toString());
  }

  @Test
  void aFaultIsShownInTheGamesOwnMoves() {
    assertThatThrownBy(() -> check.verify(new Race(6)))
        .hasMessageContainingAll(
            "undo() did not restore the position after playing [", "4>6", "after the moves 0>");
  }

  private static final class Runner {
    int place;
  }

  private static final class Step {
    final Runner runner;
    final int length;

    Step(Runner runner, int length) {
      this.runner = runner;
      this.length = length;
    }

    @Override
    public String toString() {
      return runner.place + ">" + (runner.place + length);
    }
  }

  private static final class Race implements MutableBoard<Step> {
    private final List<Runner> runners = List.of(new Runner(), new Runner());
    private final List<Step> listed = new ArrayList<>();
    private final int stickyPlace;
    private int turn;

    Race(int stickyPlace) {
      this.stickyPlace = stickyPlace;
    }

    @Override
    public Player player() {
      return turn == 0 ? Player.MAX : Player.MIN;
    }

    @Override
    public Outcome outcome() {
      boolean won = runners.get(1 - turn).place >= 9;
      return won ? Outcome.winFor(player().opponent()) : Outcome.undecided();
    }

    @Override
    public List<Step> moves() {
      listed.clear();
      listed.add(new Step(runners.get(turn), 1));
      listed.add(new Step(runners.get(turn), 2));
      return listed;
    }

    @Override
    public void play(Step step) {
      step.runner.place += step.length;
      turn = 1 - turn;
    }

    @Override
    public void undo(Step step) {
      step.runner.place -= step.runner.place == stickyPlace ? 1 : step.length;
      turn = 1 - turn;
    }

    @Override
    public Race copy() {
      Race copy = new Race(stickyPlace);
      copy.runners.get(0).place = runners.get(0).place;
      copy.runners.get(1).place = runners.get(1).place;
      copy.turn = turn;
      return copy;
    }

    @Override
    public String toString() {
      return runners.get(0).place + " " + runners.get(1).place;
    }
  }
}
