package io.github.secateur.internal.tree;

import io.github.secateur.internal.tree.Token.Kind;
import java.util.regex.Pattern;

/** What stands before a tree that was pasted from a program. It says nothing about the tree. */
final class Declaration {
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

  private Declaration() {}

  /** The token after any such as {@code tree =}, {@code int v[8] =} or {@code Leaves:}. */
  static Token skip(Token start) {
    Token inCall = start.skip(start.is(Kind.NAME) ? NUMPY : LISP);
    if (inCall != start || !start.is(Kind.NAME)) {
      return inCall;
    }
    // Before a bracket the name may be any, even a quoted one.
    boolean isPlain = start.next().is(Kind.EQUALS) && start.next().next().is(Kind.OPEN);
    return isPlain ? start.next().next() : start.skip(ASSIGNS);
  }

  /** Whether it leaves a bracket open, as {@code (define t} and {@code t = np.array(} do. */
  static boolean opensCall(Token start) {
    return start.skip(start.is(Kind.NAME) ? NUMPY : LISP) != start;
  }
}
