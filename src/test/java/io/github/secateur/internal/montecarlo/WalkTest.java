package io.github.secateur.internal.montecarlo;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.Limits;
import io.github.secateur.MoveList;
import io.github.secateur.Node;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.game.GameKind;
import io.github.secateur.internal.run.FakeClock;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Finding a child's move again among objects, of which "Aa" and "BB" have the same hash. */
final class WalkTest {
  private final List<String> words = new ArrayList<>(List.of("Aa", "BB", "x"));
  private final Tree tree = Bench.newMemory(1024).tree;
  private final Walk walk =
      new GameWalk(
          new Game<>(GameKind.NODE.<Words, String>cursor(new Words(words, 0))),
          new FakeClock().budget(Limits.none()).newMeter());
  private final int block = tree.addBlock(0, 0, 0);

  WalkTest() {
    walk.play(walk.moves().get(0), MoveMemory.NO_MOVE); // The root's order never changes.
    MoveList moves = walk.moves();
    tree.addChildren(block, moves.size(), walk.side(), walk.signature(moves));
    for (int i = 0; i < moves.size(); i++) {
      tree.setCode(Tree.child(block, i), walk.code(moves.get(i)));
    }
  }

  @Test
  void inTheSameOrderEvenMovesWithOneHashAreFound() {
    assertThat(places()).containsExactly(0, 1, 2);
  }

  @Test
  void inAnotherOrderOnlyAMoveWithAHashOfItsOwnIsFound() {
    Collections.rotate(words, -1); // Now "BB" stands where "Aa" did.

    assertThat(places()).containsExactly(-1, -1, 1);
  }

  @Test
  void amongMoreMovesThanBeforeNoneIsFound() {
    words.add("y");

    assertThat(places()).containsExactly(-1, -1, -1);
  }

  private IntStream places() {
    return IntStream.range(0, 3).map(index -> walk.find(walk.moves(), tree, block, index));
  }

  private record Words(List<String> moves, int ply) implements Node<Words, String> {
    @Override
    public Player player() {
      return ply % 2 == 0 ? Player.MAX : Player.MIN;
    }

    @Override
    public Outcome outcome() {
      return Outcome.undecided();
    }

    @Override
    public Words play(String move) {
      return new Words(moves, ply + 1);
    }
  }
}
