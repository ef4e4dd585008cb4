package io.github.secateur.internal.alphabeta;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.Limits;
import io.github.secateur.Player;
import io.github.secateur.Result;
import io.github.secateur.Selective;
import io.github.secateur.internal.game.Sketch;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** How a selective search treats the root's moves before it has searched them. */
final class SelectiveRootChoiceTest {
  @Test
  void theSeedChoosesAmongEqualMoves() {
    Sketch lane = Sketch.lane(9, ply -> 0);
    Sketch root = Sketch.of(Player.MAX, lane, lane, lane);
    Set<Integer> chosen = new HashSet<>();
    for (int seed = 0; seed < 16; seed++) {
      chosen.add(search(root, Limits.depth(2).breakingTies(seed)).ranking().get(0).move());
    }

    assertThat(chosen).containsExactlyInAnyOrder(0, 1, 2);
  }

  @Test
  void aMoveThatTheGameSaysLosesWithinTheLongestLineIsNotChosenHoweverGoodItLooks() {
    Sketch tempting = Sketch.worth(9).with(it -> it.losesWithin = Limits.MAX_PLIES);
    Sketch root = Sketch.of(Player.MAX, tempting, Sketch.worth(1));

    assertThat(search(root, Limits.depth(1)).ranking().get(0).move()).isEqualTo(1);
  }

  private static Result<Integer> search(Sketch root, Limits limits) {
    return Selective.<Sketch, Integer>forNodes(Sketch::evaluate)
        .tableBytes(1 << 16)
        .clock(() -> 0)
        .build()
        .search(root, limits);
  }
}
