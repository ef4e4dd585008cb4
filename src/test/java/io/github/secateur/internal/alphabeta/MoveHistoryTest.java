package io.github.secateur.internal.alphabeta;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.Player;
import io.github.secateur.internal.negamax.Frame;
import io.github.secateur.internal.negamax.MoveOrder;
import org.junit.jupiter.api.Test;

final class MoveHistoryTest {
  private final MoveHistory history = new MoveHistory(0xFF);
  private final Frame node = new Frame(null);
  private final Frame elsewhere = new Frame(new Frame(node));

  @Test
  void theLastMoveToCutOffAtAPlyComesFirstThereAndDeepCutoffsCountMostElsewhere() {
    history.rank(node, 1);
    reward(1, 4);
    reward(2, 2);
    reward(2, 2);

    assertThat(history.rank(node, 2)).isGreaterThan(history.rank(node, 1));
    assertThat(history.rank(elsewhere, 1)).isGreaterThan(history.rank(elsewhere, 2));
    assertThat(history.rank(elsewhere, 2)).isGreaterThan(history.rank(elsewhere, 3));
  }

  @Test
  void aMoveIsKnownByItsIdentityBitsAndItsPlayer() {
    history.rank(node, 1);
    reward(0x301, 3);

    assertThat(history.rank(node, 0x501)).isEqualTo(MoveOrder.LEARNED_LIMIT - 1);
    assertThat(history.rank(elsewhere, 0x501)).isPositive();
    elsewhere.setPlayer(Player.MIN);
    assertThat(history.rank(elsewhere, 0x501)).isZero();
  }

  @Test
  void creditFadesBeforeItCanOutrankAHint() {
    history.rank(node, 1);
    reward(2, 8);
    int before = history.rank(elsewhere, 2);

    for (int i = 0; i < 1100; i++) {
      reward(1, 400);
    }

    assertThat(history.rank(elsewhere, 1)).isBetween(before, MoveOrder.LEARNED_LIMIT - 1);
    assertThat(history.rank(elsewhere, 2)).isEqualTo(before / 2);
  }

  private void reward(int move, int depth) {
    node.played(move);
    history.reward(node, depth);
  }
}
