package io.github.secateur.internal.tree;

import io.github.secateur.Limits;
import io.github.secateur.Player;
import io.github.secateur.internal.tree.Lexer.Token;
import io.github.secateur.internal.tree.Subtree.Draft;
import io.github.secateur.internal.tree.Subtree.Fork;
import io.github.secateur.internal.tree.Subtree.Leaf;
import io.github.secateur.internal.tree.Subtree.Named;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the nodes of {@link Parser}'s grammar. */
final class NodeParser {
  private final Lexer in;
  private final Doubts doubts;
  private final boolean isOutline;
  private final @Nullable Integer branching;
  private @Nullable Definitions definitions;
  private int depth;
  private int nodes;

  NodeParser(Lexer in, Doubts doubts, boolean isOutline, @Nullable Integer branching) {
    this.in = in;
    this.doubts = doubts;
    this.isOutline = isOutline;
    this.branching = branching;
  }

  /** Reads the rest of the text as definitions, and returns their root. */
  Named definitions() {
    definitions = new Definitions(in, this::definition);
    return definitions.root();
  }

  boolean hasSharing() {
    return definitions != null && definitions.hasSharing();
  }

  private Named definition() {
    nodes = 0; // Definitions are read twice, so Index counts the whole tree instead.
    if (!in.atName()) {
      refuseMisusedLabel();
      throw in.expected("a definition, such as a: [b, c] or b=4");
    }
    return node();
  }

  /** Reads the rest of the text as the leaves of a tree whose nodes have equal branching. */
  Subtree leavesOnly() {
    int start = in.start;
    List<Subtree> leaves = new ArrayList<>();
    Separators separators = new Separators(in, false);
    while (in.token != Token.END) {
      refuseMisusedLabel();
      if (!in.atLeaf()) {
        throw in.unreadable(start, "expected only leaves, but found " + in.shown() + " after them");
      }
      leaves.add(node().subtree());
      separators.skip(true);
    }
    if (branching == null && separators.makesRows() && !separators.makesTwoPairs()) {
      throw in.ambiguous(start, Ambiguity.ROWS_OR_LIST);
    }
    return grouped(leaves, start);
  }

  private Subtree grouped(List<Subtree> leaves, int start) {
    return in.placing(start, () -> UniformTree.of(leaves, branching == null ? 2 : branching));
  }

  Named node() {
    if (++nodes > Index.MAX_NODES) {
      throw in.error(Index.TOO_BIG);
    }
    refuseMisusedLabel();
    int start = in.start;
    String name = in.atName() ? in.name : null;
    if (name != null) {
      doubts.foreignIf(in.isAt("\""));
      in.next();
      in.take(Token.COLON);
    }
    if (in.take(Token.EQUALS) && in.isLabel()) {
      Draft fork = new Draft();
      fork.noisy = in.isKeyword("noisy");
      fork.value = fork.noisy ? Double.NaN : in.number;
      in.expect(fork.noisy ? Token.KEYWORD : Token.NUMBER, "a number as the value at the horizon");
      in.expect(Token.COLON, "':'");
      return new Brackets(start, name, fork).read();
    }
    if (in.atLeaf()) {
      return new Named(name, leaf());
    }
    return in.token == Token.NAME ? reference(name) : new Brackets(start, name, new Draft()).read();
  }

  private void refuseMisusedLabel() {
    if (in.token == Token.NUMBER && in.isLabel()) {
      throw in.unreadable(
          in.start, "a weight belongs in chance[...], and a number as a name needs quotes");
    }
    if (in.token == Token.KEYWORD && in.isLabel()) {
      throw in.unreadable(in.start, in.shown() + " is a keyword, so as a name it needs quotes");
    }
  }

  private Named reference(@Nullable String name) {
    if (definitions == null) {
      throw in.expected("a number, win, loss or a list");
    }
    if (depth == 0) {
      throw in.expected("children in brackets, as in a: [b, c]");
    }
    Named child = definitions.lookUp();
    in.next();
    return name == null ? child : new Named(name, child.subtree());
  }

  private Leaf leaf() {
    Leaf decisive = in.isKeyword("win") ? Leaf.WIN : Leaf.LOSS;
    Leaf leaf = in.token == Token.NUMBER ? Leaf.of(in.number) : decisive;
    in.next();
    return leaf;
  }

  /** Reads one list or object, with the player that comes before it. */
  private final class Brackets {
    private final List<Double> weights = new ArrayList<>();
    private final Separators separators = new Separators(in, !isOutline);
    private final int nodeStart;
    private final Draft fork;
    private @Nullable String name;
    private char opening;
    private boolean hasHead;
    private boolean namesItself;
    private boolean mayStartWithPlayer;
    private boolean isObject;
    private boolean chance;
    private boolean percentages;
    private boolean mayBePairs = true;

    Brackets(int nodeStart, @Nullable String name, Draft fork) {
      this.nodeStart = nodeStart;
      this.name = name;
      this.fork = fork;
    }

    Named read() {
      readPlayers();
      int start = in.start;
      if (depth++ > Limits.MAX_PLIES) { // A named leaf, ('D', 4), has brackets but no ply.
        throw in.error(Subtree.TOO_DEEP);
      }
      doubts.foreignIf(!in.isAt("["));
      isObject = Field.opensObject(in);
      boolean wrapsNode = name == null && isBare() && Field.opensDict(in);
      // JSON files often keep their root in a list, which is no level of the tree.
      boolean mayWrapRoot =
          depth == 1
              && name == null
              && isBare()
              && in.isAt("[")
              && in.peek(() -> Field.opensObject(in));
      Leaf leaf = null;
      if (isObject) {
        leaf = readFields();
      } else {
        readList();
      }
      depth--;
      if (wrapsNode && fork.children.size() > 1) {
        throw in.unreadable(start, "a dict in a list must hold one node, as in {'B': [4, 7]}");
      }
      if (wrapsNode || (mayWrapRoot && fork.children.size() == 1)) {
        return new Named(
            fork.places.keySet().stream().findAny().orElse(null), fork.children.get(0));
      }
      if (leaf != null && fork.children.isEmpty()) {
        return new Named(name, leaf);
      }
      fork.value = leaf != null ? leaf.value() : fork.value;
      return new Named(name, finish(start));
    }

    /** Whether nothing was said that only an inner node can have. */
    private boolean isBare() {
      return fork.turn == null && !chance && !fork.noisy && Double.isNaN(fork.value);
    }

    private void readPlayers() {
      if (in.isKeyword("max") || in.isKeyword("min")) {
        readPlayer();
      }
      if (in.isKeyword("chance")) {
        readPlayer();
      }
    }

    private void readPlayer() {
      switch (in.token == Token.NAME || in.atPlayer() ? in.name.toLowerCase(Locale.ROOT) : "") {
        case "max" -> fork.turn = Player.MAX;
        case "min" -> fork.turn = Player.MIN;
        case "chance" -> chance = true;
        case "leaf", "terminal" -> {}
        default -> throw in.expected("max, min, chance or leaf");
      }
      in.next();
    }

    /** Returns the object's value, if it has one. */
    private @Nullable Leaf readFields() {
      Leaf value = null;
      Set<Field> seen = EnumSet.noneOf(Field.class);
      for (in.next(); !in.isAt("}"); in.take(Token.COMMA)) {
        Field field = Field.at(in);
        if (field == null || !seen.add(field)) {
          throw in.expected("'}' or one each of the fields " + Field.KNOWN);
        }
        if (field == Field.CHILDREN_OF_PLAYER) {
          readPlayer();
        } else {
          in.next();
        }
        in.next();
        if (in.written().equals("null") || in.written().equals("None")) {
          in.next();
          continue;
        }
        switch (field) {
          case CHILDREN, CHILDREN_OF_PLAYER -> readList();
          case PLAYER -> readPlayer();
          case IS_MAX -> {
            if (!in.written().matches("(?i)true|false")) {
              throw in.expected("true or false");
            }
            fork.turn = in.name.equalsIgnoreCase("true") ? Player.MAX : Player.MIN;
            in.next();
          }
          case VALUE -> {
            if (!in.atLeaf()) {
              throw in.expected("a number, without quotes");
            }
            value = leaf();
          }
          case NAME, ID -> {
            String given = in.token == Token.NUMBER ? in.written() : in.name;
            name = field == Field.NAME || name == null ? given : name;
            in.expect(in.token == Token.NUMBER ? Token.NUMBER : Token.NAME, "a name");
          }
        }
      }
      in.next();
      return value;
    }

    private void readList() {
      int start = in.start;
      opening = in.charAt(start);
      in.expect(Token.OPEN, isBare() && !isObject ? "a number, win, loss or a list" : "a list");
      if (!isObject) {
        readHead();
      }
      while (in.token != Token.CLOSE) {
        if (in.token == Token.END) {
          throw in.error(start, "this '" + opening + "' is never closed");
        }
        Field stray = opening == '{' ? Field.at(in) : null;
        if (stray == Field.CHILDREN || stray == Field.VALUE) {
          throw in.unreadable(start, "a node may have only the fields " + Field.KNOWN);
        }
        readWeight();
        int item = in.start;
        boolean number = in.token == Token.NUMBER;
        mayBePairs &= in.isAt("(") || (isObject && in.isAt("["));
        // Printer names a leaf with '=', and in brackets that can only mean one leaf.
        boolean mayNameRow = in.atName() && (isOutline || in.peek(this::isColonBeforeLeaf));
        Named child = node();
        add(child, item);
        separators.skip(number);
        if (mayNameRow && child.subtree() instanceof Leaf && continuesRow()) {
          throw in.ambiguous(item, Ambiguity.NAME_OF_LEAF_OR_ROW);
        }
        if (opening == '(' && in.charAt(in.previousEnd - 1) == ';') {
          // As in Lisp it may begin a comment, whose numbers must not become leaves.
          throw in.error(in.previousEnd - 1, "unexpected ';'; a comment starts with #");
        }
      }
      if ("([{".indexOf(opening) != ")]}".indexOf(in.charAt(in.start))) {
        throw in.error(in.shown() + " does not match the '" + opening + "' at " + in.place(start));
      }
      in.next();
    }

    private boolean isColonBeforeLeaf() {
      return in.take(Token.COLON) && in.atLeaf();
    }

    /** Whether a leaf with no name or weight comes next on this line. */
    private boolean continuesRow() {
      return in.atLeaf() && !in.isLabel() && !in.startsLine();
    }

    /** Reads the player or the name that opens {@code (max 1 2)} or {@code ['B', 1, 2]}. */
    private void readHead() {
      int start = in.start;
      if (isBare() && in.atPlayer() && !in.isLabel()) {
        if (opening == '(' && in.isFollowedBySpace()) {
          readPlayers();
        } else {
          boolean apart = in.isFollowedBySpace();
          mayStartWithPlayer = in.peek(() -> in.isAt("(") || (apart && in.token == Token.OPEN));
        }
      }
      // In square brackets a bare word is more likely a misspelt leaf than a name.
      boolean isName = in.token == Token.NAME && (in.isQuoted() || opening == '(');
      namesItself = isName && !in.isLabel() && definitions == null && name == null;
      if (namesItself) {
        name = in.name;
        in.next();
        in.take(Token.COMMA);
      }
      hasHead = in.start != start;
      doubts.foreignIf(hasHead);
    }

    private void readWeight() {
      if (chance && in.token == Token.NUMBER && in.isLabel()) {
        weights.add(in.number);
        percentages |= in.written().endsWith("%");
        in.next();
        in.expect(Token.COLON, "':' after a weight");
      }
    }

    /** A child that is listed twice, or a second one named {@code min}, gets its place added. */
    @SuppressWarnings("ReferenceEquality") // Equal leaves are not one node.
    private void add(Named child, int start) {
      String given = child.name();
      Integer twin = given == null ? null : fork.places.get(given);
      boolean mayRepeat =
          given != null
              && twin != null
              && ((definitions != null && fork.children.get(twin) == child.subtree())
                  || Doubts.playerIn(given) != null);
      String unused = mayRepeat ? given + " (" + (fork.children.size() + 1) + ")" : given;
      in.placing(start, () -> fork.add(unused, child.subtree()));
    }

    private Subtree finish(int start) {
      List<Subtree> children = fork.children;
      int size = children.size();
      if (hasHead && size == 1 && fork.places.isEmpty()) {
        if (children.get(0) instanceof Leaf && isBare()) {
          nodes--; // In ('D', 4), the list and its leaf are one node.
          return children.get(0);
        }
        if (statesNoPlayer(children.get(0)) && children.get(0) instanceof Fork) {
          throw in.ambiguous(start, Ambiguity.CHILDREN_OR_CHILD);
        }
      }
      if (mayStartWithPlayer
          && size > 1
          && children.stream().skip(1).allMatch(NodeParser::statesNoPlayer)) {
        throw in.ambiguous(start, Ambiguity.PLAYER_OF_LIST_OR_CHILD);
      }
      if (branching != null && size != branching && size > 0) {
        if (depth == 0 && definitions == null && isBare() && isFlat() && size > 1) {
          return grouped(children, start);
        }
        throw in.error(start, "the branching here is " + size + ", not " + branching);
      }
      fork.weights = chance && size > 0 ? weigh(start) : null;
      if (branching == null && separators.makesRows() && isFlat() && weights.isEmpty()) {
        throw in.ambiguous(start, Ambiguity.ROWS_OR_LIST);
      }
      Fork node = in.placing(start, () -> new Fork(fork));
      if (statesNoPlayer(node)) {
        noteDoubts(node, start);
      }
      return node;
    }

    /** Whether the children are all leaves with no names. */
    private boolean isFlat() {
      return fork.places.isEmpty() && fork.children.stream().allMatch(Leaf.class::isInstance);
    }

    private void noteDoubts(Fork node, int start) {
      if (Shares.areInPairs(fork)) {
        doubts.add(node, Ambiguity.WEIGHTS_OR_LEAVES, start);
      }
      if (name != null) {
        doubts.addName(node, name, nodeStart);
      }
      if (depth > 0 || hasHead || isObject || branching != null) {
        return;
      }
      int size = fork.children.size();
      if (size == 1 && node.children[0] instanceof Fork && (isOutline || opening == '{')) {
        doubts.addIfRoot(node, Ambiguity.TITLE_OR_ROOT, nodeStart);
      }
      if (UniformTree.canHave(size) && isFlat()) {
        doubts.addIfRoot(node, Ambiguity.ONE_NODE_OR_LEAVES, start);
      }
    }

    /** Returns the weights. Children that are pairs of a share and a node become those nodes. */
    private double[] weigh(int start) {
      if (!weights.isEmpty() && weights.size() != fork.children.size()) {
        throw in.error(start, "give a weight to every child of chance, or to none");
      }
      if (weights.isEmpty() && Shares.mayBeNames(fork)) {
        throw in.ambiguous(start, Ambiguity.WEIGHTS_OR_NAMES);
      }
      if (opening == '{' && Shares.mayFollowColons(fork, weights)) {
        throw in.ambiguous(start, Ambiguity.WEIGHTS_FIRST_OR_LAST);
      }
      double[] all = Shares.firstOfPairs(fork);
      // Round pairs in a square list are no ordinary children, whatever their numbers.
      boolean areTuples =
          mayBePairs
              && opening == '['
              && !isObject
              && Arrays.stream(all).allMatch(first -> first > 0);
      if (mayBePairs && weights.isEmpty() && fork.places.isEmpty() && Weights.addUpToOne(all)) {
        List<Subtree> pairs = new ArrayList<>(fork.children);
        fork.children.clear();
        for (Subtree child : pairs) {
          Fork pair = (Fork) child;
          add(new Named(pair.givenName(1), pair.children[1]), start);
        }
      } else if (weights.isEmpty() && (areTuples || Shares.mayBeAmong(fork))) {
        throw in.ambiguous(start, Ambiguity.WEIGHTS_OR_LEAVES);
      } else {
        Arrays.setAll(all, i -> weights.isEmpty() ? 1 : weights.get(i));
      }
      return in.placing(start, () -> Weights.checked(all, !percentages));
    }
  }

  static boolean statesNoPlayer(Subtree node) {
    return !(node instanceof Fork fork) || (fork.turn == null && fork.weights == null);
  }
}
