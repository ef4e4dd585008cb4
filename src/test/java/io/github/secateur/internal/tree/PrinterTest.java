package io.github.secateur.internal.tree;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.GameTree;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class PrinterTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "range[-1, 9] chance[1: 0, 2: 8]",
        "chance[1/100: 0, 99/100: 8]",
        "chance[0.001: 0, 0.999: 8]",
        "min chance[1/2: 0, 1/2: 8]",
        "[x_1=1, '1x'=2, 'win'=3, 'a\\u000a'=4, 'it\\'s'=5]",
        "a: [s, b: [s]]\ns: [x=1]",
      })
  void aTreeInTheUsualFormPrintsAsItWasWritten(String text) {
    assertThat(GameTree.parse(text).toString()).isEqualTo(text);
  }
}
