package io.github.secateur.internal.opponent;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.GameTree;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class ResistanceTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "[a: [loss, loss, 0], b: [loss, 0], c: [loss, 0]] | b",
        "[b: [loss, 0], a: [loss, 0], c: [loss, 0]] | a",
        "[a=loss, b: [loss, loss]] | b",
        "min[a: [win, win], b: [win, loss]] | b"
      })
  void itLeavesThePreferredMoveOnlyForFewerWaysToBeBeatenAtOnce(String tree, String played) {
    assertThat(Resistance.choose(Root.<String>of(GameTree.parse(tree)), "a", () -> true))
        .isEqualTo(played);
  }
}
