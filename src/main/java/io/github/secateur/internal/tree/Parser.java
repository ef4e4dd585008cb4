package io.github.secateur.internal.tree;

import io.github.secateur.Limits;
import io.github.secateur.Player;
import io.github.secateur.Range;
import io.github.secateur.internal.tree.Lexer.Token;
import io.github.secateur.internal.tree.Subtree.Draft;
import io.github.secateur.internal.tree.Subtree.Fork;
import io.github.secateur.internal.tree.Subtree.Leaf;
import io.github.secateur.internal.tree.Subtree.Named;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Reads every form of a tree by one grammar, in which commas are optional:
 *
 * <pre>
 * text = ["range" "[" number number "]"] (node | leaf... | definition...)
 * node = [name] ["=" (number | "noisy")] ":" body  |  name "=" body  |  body
 * body = leaf  |  name of a definition  |  ["max" | "min"] ["chance"] list
 * list = "[" [name] ([weight ":"] node)... "]", or the same in "(" ")"
 * </pre>
 *
 * <p>A definition is a node with a name. A name that opens a list refers to a definition in a text
 * that has them, and otherwise names the list.
 */
public final class Parser {
  public static final int ANY_BRANCHING = 0;

  private final Lexer in;
  private final int branching;
  private @Nullable Definitions definitions;
  private int depth;
  private int nodes;

  private Parser(String text, int branching) {
    this.in = new Lexer(text);
    this.branching = branching;
  }

  public static TreeNode parse(String text, Player first, int branching) {
    return new Parser(text, branching).tree(first);
  }

  private TreeNode tree(Player first) {
    int start = in.start;
    Range range = in.isKeyword("range") && !in.isLabel() ? range() : null;
    if (in.token == Token.END) {
      throw in.error("there is no tree; write one such as [[4, 7], [2, 9]]");
    }
    skipAssignment();
    Named top;
    if (in.token == Token.NAME && in.isLabel()) {
      definitions = new Definitions(in, this::definition);
      top = definitions.root();
    } else if (atLeaf()) {
      top = new Named(null, leavesOnly());
    } else {
      top = node();
      in.take(Token.COMMA);
      if (in.token != Token.END) {
        String cause = " comes after the end of the tree, and a tree has one root";
        throw in.error(in.shown() + (in.token == Token.CLOSE ? " closes nothing" : cause));
      }
    }
    boolean mayShare = definitions != null && definitions.hasSharing();
    return at(start, () -> TreeNode.root(top.subtree(), top.name(), first, range, mayShare));
  }

  /** In {@code tree = ['A', ...]} with nothing after it, A names the root and is no reference. */
  private void skipAssignment() {
    int start = in.start;
    if (in.take(Token.NAME) && in.take(Token.EQUALS)) {
      int list = in.start;
      if (in.take(Token.OPEN) && in.isQuoted() && !in.isLabel()) {
        for (int open = 1; open > 0 && in.token != Token.END; in.next()) {
          open += in.token == Token.OPEN ? 1 : in.token == Token.CLOSE ? -1 : 0;
        }
        in.take(Token.COMMA);
        start = in.token == Token.END ? list : start;
      }
    }
    in.seek(start);
  }

  private Range range() {
    int start = in.start;
    in.next();
    expect(Token.OPEN, "'[', as in range[-1, 1]");
    double min = in.number;
    expect(Token.NUMBER, "the lowest value");
    in.take(Token.COMMA);
    double max = in.number;
    expect(Token.NUMBER, "the highest value");
    expect(Token.CLOSE, "']'");
    return at(start, () -> new Range(min + 0.0, max + 0.0));
  }

  private Named definition() {
    nodes = 0; // Each is read twice, so the whole is counted only when it is indexed.
    if (in.token != Token.NAME || !in.isLabel()) {
      refuseMisusedLabel();
      throw in.error("expected a definition, such as a: [b, c] or b=4, but found " + in.shown());
    }
    return node();
  }

  private Subtree leavesOnly() {
    int start = in.start;
    List<Subtree> leaves = new ArrayList<>();
    Separators separators = new Separators();
    while (in.token != Token.END) {
      refuseMisusedLabel();
      if (!atLeaf()) {
        throw in.error(start, "expected only leaves, but found " + in.shown() + " after them");
      }
      count();
      leaves.add(leaf());
      separators.skip(true);
    }
    return grouped(leaves, start);
  }

  private Subtree grouped(List<Subtree> leaves, int start) {
    int width = branching == ANY_BRANCHING ? 2 : branching;
    long fitting = 1;
    while (fitting < leaves.size()) {
      fitting *= width;
    }
    if (fitting != leaves.size()) {
      throw in.error(
          start,
          (leaves.size() + " leaves fit no tree of branching " + width)
              + (", which has " + fitting / width + " or " + fitting)
              + "; give another branching, or write the brackets");
    }
    if (fitting == 1) {
      return leaves.get(0);
    }
    Draft fork = new Draft();
    for (int from = 0, each = leaves.size() / width; from < leaves.size(); from += each) {
      fork.add(null, grouped(leaves.subList(from, from + each), start));
    }
    return new Fork(fork);
  }

  private Named node() {
    count();
    refuseMisusedLabel();
    String name = null;
    if (in.token == Token.NAME && in.isLabel()) {
      name = in.name;
      in.next();
      in.take(Token.COLON);
    }
    Draft fork = new Draft();
    if (in.take(Token.EQUALS) && in.isLabel()) {
      fork.noisy = in.isKeyword("noisy");
      fork.value = fork.noisy ? Double.NaN : in.number;
      expect(fork.noisy ? Token.KEYWORD : Token.NUMBER, "a number as the value at the horizon");
      expect(Token.COLON, "':'");
    } else if (atLeaf()) {
      return new Named(name, leaf());
    } else if (in.token == Token.NAME) {
      return reference(name);
    }
    return new ListReader(name, fork).read();
  }

  private void refuseMisusedLabel() {
    if (in.token == Token.NUMBER && in.isLabel()) {
      throw in.error("a weight belongs in chance[...], and a number as a name needs quotes");
    }
    if (in.token == Token.KEYWORD && in.isLabel()) {
      throw in.error(in.shown() + " is a keyword, so as a name it needs quotes");
    }
  }

  private Named reference(@Nullable String name) {
    if (definitions != null && depth == 0) {
      throw in.error("children go in brackets, as in a: [b, c], but found " + in.shown());
    }
    if (definitions == null) {
      throw in.error(
          "expected a number, win, loss or a list, but found "
              + in.shown()
              + (depth == 0 || in.isQuoted() ? "" : "; to name a list, write ['name', ...]"));
    }
    Named child = definitions.lookUp();
    in.next();
    return name == null ? child : new Named(name, child.subtree());
  }

  private boolean atLeaf() {
    return in.token == Token.NUMBER || in.isKeyword("win") || in.isKeyword("loss");
  }

  private Leaf leaf() {
    Leaf decisive = in.isKeyword("win") ? Leaf.WIN : Leaf.LOSS;
    Leaf leaf = in.token == Token.NUMBER ? Leaf.of(in.number) : decisive;
    in.next();
    return leaf;
  }

  private void count() {
    if (++nodes > Index.MAX_NODES) {
      throw in.error(Index.TOO_BIG);
    }
  }

  private void expect(Token token, String wanted) {
    if (!in.take(token)) {
      throw in.error("expected " + wanted + ", but found " + in.shown());
    }
  }

  /** Adds the place to a refusal by the tree's own classes. */
  private <T> T at(int offset, Supplier<T> step) {
    try {
      return step.get();
    } catch (IllegalArgumentException refusal) {
      throw in.error(offset, String.valueOf(refusal.getMessage()));
    }
  }

  /** Reads one list, with the player that comes before it. */
  private final class ListReader {
    private final Draft fork;
    private final List<Double> weights = new ArrayList<>();
    private @Nullable String name;
    private boolean chance;
    private boolean percentages;

    ListReader(@Nullable String name, Draft fork) {
      this.name = name;
      this.fork = fork;
    }

    Named read() {
      readPlayer();
      int start = in.start;
      char opening = in.charAt(start);
      expect(Token.OPEN, isBare() ? "a number, win, loss or a list" : "a list");
      if (depth++ > Limits.MAX_PLIES) { // The last pair of brackets may be a named leaf's.
        throw in.error(start, Subtree.TOO_DEEP);
      }
      if (opening == '(' && isBare() && in.isFollowedBySpace() && !in.isLabel()) {
        readPlayer();
      }
      // In square brackets a bare word is more likely a misspelt leaf than a name.
      boolean isName = in.token == Token.NAME && (in.isQuoted() || opening == '(');
      boolean namesItself = isName && !in.isLabel() && definitions == null && name == null;
      if (namesItself) {
        name = in.name;
        in.next();
        in.take(Token.COMMA);
      }
      for (Separators separators = new Separators(); in.token != Token.CLOSE; ) {
        if (in.token == Token.END) {
          throw in.error(start, "this '" + opening + "' is never closed");
        }
        readWeight();
        int item = in.start;
        boolean number = in.token == Token.NUMBER;
        add(node(), item);
        separators.skip(number);
        if (opening == '(' && in.charAt(in.previousEnd - 1) == ';') {
          // As in Lisp it may begin a comment, whose numbers must not become leaves.
          throw in.error(in.previousEnd - 1, "unexpected ';'; a comment starts with #");
        }
      }
      if ((opening == '(') != in.isAt(")")) {
        throw in.error(in.shown() + " does not match the '" + opening + "' at " + in.place(start));
      }
      in.next();
      depth--;
      return new Named(name, finish(namesItself, start));
    }

    /** Whether nothing was said that only an inner node can have. */
    private boolean isBare() {
      return fork.turn == null && !chance && !fork.noisy && Double.isNaN(fork.value);
    }

    private void readPlayer() {
      if (in.isKeyword("max") || in.isKeyword("min")) {
        fork.turn = in.isKeyword("max") ? Player.MAX : Player.MIN;
        in.next();
      }
      chance = in.isKeyword("chance") && in.take(Token.KEYWORD);
    }

    private void readWeight() {
      if (chance && in.token == Token.NUMBER && in.isLabel()) {
        weights.add(in.number);
        in.next();
        percentages |= in.charAt(in.previousEnd - 1) == '%';
        expect(Token.COLON, "':' after a weight");
      }
    }

    /** In {@code a: [b, b]}, the second is named after its place: {@code b (2)}. */
    @SuppressWarnings("ReferenceEquality") // Equal leaves are not one node.
    private void add(Named child, int start) {
      Integer twin = definitions == null ? null : fork.places.get(child.name());
      boolean repeats = twin != null && fork.children.get(twin) == child.subtree();
      String unused =
          repeats ? child.name() + " (" + (fork.children.size() + 1) + ")" : child.name();
      at(start, () -> fork.add(unused, child.subtree()));
    }

    private Subtree finish(boolean namesItself, int start) {
      List<Subtree> children = fork.children;
      int size = children.size();
      boolean plain = isBare() && fork.places.isEmpty();
      if (namesItself && plain && size == 1) {
        if (children.get(0) instanceof Leaf) {
          nodes--; // The list and its leaf are one node.
          return children.get(0);
        }
        throw in.error(
            start,
            "a name and one list could mean two things; write ['a', 1, 2] if the list holds the"
                + " children, or a: [[1, 2]] if it is the only child");
      }
      if (branching != ANY_BRANCHING && size != branching && size > 0) {
        boolean flat = plain && children.stream().allMatch(Leaf.class::isInstance);
        if (depth == 0 && definitions == null && flat && size > 1) {
          return grouped(children, start);
        }
        throw in.error(start, "the branching here is " + size + ", not " + branching);
      }
      if (!weights.isEmpty() && weights.size() != size) {
        throw in.error(start, "give a weight to every child of chance, or to none");
      }
      if (chance) {
        double[] all = new double[size];
        Arrays.setAll(all, i -> weights.isEmpty() ? 1 : weights.get(i));
        fork.weights = at(start, () -> Weights.checked(all, !percentages));
      }
      return at(start, () -> new Fork(fork));
    }
  }

  /** Skips what stands between items, and refuses {@code 1,5 2,5}, which may be two or four. */
  private final class Separators {
    private int tightComma = -1;
    private boolean otherSeparator;

    void skip(boolean afterNumber) {
      int start = in.start;
      boolean touches = start == in.previousEnd;
      boolean comma = in.charAt(start) == ',';
      in.take(Token.COMMA);
      if (!afterNumber || in.token != Token.NUMBER || in.startsLine()) {
        return;
      }
      if (comma && touches && Character.isDigit(in.charAt(start + 1))) {
        tightComma = start;
      }
      otherSeparator |= !comma;
      if (tightComma == start && in.isAt("000")) {
        throw in.error(start, "this comma could be part of a number; write a thousand as 1000");
      }
      if (tightComma >= 0 && otherSeparator) {
        throw in.error(
            tightComma,
            "this comma could be part of a number; write decimals as 1.5, and separate all"
                + " numbers in the same way");
      }
    }
  }
}
