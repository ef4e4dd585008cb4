package io.github.secateur.check;

import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.secateur.Node;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

final class MoveCheckTest {
  @Test
  void anUndoThatFailsForOneMoveIsReportedWithThatMove() {
    Heap game =
        new Heap() {
          @Override
          public void undo(int take) {
            super.undo(take == 2 ? 3 : take);
          }
        };

    assertThatThrownBy(() -> new GameCheck().verify(game))
        .hasMessageContaining("undo() did not restore the position after playing [2]");
  }

  @Test
  void aCopyThatForgetsWhatShowsOnlyAfterAMoveIsReported() {
    assertThatThrownBy(() -> new GameCheck().verify(new Forgetful()))
        .hasMessageContaining("On a copy, move 1 leads elsewhere");
  }

  @Test
  void anUnsteadyPositionIsNotBlamedOnTheMoveToIt() {
    Heap game =
        new Heap() {
          final AtomicInteger looks = new AtomicInteger();

          @Override
          public long key() {
            return stones == 59 ? looks.incrementAndGet() : stones;
          }
        };
    String words = "One move on, after 1: Looking at the position changed it";
    Snapshot<Heap> node = Snapshot.of(game);

    assertThatThrownBy(() -> new GameCheck().verify(game)).hasMessageContaining(words);
    assertThatThrownBy(() -> new GameCheck().verify(node)).hasMessageContaining(words);
  }

  @Test
  void aPlayThatOnlyEverReturnsItsOwnNodeIsReported() {
    assertThatThrownBy(() -> new GameCheck().verify(new Counter(9, List.of(0), false)))
        .hasMessageContaining("play() returned the position that it was called on");
    assertThatNoException()
        .isThrownBy(() -> new GameCheck().effort(100).verify(new Counter(9, List.of(0, 1), false)));
  }

  @Test
  void aSkippedTurnMustGoToTheOtherPlayer() {
    assertThatThrownBy(() -> new GameCheck().verify(new Counter(9, List.of(1), true)))
        .hasMessageContaining("After MAX skips a turn, MAX is to move");
  }

  @Test
  void aSkippedTurnMustBeUndone() {
    class Skipping extends Heap {
      @Override
      public boolean trySkipTurn() {
        played++;
        return true;
      }
    }
    Heap forgetful =
        new Skipping() {
          @Override
          public void undoSkipTurn() {}
        };

    assertThatThrownBy(() -> new GameCheck().verify(new Skipping()))
        .hasMessageContaining("but no undoSkipTurn()");
    assertThatThrownBy(() -> new GameCheck().verify(forgetful))
        .hasMessageContaining("skip a turn left the position changed: player() went from MAX");
  }

  @Test
  void aShallowCopyGetsAdviceOnCopying() {
    Heap game =
        new Heap() {
          final AtomicInteger shared = new AtomicInteger();

          @Override
          public void play(int take) {
            super.play(take);
            shared.addAndGet(take);
          }

          @Override
          public long key() {
            return shared.get();
          }
        };
    assertThatThrownBy(() -> new GameCheck().verify(game))
        .hasMessageContainingAll("copy() is shallow", "A copy may share nothing mutable");
  }

  /** One player counts down. A step of 0 gives the same object. */
  private record Counter(int left, List<Integer> moves, boolean skips)
      implements Node<Counter, Integer> {
    @Override
    public Player player() {
      return Player.MAX;
    }

    @Override
    public Outcome outcome() {
      return left == 0 ? Outcome.draw() : Outcome.undecided();
    }

    @Override
    public Counter play(Integer step) {
      return step == 0 ? this : new Counter(left - step, moves, skips);
    }

    @Override
    public Optional<Counter> afterSkippedTurn() {
      return skips ? Optional.of(this) : Optional.empty();
    }
  }

  /** Each move also takes as many stones as the one before, which a copy does not know. */
  private static final class Forgetful extends Heap {
    private List<Integer> takes = new ArrayList<>(List.of(0));

    @Override
    public void play(int take) {
      super.play(take + takes.get(takes.size() - 1));
      takes.add(take);
    }

    @Override
    public void undo(int take) {
      takes.remove(takes.size() - 1);
      super.undo(take + takes.get(takes.size() - 1));
    }

    @Override
    public Heap copy() {
      Forgetful copy = (Forgetful) super.copy();
      copy.takes = new ArrayList<>(List.of(0));
      return copy;
    }
  }
}
