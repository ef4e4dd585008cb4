package io.github.secateur.cli.catalogue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The tokens of Portable Draughts Notation, after the reading grammar of PDN 3.0. */
final class Pdn {
  private static final String SQUARE = "\\d{1,2}(?!\\d)";
  private static final String LEG = "\\h*+[-–x×:]\\h*+";
  private static final Pattern BETWEEN_SQUARES = Pattern.compile(LEG, Pattern.CASE_INSENSITIVE);

  /** A token is of the first kind that fits. */
  enum Kind {
    /** Files from DOS end in Ctrl-Z. */
    SPACE("[\\h\\v,\\x1A]++"),
    LINE_COMMENT("[;%]\\V*+"),
    COMMENT("\\{[^}]*+}"),
    OPEN_COMMENT("\\{[^}]*+"),
    TAG("\\[\\h*+(\\w++)\\h*+(?:\"(\\V{0,2000}?)(?<!\\\\)\"|([^\"\\]\\v]{0,2000}+))\\h*+]"),
    /** A position with no tag around it, which is not PDN but is how programs print one. */
    FEN("\"?[BW?]\\h*+:[^;%*{]*+"),
    SETUP("/\\h*+FEN\\h*+\"([^\"]*+)\"\\h*+/"),
    RESULT("\\*|(?:1/2[-–]1/2|½[-–]½|[012][-–]0|0[-–][12]|1[-–]1)(?!\\d)"),
    MOVE_NUMBER("(\\d++)\\.++"),
    /** Older books put a star right after a move that is forced. */
    MOVE("(" + SQUARE + "(?:" + LEG + SQUARE + "){1,20})\\*?"),
    ANNOTATION("[!?]++|\\([!?]++\\)|\\$\\d++|\\.{2,}+|…"),
    OPEN_VARIATION("\\("),
    CLOSE_VARIATION("\\)"),
    UNKNOWN("(?s).[^\\h\\v,;{()]*+");

    private final Pattern pattern;

    Kind(String regex) {
      pattern = Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
    }
  }

  /**
   * @param name a tag's name in capitals; otherwise empty
   * @param value a tag's value, a setup's FEN, a move's squares or a move's number; else the text
   */
  record Token(Kind kind, String text, String name, String value) {}

  private Pdn() {}

  static List<Token> tokens(String text) {
    List<Token> tokens = new ArrayList<>();
    Matcher match = Kind.SPACE.pattern.matcher(text);
    for (int at = 0; at < text.length(); at = match.end()) {
      for (Kind kind : Kind.values()) {
        if (match.usePattern(kind.pattern).region(at, text.length()).lookingAt()) {
          tokens.add(token(kind, match));
          break;
        }
      }
    }
    return tokens;
  }

  private static Token token(Kind kind, Matcher match) {
    if (kind == Kind.TAG) {
      String value = match.group(match.group(2) != null ? 2 : 3).strip();
      return new Token(kind, match.group(), match.group(1).toUpperCase(Locale.ROOT), value);
    }
    return new Token(kind, match.group(), "", match.group(match.groupCount()));
  }

  /** The squares of a move, with no leading zeros. */
  static List<String> squares(String move) {
    return Arrays.stream(BETWEEN_SQUARES.split(move, -1))
        .map(square -> square.startsWith("0") ? square.substring(1) : square)
        .toList();
  }
}
