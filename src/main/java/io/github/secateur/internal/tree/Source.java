package io.github.secateur.internal.tree;

import java.util.function.IntPredicate;

/**
 * The text of a tree. It knows its spaces, comments and lines, and so can say where a mistake is.
 *
 * @param isOutline whether {@link Outline} wrote its brackets
 */
record Source(String text, boolean isOutline) {
  private static final char BYTE_ORDER_MARK = 0xFEFF;
  private static final char ZERO_WIDTH_SPACE = 0x200B;
  private static final String FORMS =
      """

      Here is one tree in some of the forms that can be read:
        [[4, 7], [2, 9]]
        (max (min 4 7) (min 2 9))
        4 7 2 9
        a: [b, c]; b: [4, 7]; c: [2, 9]
        tree = {'a': ['b', 'c'], 'b': [4, 7], 'c': [2, 9]}
        {"children": [{"children": [{"value": 4}, {"value": 7}]}, {"children": [2, 9]}]}
        a
          b
            4 7
          c
            2 9\
      """;

  char charAt(int offset) {
    return offset >= 0 && offset < text.length() ? text.charAt(offset) : '\0';
  }

  /** The end of the run of characters that pass {@code test}. */
  int skip(int from, IntPredicate test) {
    int end = from;
    while (end < text.length() && test.test(text.charAt(end))) {
      end++;
    }
    return end;
  }

  /** The end of any spaces and comments. */
  int skipSpace(int from) {
    int end = from;
    while (isSpace(charAt(end)) || startsComment(end)) {
      end = isSpace(charAt(end)) ? end + 1 : skip(end, c -> !isLineBreak(c));
    }
    return end;
  }

  /** A Markdown fence counts as a comment. The slashes in 1//2 are a misspelt fraction. */
  private boolean startsComment(int offset) {
    char first = charAt(offset);
    return first == '#'
        || (first == '`' && text.startsWith("```", offset))
        || (first == '/' && charAt(offset + 1) == '/' && !isDigit(charAt(offset - 1)));
  }

  static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  static boolean isLineBreak(int c) {
    return c == '\n' || c == '\r';
  }

  static boolean isSpace(int c) {
    return c > '~'
        ? Character.isSpaceChar(c) || c == BYTE_ORDER_MARK || c == ZERO_WIDTH_SPACE
        : c <= ' ' && Character.isWhitespace(c);
  }

  IllegalArgumentException error(int offset, String cause) {
    String advice = isInTitle(offset) ? ". If this line is a title, start it with #" : "";
    return new IllegalArgumentException(place(offset) + ": " + cause + advice);
  }

  /** An error in text that may be in a form unknown to us, so it shows the known ones. */
  IllegalArgumentException unreadable(int offset, String cause) {
    return new IllegalArgumentException(error(offset, cause).getMessage() + FORMS);
  }

  /** Whether the offset may be in a title: the first of several lines, with no list in it. */
  private boolean isInTitle(int offset) {
    int first = skipSpace(0);
    int end = skip(first, c -> !isLineBreak(c) && c != '[' && c != '{');
    return offset <= end
        && charAt(first) != '('
        && isLineBreak(charAt(end))
        && skipSpace(end) < text.length();
  }

  String place(int offset) {
    int line = 1;
    int lineStart = charAt(0) == BYTE_ORDER_MARK ? 1 : 0;
    for (int i = 0; i < offset; i++) {
      if (isLineBreak(charAt(i)) && !text.startsWith("\r\n", i)) {
        line++;
        lineStart = i + 1;
      }
    }
    return "line " + line + ", column " + (text.codePointCount(lineStart, offset) + 1);
  }
}
