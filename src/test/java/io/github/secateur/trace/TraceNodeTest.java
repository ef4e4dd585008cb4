package io.github.secateur.trace;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.GameTree;
import io.github.secateur.Player;
import org.junit.jupiter.api.Test;

final class TraceNodeTest {
  @Test
  void aNodeKnowsItsPlaceInTheTree() {
    TraceNode<String> root = Trace.of(GameTree.parse("[chance[3: 0, 1: 8]]")).steps().get(0).node();
    TraceNode<String> dice = root.children().get(0);
    TraceNode<String> leaf = dice.children().get(0);

    assertThat(root.parent()).isEmpty();
    assertThat(leaf.parent()).containsSame(dice);
    assertThat(dice.player()).contains(Player.CHANCE);
    assertThat(root.move()).isEmpty();
    assertThat(leaf.move()).contains("C");
    assertThat(leaf.moves()).containsExactly("B", "C");
    assertThat(leaf.weight()).isEqualTo(3);
  }
}
