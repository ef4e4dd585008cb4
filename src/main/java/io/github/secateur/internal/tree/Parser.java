package io.github.secateur.internal.tree;

import io.github.secateur.Limits;
import io.github.secateur.Player;
import io.github.secateur.Range;
import io.github.secateur.internal.tree.Subtree.Fork;
import io.github.secateur.internal.tree.Subtree.Leaf;
import io.github.secateur.internal.tree.Subtree.Named;
import io.github.secateur.internal.tree.Token.Kind;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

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
 * names the list. An {@link Outline} gets its brackets before it is read.
 *
 * <p>Every list and object is read into a {@link Group}. As soon as it closes, {@link Doubts}
 * refuses it if it has two readings, and otherwise it becomes a node. So a large text never needs a
 * syntax tree beside its own.
 */
public final class Parser {
  public static final int ANY_BRANCHING = 0;

  private static final Pattern NO_CHILDREN =
      Pattern.compile("(['\"])[^'\"]*+\\1\\s*+:\\s*+\\[\\s*+\\]");

  private final int branching;
  private final Doubts doubts;
  private Token token;
  private @Nullable Definitions definitions;
  private int depth;
  private int nodes;

  private Parser(Source source, int branching) {
    this.branching = branching;
    doubts = new Doubts(branching != ANY_BRANCHING);
    token = new Token(source, 0);
  }

  public static TreeNode parse(String text, Player first, int branching) {
    return new Parser(Outline.withBrackets(text), branching).text(first);
  }

  private TreeNode text(Player first) {
    Token start = token;
    Range range = token.isKeyword("range") && !token.isLabel() ? range() : null;
    if (token.is(Kind.END)) {
      throw token.unreadable("there is no tree");
    }
    Token body = Declaration.skip(token);
    boolean declared = body != token;
    doubts.foreignIf(declared || body.is('{') || body.source.isOutline());
    // t = [...] is a definition only if something follows it.
    boolean hasDefinitions =
        Field.opensDict(body) || (token.isNameLabel() && !(declared && isLast(body)));
    Named top = hasDefinitions ? definitions() : loneNode(body);
    boolean mayShare = definitions != null && definitions.hasSharing();
    TreeNode root =
        start.placing(() -> TreeNode.root(top.subtree(), top.name(), first, range, mayShare));
    doubts.settle(root);
    return root;
  }

  private Range range() {
    Token start = take();
    expect(Kind.OPEN, "'[', as in range[-1, 1]");
    double min = expect(Kind.NUMBER, "the lowest value").number;
    skip(Kind.COMMA);
    double max = expect(Kind.NUMBER, "the highest value").number;
    expect(Kind.CLOSE, "']'");
    return start.placing(() -> new Range(min + 0.0, max + 0.0));
  }

  /** Whether no further node comes after the list, or the leaves, that start here. */
  private static boolean isLast(Token body) {
    if (!body.is(Kind.OPEN)) {
      return true;
    }
    Token at = body.next();
    for (int unclosed = 1; unclosed > 0; at = at.next()) {
      if (at.is(Kind.END)) {
        return false;
      }
      unclosed += at.is(Kind.OPEN) ? 1 : at.is(Kind.CLOSE) ? -1 : 0;
    }
    return at.skip(Kind.COMMA).is(Kind.END) || at.skip(Kind.COMMA).is(Kind.CLOSE);
  }

  private Named loneNode(Token body) {
    Token start = token;
    token = body;
    Named top = token.isLeaf() ? new Named(null, leaves()) : node();
    if (Declaration.opensCall(start)) {
      expect(Kind.CLOSE, "')'");
    }
    skip(Kind.COMMA);
    if (!token.is(Kind.END)) {
      String cause = " comes after the end of the tree, and a tree has one root";
      throw token.unreadable(token.shown() + (token.is(Kind.CLOSE) ? " closes nothing" : cause));
    }
    String variable = start.isNameLabel() ? start.name : null;
    doubts.noteName(variable, top.subtree(), start);
    return top.name() != null ? top : new Named(variable, top.subtree());
  }

  /** Reads the rest of the text as the leaves of a tree whose nodes have equal branching. */
  private Subtree leaves() {
    Token start = token;
    List<Subtree> leaves = new ArrayList<>();
    Separators separators = new Separators(false);
    while (!token.is(Kind.END)) {
      refuseMisusedLabel();
      Token item = token;
      if (!item.isLeaf()) {
        throw start.unreadable("expected only leaves, but found " + item.shown() + " after them");
      }
      leaves.add(node().subtree());
      token = separators.skip(item, token);
    }
    boolean hasRows = separators.makesRows() && !separators.makesTwoPairs();
    Ambiguity.ROWS_OR_LIST.refuseIf(hasRows && branching == ANY_BRANCHING, start);
    return start.placing(() -> UniformTree.of(leaves, branching == ANY_BRANCHING ? 2 : branching));
  }

  /** Reads the rest of the text as definitions, and returns their root. */
  private Named definitions() {
    definitions = new Definitions(token.source, this::definition);
    boolean mayHaveDicts = token.source.text().contains("{"); // Asking on every line is slow.
    for (; !token.is(Kind.END); skip(Kind.COMMA)) {
      if (!mayHaveDicts || !Field.opensDict(Declaration.skip(token))) {
        definitions.add(token);
        continue;
      }
      for (token = Declaration.skip(token).next(); !token.is('}'); skip(Kind.COMMA)) {
        // A dict of children may list a leaf as 'D': [], and leave its value to another.
        Token entry = token;
        token = entry.skip(NO_CHILDREN);
        if (token == entry) {
          definitions.add(entry);
        }
      }
      take();
    }
    return definitions.root();
  }

  private Subtree definition(Token name) {
    token = name;
    nodes = 0; // Definitions are read twice, so Index counts the whole tree instead.
    if (!name.isNameLabel()) {
      refuseMisusedLabel();
      throw name.expected("a definition, such as a: [b, c] or b=4");
    }
    return node().subtree();
  }

  private Named node() {
    if (++nodes > Index.MAX_NODES) {
      throw token.error(Index.TOO_BIG);
    }
    refuseMisusedLabel();
    Token start = token;
    String name = token.isNameLabel() ? take().name : null;
    if (name != null) {
      doubts.foreignIf(start.is('"'));
      skip(Kind.COLON);
    }
    if (skip(Kind.EQUALS) && token.isLabel()) {
      Group group = new Group(start, name);
      group.noisy = token.isKeyword("noisy");
      group.value = group.noisy ? Double.NaN : token.number;
      expect(group.noisy ? Kind.KEYWORD : Kind.NUMBER, "a number as the value at the horizon");
      expect(Kind.COLON, "':'");
      return brackets(group);
    }
    if (token.isLeaf()) {
      return new Named(name, leaf());
    }
    return token.is(Kind.NAME) ? reference(name) : brackets(new Group(start, name));
  }

  private void refuseMisusedLabel() {
    if (token.is(Kind.NUMBER) && token.isLabel()) {
      throw token.unreadable(
          "a weight belongs in chance[...], and a number as a name needs quotes");
    }
    if (token.is(Kind.KEYWORD) && token.isLabel()) {
      throw token.unreadable(token.shown() + " is a keyword, so as a name it needs quotes");
    }
  }

  private Leaf leaf() {
    Leaf decisive = token.isKeyword("win") ? Leaf.WIN : Leaf.LOSS;
    Token leaf = take();
    return leaf.is(Kind.NUMBER) ? Leaf.of(leaf.number) : decisive;
  }

  private Named reference(@Nullable String name) {
    if (definitions == null) {
      throw token.expected("a number, win, loss or a list");
    }
    if (depth == 0) {
      throw token.expected("children in brackets, as in a: [b, c]");
    }
    Named child = definitions.lookUp(take());
    return name == null ? child : new Named(name, child.subtree());
  }

  private Named brackets(Group group) {
    players(group);
    if (depth++ > Limits.MAX_PLIES) { // A named leaf, ('D', 4), has brackets but no ply.
      throw token.error(Subtree.TOO_DEEP);
    }
    group.open = token;
    group.isOutermost = depth == 1;
    group.isObject = Field.opensObject(token);
    if (group.isObject) {
      object(group);
    } else {
      list(group);
    }
    depth--;
    doubts.foreignIf(!group.open.is('[') || group.hasHead);
    nodes -= group.isNamedLeaf() ? 1 : 0;
    Named wrapped = group.unwrapped();
    return wrapped != null ? wrapped : new Named(group.name, innerNode(group));
  }

  private Subtree innerNode(Group group) {
    doubts.examine(group);
    int size = group.children.size();
    if (branching != ANY_BRANCHING && size != branching && size > 0) {
      if (group.isOutermost
          && definitions == null
          && group.isBare()
          && group.isFlat()
          && size > 1) {
        return group.open.placing(() -> UniformTree.of(group.children, branching));
      }
      throw group.open.error("the branching here is " + size + ", not " + branching);
    }
    Fork fork = group.toFork(definitions != null);
    doubts.note(group, fork);
    return fork;
  }

  private void players(Group group) {
    if (token.isKeyword("max") || token.isKeyword("min")) {
      player(group);
    }
    if (token.isKeyword("chance")) {
      player(group);
    }
  }

  private void player(Group group) {
    switch (token.name.toLowerCase(Locale.ROOT)) {
      case "max" -> group.turn = Player.MAX;
      case "min" -> group.turn = Player.MIN;
      case "chance" -> group.isChance = true;
      case "leaf", "terminal" -> {}
      default -> throw token.expected("max, min, chance or leaf");
    }
    take();
  }

  private void object(Group group) {
    Set<Field> seen = EnumSet.noneOf(Field.class);
    for (take(); !token.is('}'); skip(Kind.COMMA)) {
      Field field = Field.at(token);
      if (field == null || !seen.add(field)) {
        throw token.expected("'}' or one each of the fields " + Field.KNOWN);
      }
      if (field == Field.CHILDREN_OF_PLAYER) {
        player(group);
      } else {
        take();
      }
      take(); // The colon.
      if (token.written().equals("null") || token.written().equals("None")) {
        take();
        continue;
      }
      switch (field) {
        case CHILDREN, CHILDREN_OF_PLAYER -> list(group);
        case PLAYER -> player(group);
        case IS_MAX -> {
          if (!token.written().matches("(?i)true|false")) {
            throw token.expected("true or false");
          }
          group.turn = take().name.equalsIgnoreCase("true") ? Player.MAX : Player.MIN;
        }
        case VALUE -> {
          if (!token.isLeaf()) {
            throw token.expected("a number, without quotes");
          }
          group.leaf = leaf();
        }
        case NAME, ID -> {
          String given =
              token.is(Kind.NUMBER) ? take().written() : expect(Kind.NAME, "a name").name;
          group.name = field == Field.NAME || group.name == null ? given : group.name;
        }
      }
    }
    take();
  }

  private void list(Group group) {
    boolean mayBeLeaf = group.isBare() && !group.isObject;
    Token open = expect(Kind.OPEN, mayBeLeaf ? "a number, win, loss or a list" : "a list");
    group.list = open;
    if (!group.isObject) {
      head(group);
    }
    while (!token.is(Kind.CLOSE)) {
      if (token.is(Kind.END)) {
        throw open.error("this " + open.shown() + " is never closed");
      }
      Field stray = open.is('{') ? Field.at(token) : null;
      if (stray == Field.CHILDREN || stray == Field.VALUE) {
        throw open.unreadable("a node may have only the fields " + Field.KNOWN);
      }
      if (group.isChance && token.is(Kind.NUMBER) && token.isLabel()) {
        group.hasPercentages |= token.written().endsWith("%");
        group.givenWeights.add(take().number);
        expect(Kind.COLON, "':' after a weight");
      }
      Token item = token;
      group.hasOnlyTuples &= item.is('(') || (group.isObject && item.is('['));
      Named child = node();
      group.add(item, child, definitions != null);
      if (open.is('(') && token.is(';')) {
        // As in Lisp it may begin a comment, whose numbers must not become leaves.
        throw token.error("unexpected ';'; a comment starts with #");
      }
      token = group.separators.skip(item, token);
      Doubts.examineItem(item, child.subtree(), token);
    }
    if (!token.is(")]}".charAt("([{".indexOf(open.first)))) {
      String place = open.source.place(open.start);
      throw token.error(token.shown() + " does not match the " + open.shown() + " at " + place);
    }
    take();
  }

  /** Reads the player or the name that opens {@code (max 1 2)} or {@code ['B', 1, 2]}. */
  private void head(Group group) {
    boolean round = group.open.is('(');
    Token first = token;
    if (group.isBare() && token.isPlayer() && !token.isLabel()) {
      boolean apart = token.isFollowedBySpace();
      if (round && apart) {
        players(group);
      } else {
        group.startsWithLoosePlayer = token.next().is('(') || (apart && token.next().is(Kind.OPEN));
      }
    }
    // In square brackets a bare word is more likely a misspelt leaf than a name.
    boolean isName = token.is(Kind.NAME) && (round || token.isQuoted()) && !token.isLabel();
    if (isName && definitions == null && group.name == null) {
      group.name = take().name;
      skip(Kind.COMMA);
    }
    group.hasHead = token != first;
  }

  private Token take() {
    Token taken = token;
    token = token.next();
    return taken;
  }

  private Token expect(Kind kind, String wanted) {
    if (!token.is(kind)) {
      throw token.expected(wanted);
    }
    return take();
  }

  private boolean skip(Kind optional) {
    boolean found = token.is(optional);
    token = token.skip(optional);
    return found;
  }
}
