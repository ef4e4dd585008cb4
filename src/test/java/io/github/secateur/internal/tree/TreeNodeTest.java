package io.github.secateur.internal.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.secateur.GameTree;
import io.github.secateur.Range;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

final class TreeNodeTest {
  @Test
  void treesThatDifferInALeafOrInShapeHaveDifferentHashCodes() {
    Stream<String> trees = Stream.of("[1, 2]", "[2, 1]", "[1, 3]", "[1]", "[[1]]", "[1, [2]]");

    assertThat(trees.map(text -> GameTree.parse(text).hashCode())).doesNotHaveDuplicates();
  }

  @Test
  void aSharedSubtreeIsComparedWithEachOfItsCounterparts() {
    GameTree shared = GameTree.parse("a: [b: [s], c: [s]]; s: [x=1]");

    assertThat(shared).isEqualTo(GameTree.parse("a: [b: [s: [x=1]], c: [s: [x=1]]]"));
    assertThat(shared).isNotEqualTo(GameTree.parse("a: [b: [s: [x=1]], c: [s: [x=2]]]"));
  }

  @Test
  void eachOfManyNamedChildrenIsFoundByItsName() {
    GameTree tree =
        GameTree.of(IntStream.range(0, 40).mapToObj(i -> GameTree.leaf(i).named("n" + i)).toList());
    assertThat(tree.play("n37").value()).isEqualTo(37);
    assertThatIllegalArgumentException().isThrownBy(() -> tree.play("n40"));
  }

  @Test
  void minusZeroIsZeroAtTheHorizonAndInARange() {
    assertThat(GameTree.parse("[a=-0: [1]]")).isEqualTo(GameTree.parse("[a=0: [1]]"));
    assertThat(GameTree.parse("range[-0, -0] chance[0, 0]").range()).isEqualTo(new Range(0, 0));
  }
}
