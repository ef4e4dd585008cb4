package io.github.secateur.internal.tree;

import io.github.secateur.internal.tree.Lexer.Token;

/** Skips what stands between a list's items, and refuses {@code 1,5 2,5}: two numbers, or four? */
final class Separators {
  private int tightComma = -1;
  private boolean otherSeparator;

  void skip(Lexer in, boolean afterNumber) {
    int start = in.start;
    boolean touches = start == in.previousEnd;
    boolean comma = in.isAt(",");
    in.take(Token.COMMA);
    if (!afterNumber || in.token != Token.NUMBER || in.startsLine()) {
      return;
    }
    if (comma && touches && Character.isDigit(in.charAt(start + 1))) {
      tightComma = start;
    }
    otherSeparator |= !comma;
    String doubt = "this comma could be part of a number; write ";
    if (tightComma == start && in.isAt("000")) {
      throw in.error(start, doubt + "a thousand as 1000");
    }
    if (tightComma >= 0 && otherSeparator) {
      throw in.error(tightComma, doubt + "decimals as 1.5, and separate all numbers alike");
    }
  }
}
