package io.github.secateur.internal.tree;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.GameTree;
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
}
