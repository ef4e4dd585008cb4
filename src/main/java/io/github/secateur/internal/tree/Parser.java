package io.github.secateur.internal.tree;

import io.github.secateur.Player;
import io.github.secateur.Range;
import io.github.secateur.internal.tree.Lexer.Token;
import io.github.secateur.internal.tree.Subtree.Fork;
import io.github.secateur.internal.tree.Subtree.Named;

/**
 * Reads every form of a tree by one grammar, in which commas are optional:
 *
 * <pre>
 * text = ["range" "[" number number "]"] ([declaration] (node | leaf...) | definition...)
 * node = [name] ["=" (number | "noisy")] ":" body  |  name "=" body  |  body
 * body = leaf  |  name of a definition  |  object  |  ["max" | "min"] ["chance"] list
 * list = "[" [name] ([weight ":"] node)... "]", or the same in "(" ")" or "{" "}"
 * object = "{" (field ":" value)... "}"
 * </pre>
 *
 * <p>A definition is a node with a name, and definitions may be grouped in braces, as in a Python
 * dict. A name that opens a list refers to a definition in a text that has them, and otherwise
 * names the list. An {@link Outline} gets its brackets before it is read. Text with an {@link
 * Ambiguity} is refused.
 */
public final class Parser {
  public static final int ANY_BRANCHING = 0;

  private final Lexer in;
  private final Doubts doubts;
  private final NodeParser nodes;

  private Parser(String text, int branching) {
    String bracketed = Outline.withBrackets(text);
    boolean isOutline = !bracketed.equals(text);
    in = new Lexer(bracketed);
    doubts = new Doubts(in);
    doubts.foreignIf(isOutline);
    nodes = new NodeParser(in, doubts, isOutline, branching == ANY_BRANCHING ? null : branching);
  }

  public static TreeNode parse(String text, Player first, int branching) {
    return new Parser(text, branching).tree(first);
  }

  private TreeNode tree(Player first) {
    int start = in.start;
    Range range = in.isKeyword("range") && !in.isLabel() ? range() : null;
    if (in.token == Token.END) {
      throw in.unreadable(in.start, "there is no tree");
    }
    Named top = hasDefinitions() ? nodes.definitions() : loneNode();
    boolean mayShare = nodes.hasSharing();
    TreeNode root =
        in.placing(start, () -> TreeNode.root(top.subtree(), top.name(), first, range, mayShare));
    doubts.settle(root);
    return root;
  }

  private Range range() {
    int start = in.start;
    in.next();
    in.expect(Token.OPEN, "'[', as in range[-1, 1]");
    double min = in.number;
    in.expect(Token.NUMBER, "the lowest value");
    in.take(Token.COMMA);
    double max = in.number;
    in.expect(Token.NUMBER, "the highest value");
    in.expect(Token.CLOSE, "']'");
    return in.placing(start, () -> new Range(min + 0.0, max + 0.0));
  }

  /** Looks ahead, since {@code t = [...]} is a definition only if something follows it. */
  private boolean hasDefinitions() {
    int start = in.start;
    boolean named = in.atName();
    boolean declared = Declaration.skip(in) != Declaration.NONE;
    doubts.foreignIf(declared || in.isAt("{"));
    boolean found = Field.opensDict(in) || (named && !(declared && isLastList()));
    in.seek(start);
    return found;
  }

  private boolean isLastList() {
    if (!in.take(Token.OPEN)) {
      return true;
    }
    int open = 1;
    for (; open > 0 && in.token != Token.END; in.next()) {
      open += in.token == Token.OPEN ? 1 : in.token == Token.CLOSE ? -1 : 0;
    }
    in.take(Token.COMMA);
    return open == 0 && (in.token == Token.END || in.token == Token.CLOSE);
  }

  private Named loneNode() {
    int start = in.start;
    String variable = in.atName() ? in.name : null;
    Declaration declaration = Declaration.skip(in);
    Named top = in.atLeaf() ? new Named(null, nodes.leavesOnly()) : nodes.node();
    if (declaration == Declaration.CALL) {
      in.expect(Token.CLOSE, "')'");
    }
    in.take(Token.COMMA);
    if (in.token != Token.END) {
      String cause = " comes after the end of the tree, and a tree has one root";
      throw in.unreadable(
          in.start, in.shown() + (in.token == Token.CLOSE ? " closes nothing" : cause));
    }
    if (variable != null && top.subtree() instanceof Fork fork && NodeParser.statesNoPlayer(fork)) {
      doubts.addName(fork, variable, start);
    }
    return top.name() != null ? top : new Named(variable, top.subtree());
  }
}
