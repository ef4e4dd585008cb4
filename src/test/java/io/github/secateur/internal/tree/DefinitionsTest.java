package io.github.secateur.internal.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.secateur.GameTree;
import io.github.secateur.Limits;
import io.github.secateur.Minimax;
import io.github.secateur.Score;
import org.junit.jupiter.api.Test;

final class DefinitionsTest {
  @Test
  void anUndefinedNameGetsAHintOnlyIfAnotherDiffersInCaseAlone() {
    assertThatThrownBy(() -> GameTree.parse("a: [B]; b=1"))
        .hasMessageContaining("there is only b\n");
    assertThatThrownBy(() -> GameTree.parse("a: [b]"))
        .hasMessageContaining("such as b=4 or b: [...]\n");
  }

  @Test
  void aChainOfDefinitionsMayBeAsDeepAsAnyTree() {
    StringBuilder chain = new StringBuilder();
    for (int ply = 0; ply < Limits.MAX_PLIES; ply++) {
      chain.append("n" + ply + ": [n" + (ply + 1) + "]\n");
    }
    GameTree tree = GameTree.parse(chain + "n" + Limits.MAX_PLIES + "=win");

    assertThat(Minimax.search(tree).score()).isEqualTo(Score.win(Limits.MAX_PLIES));
  }

  @Test
  void aLongListOfNamesIsCutShort() {
    String eight = "a=1; b=1; c=1; d=1; e=1; f=1; g=1; h=1";

    assertThatThrownBy(() -> GameTree.parse(eight)).hasMessageContaining("g, h\n");
    assertThatThrownBy(() -> GameTree.parse(eight + "; i=1")).hasMessageContaining("g, h ...\n");
  }

  @Test
  void aKeywordIsRefusedAsTheNameOfALaterDefinitionToo() {
    assertThatThrownBy(() -> GameTree.parse("a: [1]; max: [2]"))
        .hasMessageContaining("is a keyword");
  }
}
