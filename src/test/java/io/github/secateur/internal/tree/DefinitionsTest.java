package io.github.secateur.internal.tree;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.secateur.GameTree;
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
