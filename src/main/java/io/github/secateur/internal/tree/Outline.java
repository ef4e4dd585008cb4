package io.github.secateur.internal.tree;

import io.github.secateur.internal.tree.Lexer.Token;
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
  static String withBrackets(String text) {
    if (!FIRST_LINE_HAS_NO_LIST.matcher(text).lookingAt()) {
      return text;
    }
    String plain = REMARK.matcher(withBlankMargins(text)).replaceAll("=$1 ");
    return isOutline(new Lexer(plain)) ? bracketed(plain) : text;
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
  private static boolean isOutline(Lexer in) {
    if (in.atLeaf() || in.token == Token.END) {
      return false;
    }
    int margin = in.indent().length();
    boolean endsOpen;
    do {
      if (in.token == Token.OPEN) {
        return false;
      }
      endsOpen = in.token == Token.NAME || in.token == Token.COLON || in.atPlayer();
      in.next();
    } while (in.token != Token.END && !in.startsLine());
    boolean isWord = in.token == Token.NAME || in.atPlayer() || in.atLeaf();
    if (!isWord || in.indent().length() <= margin || in.charAt(in.previousEnd - 1) == '=') {
      return false;
    }
    if (endsOpen && in.token == Token.NAME) {
      return true;
    }
    int words = 0;
    for (; in.token != Token.END && in.token != Token.OPEN; in.next()) {
      words += in.token == Token.COMMA ? 0 : 1;
    }
    return in.token == Token.END && words > 1; // With one word, it is a named leaf.
  }

  private static String bracketed(String text) {
    Lexer in = new Lexer(text);
    Deque<String> indents = new ArrayDeque<>(List.of(in.indent()));
    StringBuilder out = new StringBuilder();
    int copied = 0;
    boolean hasChance = false;
    while (in.token != Token.END) {
      hasChance |= in.isKeyword("chance");
      String opening = in.token == Token.COLON || in.atPlayer() ? " [" : ": [";
      String separator = in.token == Token.COMMA ? "" : ",";
      in.next();
      if (in.token != Token.END && !in.startsLine()) {
        continue;
      }
      if (in.token == Token.OPEN) {
        throw in.unreadable(in.start, "in an outline, a list goes after a name, as in B: [4, 7]");
      }
      out.append(text, copied, in.previousEnd);
      copied = in.previousEnd;
      refuseFalseLeaf(in, hasChance);
      String indent = in.token == Token.END ? indents.getLast() : in.indent();
      if (indent.startsWith(indents.getFirst()) && !indent.equals(indents.getFirst())) {
        indents.push(indent);
        out.append(opening);
      } else if (indents.contains(indent)) {
        for (out.append(separator); !indents.getFirst().equals(indent); indents.pop()) {
          out.append("],");
        }
      } else {
        throw in.error("the indentation matches no line above; do not mix tabs and spaces");
      }
    }
    return out.toString();
  }

  /** Refuses a number that opens a line and may be the line's number or a weight, not a leaf. */
  private static void refuseFalseLeaf(Lexer in, boolean hasChance) {
    if (in.token != Token.NUMBER
        || in.isLabel()
        || in.peek(() -> in.token == Token.END || in.token == Token.COMMA || in.startsLine())) {
      return;
    }
    if (hasChance && in.number > 0 && in.number < 1) {
      throw in.error("a weight needs a colon, as in 0.5: 4, and leaves a comma, as in 0.5, 4");
    }
    if (in.written().endsWith(".") || !in.peek(in::atLeaf)) {
      throw in.error("an outline's lines cannot be numbered; if this is a leaf, add a comma");
    }
  }
}
