package io.github.secateur.internal.tree;

import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A mark, number, name or keyword in the text of a tree. A token never changes once it is read, so
 * looking ahead is a call of {@link #next}, and a token that is kept is a place for an error.
 */
final class Token {
  enum Kind {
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

  static final Set<String> KEYWORDS =
      Set.of("win", "loss", "max", "min", "chance", "noisy", "range");
  static final Set<String> NUMBER_WORDS = Set.of("inf", "infinity", "nan");
  private static final Pattern DECIMAL =
      Pattern.compile("(\\d++\\.?+\\d*+|\\.\\d++)(e[-+]?\\d++)?");
  private static final String MINUS_SIGNS = "-−–—‐‑‒－";
  private static final String SIGNS = "+.∞" + MINUS_SIGNS;
  private static final String SINGLE_QUOTES = "'‘’‚";
  private static final String DOUBLE_QUOTES = "\"“”„";
  private static final String QUOTES = SINGLE_QUOTES + DOUBLE_QUOTES;
  private static final String PUNCTUATION = ",[]():=;#/%{}" + DOUBLE_QUOTES;
  private static final int INT_DIGITS = 9;
  private static final int SHOWN_CHARACTERS = 40;

  final Source source;
  final int start;
  final int previousEnd; // Where the token before this one ended.
  final char first;
  private final Kind kind;
  int end;
  double number; // What a NUMBER says.
  String name = ""; // What a NAME says, or a KEYWORD in lower case.

  /** Reads the first token at or after an offset. */
  Token(Source source, int from) {
    this.source = source;
    previousEnd = from;
    int afterSpace = source.skipSpace(from);
    start = isLispQuote(afterSpace) ? afterSpace + 1 : afterSpace;
    first = source.charAt(start);
    end = Math.min(start + 1, source.text().length());
    kind = start == end ? Kind.END : read();
  }

  Token next() {
    return new Token(source, end);
  }

  /** The next token if this one is of that kind, and otherwise this one. */
  Token skip(Kind optional) {
    return is(optional) ? next() : this;
  }

  /** The token after the pattern if that starts here, and otherwise this one. */
  Token skip(Pattern optional) {
    Matcher match = optional.matcher(source.text()).region(start, source.text().length());
    return match.lookingAt() ? new Token(source, match.end()) : this;
  }

  boolean is(Kind wanted) {
    return kind == wanted;
  }

  boolean is(char mark) {
    return first == mark;
  }

  boolean isKeyword(String keyword) {
    return kind == Kind.KEYWORD && name.equals(keyword);
  }

  boolean isLeaf() {
    return kind == Kind.NUMBER || isKeyword("win") || isKeyword("loss");
  }

  boolean isPlayer() {
    return isKeyword("max") || isKeyword("min") || isKeyword("chance");
  }

  boolean isQuoted() {
    return QUOTES.indexOf(first) >= 0;
  }

  /** Whether a colon or an equals sign comes next, which makes this token a name or a weight. */
  boolean isLabel() {
    char following = source.charAt(source.skipSpace(end));
    return following == ':' || following == '=';
  }

  boolean isNameLabel() {
    return kind == Kind.NAME && isLabel();
  }

  boolean isFollowedBySpace() {
    return Source.isSpace(source.charAt(end));
  }

  /** Whether this token is on a later line than the one before it. */
  boolean startsLine() {
    for (int i = previousEnd; i < start; i++) {
      if (Source.isLineBreak(source.charAt(i))) {
        return true;
      }
    }
    return false;
  }

  /** The spaces and comments before this token. */
  String gap() {
    return source.text().substring(previousEnd, start);
  }

  String written() {
    return source.text().substring(start, end);
  }

  /** The token, for a message. */
  String shown() {
    if (start == end) {
      return "the end of the text";
    }
    int cut = Math.min(end, start + SHOWN_CHARACTERS);
    String shown =
        source.text().substring(start, cut).replaceAll("\\p{Cc}", "?") + (cut < end ? "..." : "");
    return isQuoted() ? shown : "'" + shown + "'";
  }

  IllegalArgumentException error(String cause) {
    return source.error(start, cause);
  }

  IllegalArgumentException unreadable(String cause) {
    return source.unreadable(start, cause);
  }

  IllegalArgumentException expected(String wanted) {
    return unreadable("expected " + wanted + ", but found " + shown());
  }

  /** Runs a step, and adds this place to any refusal by the tree's own classes. */
  <T> T placing(Supplier<T> step) {
    try {
      return step.get();
    } catch (IllegalArgumentException refusal) {
      throw error(String.valueOf(refusal.getMessage()));
    }
  }

  /** Lisp quotes a list as {@code '(1 2)}. Unlike the quote of a name, that one is never closed. */
  private boolean isLispQuote(int at) {
    return source.charAt(at) == '\''
        && source.charAt(at + 1) == '('
        && source.charAt(source.skip(at + 1, c -> c != '\'' && !Source.isLineBreak(c))) != '\'';
  }

  private Kind read() {
    return switch (first) {
      case '[', '(', '{' -> Kind.OPEN;
      case ']', ')', '}' -> Kind.CLOSE;
      case ',', ';' -> Kind.COMMA;
      case ':' -> Kind.COLON;
      case '=' -> Kind.EQUALS;
      case '/', '%' -> throw unreadable("unexpected " + shown() + "; a comment starts with #");
      default -> isQuoted() ? readQuoted() : readWord();
    };
  }

  private Kind readWord() {
    end = endOfWord(start);
    if (Source.isDigit(first) || SIGNS.indexOf(first) >= 0) {
      return readNumber();
    }
    name = written();
    String lower = name.toLowerCase(Locale.ROOT);
    if (KEYWORDS.contains(lower)) {
      name = lower;
      return Kind.KEYWORD;
    }
    return NUMBER_WORDS.contains(lower) ? readNumber() : Kind.NAME;
  }

  private int endOfWord(int from) {
    return source.skip(
        from, c -> Source.isDigit(c) || (PUNCTUATION.indexOf(c) < 0 && !Source.isSpace(c)));
  }

  private Kind readNumber() {
    number = signed(start);
    int following = source.skipSpace(end);
    if (source.charAt(following) == '%') {
      end = following + 1;
      number /= 100;
    } else if (source.charAt(following) == '/' && source.charAt(following + 1) != '/') {
      int divisor = source.skipSpace(following + 1);
      end = endOfWord(divisor);
      number /= signed(divisor);
      if (!Double.isFinite(number)) {
        throw error("the fraction " + shown() + " has no finite value");
      }
    }
    return Kind.NUMBER;
  }

  /** The number from {@code from} to the end of the token. */
  private double signed(int from) {
    char sign = source.charAt(from);
    return MINUS_SIGNS.indexOf(sign) >= 0
        ? -unsigned(from + 1)
        : unsigned(sign == '+' ? from + 1 : from);
  }

  private double unsigned(int from) {
    // Most leaves are short whole numbers, and the pattern below is slow.
    int whole = 0;
    for (int i = from; i < from + INT_DIGITS && Source.isDigit(source.charAt(i)); i++) {
      whole = 10 * whole + source.charAt(i) - '0';
      if (i + 1 == end) {
        return whole;
      }
    }
    String written = source.text().substring(from, end);
    String plain = written.toLowerCase(Locale.ROOT).replace('−', '-').replace('–', '-');
    if (plain.equals("inf") || plain.equals("infinity") || plain.equals("∞")) {
      return Double.POSITIVE_INFINITY;
    }
    if (!DECIMAL.matcher(plain).matches()) {
      throw unreadable(shown() + " is not a number");
    }
    double size = Double.parseDouble(plain);
    if (Double.isInfinite(size)) {
      throw error(shown() + " is too large for a double; for infinity, write inf");
    }
    return size;
  }

  private Kind readQuoted() {
    // Word processors curl quotes either way, so any quote of its kind closes a curly one.
    // A straight quote is closed only by another.
    String ofItsKind = SINGLE_QUOTES.indexOf(first) >= 0 ? SINGLE_QUOTES : DOUBLE_QUOTES;
    String closing = first == '\'' || first == '"' ? String.valueOf(first) : ofItsKind;
    StringBuilder unquoted = new StringBuilder();
    for (char c = readInQuotes(); closing.indexOf(c) < 0; c = readInQuotes()) {
      unquoted.append(c == '\\' ? readEscape() : c);
    }
    name = unquoted.toString();
    return Kind.NAME;
  }

  private char readInQuotes() {
    if (end == source.text().length() || Source.isLineBreak(source.charAt(end))) {
      throw unreadable("this quote is not closed on its line");
    }
    return source.charAt(end++);
  }

  private char readEscape() {
    char letter = readInQuotes();
    int known = ("nrtbf/\\" + QUOTES).indexOf(letter);
    if (known >= 0) {
      return ("\n\r\t\b\f/\\" + QUOTES).charAt(known);
    }
    String digits = source.text().substring(end, Math.min(end + 4, source.text().length()));
    if (letter != 'u' || !digits.matches("\\p{XDigit}{4}")) {
      throw source.error(end - 2, "unknown escape; write a backslash as \\\\");
    }
    end += digits.length();
    return (char) Integer.parseInt(digits, 16);
  }
}
