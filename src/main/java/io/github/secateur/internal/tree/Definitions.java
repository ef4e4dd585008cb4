package io.github.secateur.internal.tree;

import io.github.secateur.internal.tree.Lexer.Token;
import io.github.secateur.internal.tree.Subtree.Leaf;
import io.github.secateur.internal.tree.Subtree.Named;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Joins up a tree that is written one node a line, in any order. A first reading finds where each
 * name is defined. A second builds each definition after those that it uses.
 */
final class Definitions {
  private static final int SHOWN_NAMES = 8;
  private static final Pattern NO_CHILDREN =
      Pattern.compile("(['\"])[^'\"]*+\\1\\s*+:\\s*+\\[\\s*+\\]");

  private final Lexer in;
  private final Supplier<Named> parser;
  private final Map<String, Definition> all = new LinkedHashMap<>();
  private final List<Definition> uses = new ArrayList<>(); // In the order of the text.
  private boolean skimmed;

  private static final class Definition {
    final String name;
    int start; // Where it is defined, or until then, where it was first used.
    int nextUse; // With endOfUses, the part of uses that it still needs to be built.
    int endOfUses;
    boolean begun;
    boolean defined;
    boolean used;
    @Nullable Subtree subtree;

    Definition(String name, int start) {
      this.name = name;
      this.start = start;
    }

    @Override
    public String toString() {
      return Lexer.quoted(name);
    }
  }

  /** {@code parser} reads the definition that {@code in} is at. */
  Definitions(Lexer in, Supplier<Named> parser) {
    this.in = in;
    this.parser = parser;
  }

  /** Reads the rest of the text, and returns the one node that no other names. */
  Named root() {
    boolean mayHaveDicts = in.textContains('{'); // Looking for one on every line is slow.
    while (in.token != Token.END) {
      if (mayHaveDicts && reachesDict()) {
        skimDict();
      } else {
        skim();
      }
      in.take(Token.COMMA);
    }
    if (all.isEmpty()) {
      throw in.unreadable(0, "no node has children or a value");
    }
    skimmed = true;
    all.values().forEach(this::refuseUndefined);
    all.values().forEach(this::build);
    List<Definition> roots = new ArrayList<>(all.values());
    roots.removeIf(node -> node.used);
    if (roots.size() > 1) {
      String cause = "a tree has one root, but no node has these as children: ";
      throw in.unreadable(roots.get(1).start, cause + listed(roots, ", "));
    }
    return new Named(roots.get(0).name, build(roots.get(0)));
  }

  /** The node whose name the lexer is at. On the first reading, any subtree will do. */
  Named lookUp() {
    Definition child = mentioned();
    if (!skimmed) {
      child.used = true;
      uses.add(child);
    }
    return new Named(child.name, child.subtree == null || !skimmed ? Leaf.WIN : child.subtree);
  }

  /** Every node but the root is used, so any further use is a second one. */
  boolean hasSharing() {
    return uses.size() >= all.size();
  }

  private Definition mentioned() {
    return all.computeIfAbsent(in.name, name -> new Definition(name, in.start));
  }

  /** Moves past a declaration only if it is that of a dict. */
  private boolean reachesDict() {
    int start = in.start;
    Declaration.skip(in);
    boolean found = Field.opensDict(in);
    in.seek(found ? in.start : start);
    return found;
  }

  /** A dict of children may list a leaf as {@code 'D': []}, and leave its value to another. */
  private void skimDict() {
    for (in.next(); !in.isAt("}"); in.take(Token.COMMA)) {
      if (!in.take(NO_CHILDREN)) {
        skim();
      }
    }
    in.next();
  }

  private void skim() {
    int start = in.start;
    int firstUse = uses.size();
    Definition node = mentioned();
    Subtree subtree = parser.get().subtree();
    if (node.defined) {
      throw in.error(start, node + " is defined twice, first at " + in.place(node.start));
    }
    node.defined = true;
    node.start = start;
    node.nextUse = firstUse;
    node.endOfUses = uses.size();
    node.subtree = firstUse == uses.size() ? subtree : null;
  }

  private void refuseUndefined(Definition node) {
    if (!node.defined) {
      String advice =
          all.values().stream()
              .filter(other -> other.defined && other.name.equalsIgnoreCase(node.name))
              .map(other -> "letter case matters, and there is only " + other)
              .findFirst()
              .orElse("add a line such as " + node + "=4 or " + node + ": [...]");
      throw in.unreadable(node.start, node + " is never defined; " + advice);
    }
  }

  /** Works depth first, on a stack of its own: the chain of names may be long. */
  private Subtree build(Definition top) {
    List<Definition> path = new ArrayList<>(List.of(top));
    while (top.subtree == null) {
      Definition node = path.get(path.size() - 1);
      node.begun = true;
      Definition child = node.nextUse < node.endOfUses ? uses.get(node.nextUse++) : null;
      if (child == null) {
        in.seek(node.start);
        path.remove(path.size() - 1).subtree = parser.get().subtree();
      } else if (child.subtree == null) {
        path.add(child);
        if (child.begun) {
          String cycle = listed(path.subList(path.indexOf(child), path.size()), " -> ");
          throw in.error(node.start, "a tree cannot have a cycle: " + cycle);
        }
      }
    }
    return top.subtree;
  }

  private static String listed(List<Definition> nodes, String separator) {
    return nodes.stream()
        .limit(SHOWN_NAMES)
        .map(Definition::toString)
        .collect(Collectors.joining(separator, "", nodes.size() > SHOWN_NAMES ? " ..." : ""));
  }
}
