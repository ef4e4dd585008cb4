package io.github.secateur.internal.tree;

import io.github.secateur.internal.tree.Lexer.Token;
import java.util.regex.Pattern;

/** What stands before a tree that was pasted from a program. It says nothing about the tree. */
enum Declaration {
  NONE,
  /** Such as {@code tree =}, {@code int v[8] =}, {@code t: list[int] =} or {@code Leaves:}. */
  ASSIGNMENT,
  /** {@code (define t} or {@code t = np.array(}, which leave a bracket open. */
  CALL;

  private static final String VARIABLE = "(?:[\\p{L}\\w$<>*&,.\\[\\] \\t]|::){1,200}";
  private static final String TYPE = "(?::[ \\t]*\\w+(?:\\[[\\w\\[\\], |]*\\])?[ \\t]*)?";
  private static final String NEW_ARRAY = "new[\\w<>\\[\\], ]*+\\s*+(?=\\{)";
  private static final String TWO_NUMBERS = "(?=-?[\\d.]++[, \\t]++-?\\d)";
  private static final Pattern ASSIGNS =
      Pattern.compile(
          (VARIABLE + TYPE + "=\\s*+(?:" + NEW_ARRAY + "|(?=[\\[(\\{]))")
              + ("|[\\p{L}_][\\p{L}\\w ]{0,200}[=:]\\s*+" + TWO_NUMBERS));
  private static final Pattern NUMPY = Pattern.compile(VARIABLE + "=\\s*+\\w+\\.array\\(");
  private static final Pattern LISP =
      Pattern.compile(
          "(?i)\\(\\s*+(?:define|defvar|defparameter|def|setq|setf)\\s++"
              + "(?!(?:max|min|chance|win|loss|inf|infinity)\\s)[a-z*][-\\w*]*+\\s++(?='?[(\\[])");

  /** Moves past any declaration. */
  static Declaration skip(Lexer in) {
    if (in.take(in.token == Token.NAME ? NUMPY : LISP)) {
      return CALL;
    }
    int start = in.start;
    if (in.take(Token.NAME) && in.take(Token.EQUALS) && in.token == Token.OPEN) {
      return ASSIGNMENT; // Here the name may be any, even a quoted one.
    }
    in.seek(start);
    return in.token == Token.NAME && in.take(ASSIGNS) ? ASSIGNMENT : NONE;
  }
}
