package io.github.secateur.internal.tree;

import io.github.secateur.internal.tree.Lexer.Token;
import java.util.regex.Pattern;

/**
 * Reads what stands between the items of one list. Where that varies, it may carry a meaning: the
 * commas in {@code 1,5 2,5} may be decimal, and {@code 1 2; 3 4} may be two rows.
 */
final class Separators {
  /** From the weakest to the strongest. The strongest in a list would divide its rows. */
  private enum Gap {
    SPACE,
    WIDE_SPACE,
    COMMA,
    SEMICOLON,
    LINE,
    BLANK_LINE
  }

  private static final Pattern BLANK_LINE = Pattern.compile("(?:\\n|\\r(?!\\n))[ \\t]*[\\r\\n]");
  private static final int WIDE = 3;

  private final Lexer in;
  private final boolean inBrackets;
  private int tightComma = -1; // Where a comma last stood between two digits.
  private boolean numbersWithoutComma;
  private Gap strongest = Gap.SPACE;
  private int gaps;
  private int strongestGaps;
  private int firstRow;

  /** In brackets, a line that ends in a comma only wraps the list. */
  Separators(Lexer in, boolean inBrackets) {
    this.in = in;
    this.inBrackets = inBrackets;
  }

  /** Moves on from the end of an item to the start of the next. */
  void skip(boolean afterNumber) {
    int start = in.start;
    int endOfItem = in.previousEnd;
    Gap mark = in.isAt(",") ? Gap.COMMA : in.isAt(";") ? Gap.SEMICOLON : Gap.SPACE;
    in.take(Token.COMMA);
    if (!in.atLeaf()) {
      return;
    }
    boolean startsLine = in.startsLine();
    if (startsLine && !(inBrackets && mark == Gap.COMMA)) {
      count(BLANK_LINE.matcher(in.gap()).find() ? Gap.BLANK_LINE : Gap.LINE);
    } else {
      boolean wide = in.start - endOfItem >= WIDE || in.charAt(endOfItem) == '\t';
      count(wide && !inBrackets && mark == Gap.SPACE ? Gap.WIDE_SPACE : mark);
    }
    if (afterNumber && in.token == Token.NUMBER && !startsLine) {
      if (mark == Gap.COMMA && start == endOfItem && Character.isDigit(in.charAt(start + 1))) {
        tightComma = start;
      }
      numbersWithoutComma |= mark != Gap.COMMA;
      refuseCommaInNumber(start);
    }
  }

  /** Whether a list of leaves is set out in rows. A stray comma or space does not make a row. */
  boolean makesRows() {
    int rows = strongestGaps + 1;
    int leaves = gaps + 1;
    return rows > 1 && leaves >= (strongest.compareTo(Gap.COMMA) <= 0 ? 2 * rows : rows + 1);
  }

  /** Whether the rows are two of two, which is also how four leaves make a binary tree. */
  boolean makesTwoPairs() {
    return gaps == 3 && strongestGaps == 1 && firstRow == 2;
  }

  private void count(Gap gap) {
    gaps++;
    if (gap.compareTo(strongest) > 0) {
      strongest = gap;
      strongestGaps = 0;
      firstRow = gaps;
    }
    strongestGaps += gap == strongest ? 1 : 0;
  }

  private void refuseCommaInNumber(int separator) {
    String doubt = "this comma could be part of a number; write ";
    if (tightComma == separator && in.isAt("000")) {
      throw in.error(separator, doubt + "a thousand as 1000");
    }
    if (tightComma >= 0 && numbersWithoutComma) {
      throw in.error(tightComma, doubt + "decimals as 1.5, and separate all numbers alike");
    }
  }
}
