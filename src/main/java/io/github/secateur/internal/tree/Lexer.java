package io.github.secateur.internal.tree;

import java.util.Locale;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts the text of a tree into tokens, one at a time, and says where a mistake is. */
public final class Lexer {
  enum Token {
    END,
    OPEN,
    CLOSE,
    COMMA,
    COLON,
    EQUALS,
    NUMBER,
    NAME,
    KEYWORD
  }

  private static final Set<String> KEYWORDS =
      Set.of("win", "loss", "max", "min", "chance", "noisy", "range");
  private static final Set<String> NUMBER_WORDS = Set.of("inf", "infinity", "nan");
  private static final Pattern DECIMAL =
      Pattern.compile("(\\d++\\.?+\\d*+|\\.\\d++)(e[-+]?\\d++)?");
  private static final String MINUS_SIGNS = "-−–—‐‑‒－";
  private static final String SIGNS = "+.∞" + MINUS_SIGNS;
  private static final String SINGLE_QUOTES = "'‘’‚";
  private static final String DOUBLE_QUOTES = "\"“”„";
  private static final String PUNCTUATION = ",[]():=;#/%{}" + DOUBLE_QUOTES;
  private static final char BYTE_ORDER_MARK = 0xFEFF;
  private static final char ZERO_WIDTH_SPACE = 0x200B;
  private static final int SHOWN_CHARACTERS = 40;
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

  private final String text;
  private int at;

  Token token = Token.END;
  int start;
  int previousEnd; // Where the token before this one ended.
  double number; // What a NUMBER says.
  String name = ""; // What a NAME says, or a KEYWORD in lower case.

  Lexer(String text) {
    this.text = text;
    next();
  }

  /** A name as it is written: in quotes, unless it is a plain word. */
  public static String quoted(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    if (!(name.isEmpty() || Character.isDigit(name.charAt(0)))
        && !(KEYWORDS.contains(lower) || NUMBER_WORDS.contains(lower))
        && name.chars().allMatch(c -> Character.isLetterOrDigit(c) || c == '_')) {
      return name;
    }
    StringBuilder quoted = new StringBuilder("'");
    for (int symbol : name.codePoints().toArray()) {
      if (Character.isISOControl(symbol) || Character.getType(symbol) == Character.SURROGATE) {
        quoted.append(String.format(Locale.ROOT, "\\u%04x", symbol));
      } else {
        quoted.append(symbol == '\'' || symbol == '\\' ? "\\" : "").appendCodePoint(symbol);
      }
    }
    return quoted.append('\'').toString();
  }

  /** Goes back, or on, to the token that starts at {@code offset}. */
  void seek(int offset) {
    at = offset;
    next();
  }

  /** Moves on if the token is {@code expected}. */
  boolean take(Token expected) {
    boolean found = token == expected;
    if (found) {
      next();
    }
    return found;
  }

  /** Moves past {@code pattern} if the text from this token on starts with it. */
  boolean take(Pattern pattern) {
    Matcher match = pattern.matcher(text).region(start, text.length());
    boolean found = match.lookingAt();
    if (found) {
      seek(match.end());
    }
    return found;
  }

  void expect(Token expected, String wanted) {
    if (!take(expected)) {
      throw expected(wanted);
    }
  }

  /** Asks about the next token, and comes back. */
  boolean peek(BooleanSupplier question) {
    int here = start;
    next();
    boolean answer = question.getAsBoolean();
    seek(here);
    return answer;
  }

  /** Whether this token names what follows it. */
  boolean atName() {
    return token == Token.NAME && isLabel();
  }

  boolean atLeaf() {
    return token == Token.NUMBER || isKeyword("win") || isKeyword("loss");
  }

  boolean atPlayer() {
    return isKeyword("max") || isKeyword("min") || isKeyword("chance");
  }

  boolean isKeyword(String keyword) {
    return token == Token.KEYWORD && name.equals(keyword);
  }

  void next() {
    previousEnd = at;
    start = afterSpace(at);
    if (isAt("'(") && charAt(skip(start + 1, c -> c != '\'' && c != '\n' && c != '\r')) != '\'') {
      start++; // This is Lisp's quote before a list, not the start of a name.
    }
    at = Math.min(start + 1, text.length());
    token = start == text.length() ? Token.END : read(text.charAt(start));
  }

  /** Whether a colon or an equals sign comes next, which makes this token a name or a weight. */
  boolean isLabel() {
    char following = charAt(afterSpace(at));
    return following == ':' || following == '=';
  }

  boolean isFollowedBySpace() {
    return isSpace(charAt(at));
  }

  boolean isAt(String written) {
    return text.startsWith(written, start);
  }

  boolean isQuoted() {
    return !quotesLike(charAt(start)).isEmpty();
  }

  char charAt(int offset) {
    return offset < text.length() ? text.charAt(offset) : '\0';
  }

  private Token read(char first) {
    return switch (first) {
      case '[', '(', '{' -> Token.OPEN;
      case ']', ')', '}' -> Token.CLOSE;
      case ',', ';' -> Token.COMMA;
      case ':' -> Token.COLON;
      case '=' -> Token.EQUALS;
      case '/', '%' ->
          throw unreadable(start, "unexpected " + shown() + "; a comment starts with #");
      default -> isQuoted() ? quotedName(first) : word(first);
    };
  }

  private Token word(char first) {
    at = endOfWord(start);
    if (!isDigit(first) && SIGNS.indexOf(first) < 0) {
      name = text.substring(start, at);
      String lower = name.toLowerCase(Locale.ROOT);
      if (KEYWORDS.contains(lower)) {
        name = lower;
        return Token.KEYWORD;
      }
      if (!NUMBER_WORDS.contains(lower)) {
        return Token.NAME;
      }
    }
    number = decimal(start);
    int following = afterSpace(at);
    if (charAt(following) == '%') {
      at = following + 1;
      number /= 100;
    } else if (charAt(following) == '/' && charAt(following + 1) != '/') {
      int divisor = afterSpace(following + 1);
      at = endOfWord(divisor);
      number /= decimal(divisor);
      if (!Double.isFinite(number)) {
        throw error("the fraction " + shown() + " has no finite value");
      }
    }
    return Token.NUMBER;
  }

  /** The number from {@code from} to the end of the token. */
  private double decimal(int from) {
    boolean negative = MINUS_SIGNS.indexOf(charAt(from)) >= 0;
    return negative ? -unsigned(from + 1) : unsigned(charAt(from) == '+' ? from + 1 : from);
  }

  private double unsigned(int from) {
    String written = text.substring(from, at);
    if (from < at && at - from < 10 && skip(from, Lexer::isDigit) == at) {
      return Integer.parseInt(written); // Most leaves are such, and the pattern below is slow.
    }
    String plain = written.toLowerCase(Locale.ROOT).replace('−', '-').replace('–', '-');
    if (plain.equals("inf") || plain.equals("infinity") || plain.equals("∞")) {
      return Double.POSITIVE_INFINITY;
    }
    if (!DECIMAL.matcher(plain).matches()) {
      throw unreadable(start, shown() + " is not a number");
    }
    double size = Double.parseDouble(plain);
    if (Double.isInfinite(size)) {
      throw error(shown() + " is too large for a double; for infinity, write inf");
    }
    return size;
  }

  private Token quotedName(char opening) {
    // Word processors curl quotes either way, so any quote of its kind closes a curly one.
    // A straight quote is closed only by another.
    String closing = opening == '\'' || opening == '"' ? "" : quotesLike(opening);
    StringBuilder quoted = new StringBuilder();
    for (char c = inQuotes(); c != opening && closing.indexOf(c) < 0; c = inQuotes()) {
      quoted.append(c == '\\' ? escaped(inQuotes()) : c);
    }
    name = quoted.toString();
    return Token.NAME;
  }

  private char inQuotes() {
    if (at == text.length() || charAt(at) == '\n' || charAt(at) == '\r') {
      throw unreadable(start, "this quote is not closed on its line");
    }
    return text.charAt(at++);
  }

  private char escaped(char letter) {
    int control = "nrtbf/".indexOf(letter);
    if (control >= 0) {
      return "\n\r\t\b\f/".charAt(control);
    }
    if (letter == '\\' || !quotesLike(letter).isEmpty()) {
      return letter;
    }
    String digits = text.substring(at, Math.min(at + 4, text.length()));
    if (letter != 'u' || !digits.matches("\\p{XDigit}{4}")) {
      throw error(at - 2, "unknown escape; write a backslash as \\\\");
    }
    at += digits.length();
    return (char) Integer.parseInt(digits, 16);
  }

  private static String quotesLike(char quote) {
    if (SINGLE_QUOTES.indexOf(quote) >= 0) {
      return SINGLE_QUOTES;
    }
    return DOUBLE_QUOTES.indexOf(quote) >= 0 ? DOUBLE_QUOTES : "";
  }

  /** The end of the run of characters that pass {@code test}. */
  private int skip(int from, IntPredicate test) {
    int end = from;
    while (end < text.length() && test.test(text.charAt(end))) {
      end++;
    }
    return end;
  }

  private int endOfWord(int from) {
    return skip(from, c -> isDigit(c) || (PUNCTUATION.indexOf(c) < 0 && !isSpace(c)));
  }

  private int endOfLine(int from) {
    return skip(from, c -> c != '\n' && c != '\r');
  }

  private int afterSpace(int from) {
    int end = from;
    while (isSpace(charAt(end)) || startsComment(end)) {
      end = isSpace(charAt(end)) ? end + 1 : endOfLine(end);
    }
    return end;
  }

  /** A Markdown fence counts as a comment. The slashes in 1//2 are a misspelt fraction. */
  private boolean startsComment(int offset) {
    return charAt(offset) == '#'
        || text.startsWith("```", offset)
        || (text.startsWith("//", offset) && (offset == 0 || !isDigit(charAt(offset - 1))));
  }

  /** The spaces and tabs before this token. */
  String indent() {
    int from = start;
    while (from > 0 && (charAt(from - 1) == ' ' || charAt(from - 1) == '\t')) {
      from--;
    }
    return text.substring(from, start);
  }

  boolean textContains(char symbol) {
    return text.indexOf(symbol) >= 0;
  }

  String written() {
    return text.substring(start, at);
  }

  /** Whether this token is on a later line than the one before it. */
  boolean startsLine() {
    for (int i = previousEnd; i < start; i++) {
      if (text.charAt(i) == '\n' || text.charAt(i) == '\r') {
        return true;
      }
    }
    return false;
  }

  /** The spaces and comments before this token. */
  String gap() {
    return text.substring(previousEnd, start);
  }

  private static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  private static boolean isSpace(int c) {
    return c > '~'
        ? Character.isSpaceChar(c) || c == BYTE_ORDER_MARK || c == ZERO_WIDTH_SPACE
        : c <= ' ' && Character.isWhitespace(c);
  }

  /** The token, for a message. */
  String shown() {
    if (start == text.length()) {
      return "the end of the text";
    }
    int end = Math.min(at, start + SHOWN_CHARACTERS);
    String written =
        text.substring(start, end).replaceAll("\\p{Cc}", "?") + (end < at ? "..." : "");
    return isQuoted() ? written : "'" + written + "'";
  }

  IllegalArgumentException error(String cause) {
    return error(start, cause);
  }

  IllegalArgumentException error(int offset, String cause) {
    String advice = isInTitle(offset) ? ". If this line is a title, start it with #" : "";
    return new IllegalArgumentException(place(offset) + ": " + cause + advice);
  }

  /** An error in text that may be in a form unknown to us, so it shows the known ones. */
  IllegalArgumentException unreadable(int offset, String cause) {
    return new IllegalArgumentException(error(offset, cause).getMessage() + FORMS);
  }

  IllegalArgumentException ambiguous(int offset, Ambiguity ambiguity) {
    return new IllegalArgumentException(place(offset) + ": " + ambiguity.message);
  }

  IllegalArgumentException expected(String wanted) {
    return unreadable(start, "expected " + wanted + ", but found " + shown());
  }

  /** Runs a step, and adds the place to any refusal by the tree's own classes. */
  <T> T placing(int offset, Supplier<T> step) {
    try {
      return step.get();
    } catch (IllegalArgumentException refusal) {
      throw error(offset, String.valueOf(refusal.getMessage()));
    }
  }

  /** Whether the offset may be in a title: the first of several lines, with no list in it. */
  private boolean isInTitle(int offset) {
    int first = afterSpace(0);
    int end = endOfLine(first);
    return offset <= end
        && afterSpace(end) < text.length()
        && text.substring(first, end).chars().noneMatch(c -> c == '[' || c == '{')
        && charAt(first) != '(';
  }

  String place(int offset) {
    int line = 1;
    int lineStart = charAt(0) == BYTE_ORDER_MARK ? 1 : 0;
    for (int i = 0; i < offset; i++) {
      if (charAt(i) == '\n' || (charAt(i) == '\r' && charAt(i + 1) != '\n')) {
        line++;
        lineStart = i + 1;
      }
    }
    return "line " + line + ", column " + (text.codePointCount(lineStart, offset) + 1);
  }
}
