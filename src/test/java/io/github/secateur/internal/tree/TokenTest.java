package io.github.secateur.internal.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.secateur.GameTree;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class TokenTest {
  @Test
  void everyEscapeStandsForItsCharacter() {
    assertThat(GameTree.parse("'\\n\\r\\t\\\\\\'\\\"\\u0041'=1").name()).isEqualTo("\n\r\t\\'\"A");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "999999999",
        "9999999999",
        "999999999999999",
        "9999999999999999",
        "12345678901234567890123",
        "0.1",
        "1e-3"
      })
  void aNumberOfAnyLengthIsTheNearestDouble(String number) {
    assertThat(GameTree.parse(number).value()).isEqualTo(Double.parseDouble(number));
  }

  @Test
  void aLongWordIsCutShortInAMessageAndAQuotedOneIsNotQuotedAgain() {
    assertThat(refusal("[" + "x".repeat(40) + "]")).contains("'" + "x".repeat(40) + "'");
    assertThat(refusal("[" + "x".repeat(41) + "]")).contains("'" + "x".repeat(40) + "...'");
    assertThat(refusal("[1, \"x\"]")).endsWith("but found \"x\"");
    assertThat(refusal("a=")).endsWith("but found the end of the text");
  }

  @ParameterizedTest
  @ValueSource(strings = {"title", "[x]\n1", "(1 x)\n2", "1 2\n3 4x"})
  void onlyAFirstLineWithNoListAndMoreBelowItIsTakenForATitle(String text) {
    assertThat(refusal(text)).doesNotContain("If this line is a title");
  }

  @Test
  void aColumnCountsSymbolsAndNoByteOrderMark() {
    assertThat(refusal("\ufeff['🌳'=1, ?]")).startsWith("line 1, column 9:");
    assertThat(refusal("[1,\r2,\n\n ?]")).startsWith("line 4, column 2:");
  }

  @Test
  void aDoubleSlashStartsACommentUnlessItTouchesADigit() {
    assertThat(GameTree.parse("// two\n[1 // 2\n 3]")).hasToString("[1, 3]");
    assertThat(refusal("[1//2\n 3]")).contains("a comment starts with #");
  }

  @Test
  void aCurlyQuoteMayBeClosedByAStraightOne() {
    assertThat(GameTree.parse("“a b\"=1").name()).isEqualTo("a b");
  }

  private static String refusal(String text) {
    return catchThrowable(() -> GameTree.parse(text))
        .getMessage()
        .lines()
        .findFirst()
        .orElseThrow();
  }
}
