package io.github.secateur.internal.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.secateur.GameTree;
import io.github.secateur.Player;
import io.github.secateur.Range;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

final class IndexTest {
  @Test
  void anAutomaticNameAvoidsTheRootsToo() {
    assertThat(GameTree.of(1, 2).named("B").moves()).containsExactly("B'", "C");
  }

  @Test
  void movesAreAListLikeAnyOther() {
    List<String> moves = GameTree.parse("[x=1, 2]").moves();

    assertThat(Stream.of("x", "B", "C", "D").filter(moves::contains)).containsExactly("x", "C");
    assertThat(moves.indexOf(null)).isEqualTo(-1);
    assertThatThrownBy(() -> moves.get(2)).isInstanceOf(IndexOutOfBoundsException.class);
  }

  @Test
  void aDeclaredRangeMayBeTouchedAndOutlivesAChangeToTheTree() {
    Range range = new Range(1, 2);

    assertThat(GameTree.of(1, 2).withRange(range).named("x").range()).isEqualTo(range);
    assertThatThrownBy(() -> GameTree.of(1, 3).withRange(range)).hasMessageContaining("holds 3");
  }

  @Test
  void everySharedSubtreeHasAKeyOfItsOwnForEachPlayer() {
    GameTree tree = GameTree.parse("a: [s, t, b]; b: [s, t]; s: [1]; t: [2]");

    assertThat(
            Stream.of(tree, tree.play("b"))
                .flatMap(node -> Stream.of(node.play("s").key(), node.play("t").key())))
        .doesNotHaveDuplicates();
  }

  @Test
  void theRootsAutomaticNameAvoidsOneThatWasGivenBelow() {
    assertThat(GameTree.parse("[A=1, 2]").name()).isEqualTo("A'");
  }

  @Test
  void treesMadeOneAfterAnotherShareNoKey() {
    List<Long> keys = new ArrayList<>();
    for (int plies = 1; plies <= 6; plies++) {
      String text = "[".repeat(plies) + "1" + "]".repeat(plies);
      for (Player first : List.of(Player.MAX, Player.MIN)) {
        for (TreeNode node = Parser.parse(text, first, Parser.ANY_BRANCHING);
            node.subtree.size() > 0;
            node = node.child(0)) {
          keys.add(node.key());
        }
      }
    }
    assertThat(keys).doesNotHaveDuplicates();
  }
}
