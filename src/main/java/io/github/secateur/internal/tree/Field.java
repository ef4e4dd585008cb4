package io.github.secateur.internal.tree;

import io.github.secateur.internal.tree.Token.Kind;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A key that makes braces one node, as in JSON. With other keys they hold nodes by their names. */
enum Field {
  CHILDREN,
  VALUE,
  NAME,
  ID,
  PLAYER,
  IS_MAX,
  /** The children under their player, as in <code>{"min": [4, 7]}</code>. */
  CHILDREN_OF_PLAYER;

  static final String KNOWN = "children, value, name, id, player, type and is_max";

  /** The field whose key this is, if any. */
  static @Nullable Field at(Token token) {
    if (!(token.is(Kind.NAME) || token.is(Kind.KEYWORD)) || !token.isLabel()) {
      return null;
    }
    return switch (token.name.toLowerCase(Locale.ROOT).replace("_", "")) {
      case "children" -> CHILDREN;
      case "value" -> VALUE;
      case "name", "label" -> NAME;
      case "id" -> ID;
      case "player", "type", "nodetype" -> PLAYER;
      case "ismax", "ismaximizing", "ismaximizingplayer" -> IS_MAX;
      // In capitals, these are common names of nodes.
      default -> token.name.matches("max|min|chance") ? CHILDREN_OF_PLAYER : null;
    };
  }

  static boolean opensObject(Token token) {
    return token.is('{') && at(token.next()) != null;
  }

  static boolean opensDict(Token token) {
    return token.is('{') && token.next().isNameLabel() && !opensObject(token);
  }
}
