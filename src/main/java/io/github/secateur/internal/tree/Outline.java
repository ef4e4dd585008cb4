package io.github.secateur.internal.tree;

import io.github.secateur.internal.tree.Token.Kind;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Writes the brackets that an outline's indentation stands for. They go at the ends of lines, so a
 * mistake keeps its line and column.
 */
final class Outline {
  private static final Pattern FIRST_LINE_HAS_NO_LIST =
      Pattern.compile("\\uFEFF?(?:\\s++|#.*+|//.*+)*+[^\\[\\{#\\r\\n]*+[#\\r\\n]");
  // Bullets and drawn branches count as indentation. The minus sign of -4 does not.
  private static final Pattern MARGIN =
      Pattern.compile("(?m)^[-+*•|`\\\\ \\t\\u00a0\\u2500-\\u257f]*[ \\t\\u00a0\\u2500-\\u257f]");
  // B (MIN) and D (4) mean B=MIN and D=4.
  private static final Pattern REMARK =
      Pattern.compile(
          "(?im)\\((?<=[\\p{L}\\w'\"] ?\\()(max|min|chance|[-+]?[\\d.]+)\\)(?=[ \\t]*(?:#|$))");

  private Outline() {}

  /** Returns any text that is no outline as it is. */
  static Source withBrackets(String text) {
    if (FIRST_LINE_HAS_NO_LIST.matcher(text).lookingAt()) {
      String plain = REMARK.matcher(withBlankMargins(text)).replaceAll("=$1 ");
      Token first = new Token(new Source(plain, false), 0);
      if (isOutline(first)) {
        return new Source(bracketed(first), true);
      }
    }
    return new Source(text, false);
  }

  private static String withBlankMargins(String text) {
    StringBuilder plain = new StringBuilder(text.startsWith("\uFEFF") ? text.substring(1) : text);
    for (Matcher margin = MARGIN.matcher(plain.toString()); margin.find(); ) {
      for (int i = margin.start(); i < margin.end(); i++) {
        plain.setCharAt(i, plain.charAt(i) == '\t' ? '\t' : ' ');
      }
    }
    return plain.toString();
  }

  /** An outline indents its second line. Definitions or leaves that are indented are none. */
  private static boolean isOutline(Token first) {
    if (first.isLeaf()) {
      return false;
    }
    Token last = first; // Of the first line.
    while (!last.is(Kind.OPEN) && !endsLine(last.next())) {
      last = last.next();
    }
    if (last.is(Kind.OPEN) || last.is(Kind.EQUALS)) {
      return false;
    }
    Token below = last.next();
    boolean isWord = below.is(Kind.NAME) || below.isPlayer() || below.isLeaf();
    if (!isWord || indent(below).length() <= indent(first).length()) {
      return false;
    }
    if (below.is(Kind.NAME) && (last.is(Kind.NAME) || last.is(Kind.COLON) || last.isPlayer())) {
      return true;
    }
    int words = 0;
    for (; !below.is(Kind.END) && !below.is(Kind.OPEN); below = below.next()) {
      words += below.is(Kind.COMMA) ? 0 : 1;
    }
    return below.is(Kind.END) && words > 1; // With one word, it is a named leaf.
  }

  private static String bracketed(Token first) {
    Deque<String> indents = new ArrayDeque<>(List.of(indent(first)));
    StringBuilder out = new StringBuilder();
    boolean hasChance = false;
    for (Token next = first; !next.is(Kind.END); ) {
      Token last = next;
      next = last.next();
      out.append(last.source.text(), last.previousEnd, last.end);
      hasChance |= last.isKeyword("chance");
      if (!endsLine(next)) {
        continue;
      }
      refuseStartOfLine(next, hasChance);
      String indent = next.is(Kind.END) ? indents.getLast() : indent(next);
      if (indent.startsWith(indents.getFirst()) && !indent.equals(indents.getFirst())) {
        indents.push(indent);
        out.append(last.is(Kind.COLON) || last.isPlayer() ? " [" : ": [");
      } else if (indents.contains(indent)) {
        for (out.append(last.is(Kind.COMMA) ? "" : ",");
            !indents.getFirst().equals(indent);
            indents.pop()) {
          out.append("],");
        }
      } else {
        throw next.error("the indentation matches no line above; do not mix tabs and spaces");
      }
    }
    return out.toString();
  }

  /** Refuses a list, and a number that may be the line's number or a weight, not a leaf. */
  private static void refuseStartOfLine(Token first, boolean hasChance) {
    if (first.is(Kind.OPEN)) {
      throw first.unreadable("in an outline, a list goes after a name, as in B: [4, 7]");
    }
    if (!first.is(Kind.NUMBER)
        || first.isLabel()
        || endsLine(first.next())
        || first.next().is(Kind.COMMA)) {
      return;
    }
    if (hasChance && first.number > 0 && first.number < 1) {
      throw first.error("a weight needs a colon, as in 0.5: 4, and leaves a comma, as in 0.5, 4");
    }
    if (first.written().endsWith(".") || !first.next().isLeaf()) {
      throw first.error("an outline's lines cannot be numbered; if this is a leaf, add a comma");
    }
  }

  private static boolean endsLine(Token next) {
    return next.is(Kind.END) || next.startsLine();
  }

  /** The spaces and tabs before a token. */
  private static String indent(Token token) {
    String gap = token.gap();
    int from = gap.length();
    while (from > 0 && " \t".indexOf(gap.charAt(from - 1)) >= 0) {
      from--;
    }
    return gap.substring(from);
  }
}
