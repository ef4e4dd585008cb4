package io.github.secateur.internal.tree;

import io.github.secateur.internal.tree.Token.Kind;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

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

  private final boolean inBrackets;
  private int gaps; // Only those before leaves count.
  private Gap strongest = Gap.SPACE;
  private int strongestGaps;
  private int firstRow;
  private @Nullable Token tightComma; // The last that stood between two digits.
  private boolean hasNumbersWithoutComma;

  /** In brackets, a line that ends in a comma only wraps the list. */
  Separators(boolean inBrackets) {
    this.inBrackets = inBrackets;
  }

  /** Returns the start of the next item, given the start of one and the token after it. */
  Token skip(Token item, Token after) {
    Token next = after.skip(Kind.COMMA);
    if (next.isLeaf()) {
      count(gap(after, next));
    }
    if (item.is(Kind.NUMBER) && next.is(Kind.NUMBER) && !next.startsLine()) {
      String doubt = "this comma could be part of a number; write ";
      boolean tight =
          after.is(',')
              && after.start == item.end
              && Source.isDigit(after.source.charAt(after.end));
      tightComma = tight ? after : tightComma;
      hasNumbersWithoutComma |= !after.is(',');
      if (tight && next.written().startsWith("000")) {
        throw after.error(doubt + "a thousand as 1000");
      }
      if (tightComma != null && hasNumbersWithoutComma) {
        throw tightComma.error(doubt + "decimals as 1.5, and separate all numbers alike");
      }
    }
    return next;
  }

  private Gap gap(Token after, Token next) {
    if (next.startsLine() && !(inBrackets && after.is(','))) {
      return BLANK_LINE.matcher(next.gap()).find() ? Gap.BLANK_LINE : Gap.LINE;
    }
    if (after.is(Kind.COMMA)) {
      return after.is(',') ? Gap.COMMA : Gap.SEMICOLON;
    }
    return !inBrackets && (next.gap().length() >= WIDE || next.gap().startsWith("\t"))
        ? Gap.WIDE_SPACE
        : Gap.SPACE;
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

  /** Whether a list of leaves is set out in rows. A stray comma or space does not make a row. */
  boolean makesRows() {
    int rows = strongestGaps + 1;
    int leaves = gaps + 1;
    return leaves >= (strongest.compareTo(Gap.COMMA) <= 0 ? 2 * rows : rows + 1);
  }

  /** Whether the rows are two of two, which is also how four leaves make a binary tree. */
  boolean makesTwoPairs() {
    return gaps == 3 && strongestGaps == 1 && firstRow == 2;
  }
}
