package io.github.secateur.internal.alphabeta;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.MoveList;
import io.github.secateur.Player;
import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.game.Scores;
import io.github.secateur.internal.game.Sketch;
import io.github.secateur.internal.negamax.BusyMoves;
import io.github.secateur.internal.negamax.Frame;
import io.github.secateur.internal.negamax.Setup;
import io.github.secateur.internal.negamax.Value;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** How a thread steers clear of another's work. The test plays the other, so nothing races. */
final class WorkSharingTest {
  private static final int OTHER_THREAD = 1;

  private final Sketch first = Sketch.worth(1);
  private final Sketch root =
      Sketch.of(Player.MAX, first, Sketch.worth(2), Sketch.worth(3)).with(it -> it.key = 7);
  private final Setup setup = Setups.of();
  private final Game<Integer> game = root.game();
  private final long hash = new Kernel(game, setup, Mode.CACHED, 0).hash(new Frame(null));

  WorkSharingTest() {
    // A cursor checks the node on its first move, with moves of its own.
    int move = MoveList.of(game.position()).get(0);
    game.position().play(move);
    game.position().undo(move);
    root.played.clear();
  }

  @Test
  void aMoveThatAnotherThreadIsSearchingIsLeftUntilLast() {
    setup.busy().enter(hash, 1, OTHER_THREAD);
    search(BusyMoves.FROM_WORK);

    assertThat(root.played).containsExactly(0, 2, 1);
  }

  @Test
  void theFirstMoveIsSearchedFirstByEveryThread() {
    setup.busy().enter(hash, 0, OTHER_THREAD);
    search(BusyMoves.FROM_WORK);

    assertThat(root.played).containsExactly(0, 1, 2);
  }

  @Test
  void movesWithLittleUnderThemAreNotSharedOut() {
    setup.busy().enter(hash, 1, OTHER_THREAD);
    search(BusyMoves.FROM_WORK - 1);

    assertThat(root.played).containsExactly(0, 1, 2);
  }

  @Test
  void aMoveThatHasBeenSearchedIsFreeForOthersAgain() {
    search(BusyMoves.FROM_WORK);

    assertThat(List.of(0, 1, 2)).noneMatch(move -> setup.busy().enter(hash, move, OTHER_THREAD));
  }

  @Test
  void aThreadIsOvertakenOnceAnotherHasSettledAPositionOnItsLine() {
    AbstractKernel kernel = new Kernel(game, setup, Mode.CACHED, 0);
    List<Boolean> overtaken = new ArrayList<>();
    first.onEvaluation =
        () -> {
          overtaken.add(kernel.isOvertaken());
          Transpositions others = new Transpositions(setup, OTHER_THREAD, false);
          Frame node = new Frame(null);
          others.probe(node, hash, 1);
          others.store(node, hash, 1, Scores.of(3), Scores.of(3), Value.ONE_DEPTH, 1000);
          overtaken.add(kernel.isOvertaken());
        };
    kernel.visit(AbstractKernel.ROOT, kernel.root, 1, 1, -Scores.OPEN, Scores.OPEN);

    assertThat(overtaken).containsExactly(false, true);
  }

  private void search(long usualWork) {
    AbstractKernel kernel = new Kernel(game, setup, Mode.CACHED, 0);
    kernel.root.usualWork = usualWork;
    kernel.visit(AbstractKernel.ROOT, kernel.root, 1, 1, -Scores.OPEN, Scores.OPEN);
  }
}
