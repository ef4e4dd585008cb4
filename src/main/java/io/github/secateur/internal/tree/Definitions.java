package io.github.secateur.internal.tree;

import io.github.secateur.internal.tree.Lexer.Token;
import io.github.secateur.internal.tree.Subtree.Leaf;
import io.github.secateur.internal.tree.Subtree.Named;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Joins up a tree that is written one node a line, in any order. A first reading finds where each
 * name is defined. A second follows the names to their definitions.
 */
final class Definitions {
  private static final int SHOWN_NAMES = 8;

  private final Lexer in;
  private final Supplier<Named> parser;
  private final Map<String, Definition> all = new LinkedHashMap<>();
  private final List<Definition> path = new ArrayList<>();
  private boolean skimmed;
  private int uses;

  private static final class Definition {
    final String name;
    int start; // Where it is defined, or until then, where it was first used.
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
    while (in.token != Token.END) {
      skim();
      in.take(Token.COMMA);
    }
    skimmed = true;
    all.values().forEach(this::refuseUndefined);
    all.values().forEach(this::build);
    List<Definition> roots = new ArrayList<>(all.values());
    roots.removeIf(node -> node.used);
    if (roots.size() > 1) {
      String cause = "a tree has one root, but no node has these as children: ";
      throw in.error(roots.get(1).start, cause + listed(roots, ", "));
    }
    return new Named(roots.get(0).name, build(roots.get(0)));
  }

  /** The node whose name the lexer is at. On the first reading, any subtree will do. */
  Named lookUp() {
    Definition child = mentioned();
    child.used = true;
    uses += skimmed ? 0 : 1;
    return new Named(child.name, skimmed ? build(child) : Leaf.WIN);
  }

  /** Every node but the root is used, so any further use is a second one. */
  boolean hasSharing() {
    return uses >= all.size();
  }

  private Definition mentioned() {
    return all.computeIfAbsent(in.name, name -> new Definition(name, in.start));
  }

  private void skim() {
    int start = in.start;
    int earlierUses = uses;
    Definition node = mentioned();
    Subtree subtree = parser.get().subtree();
    if (node.defined) {
      throw in.error(start, node + " is defined twice, first at " + in.place(node.start));
    }
    node.defined = true;
    node.start = start;
    node.subtree = uses == earlierUses ? subtree : null;
  }

  private void refuseUndefined(Definition node) {
    if (!node.defined) {
      String advice =
          all.values().stream()
              .filter(other -> other.defined && other.name.equalsIgnoreCase(node.name))
              .map(other -> "letter case matters, and there is only " + other)
              .findFirst()
              .orElse("add a line such as " + node + "=4 or " + node + ": [...]");
      throw in.error(node.start, node + " is never defined; " + advice);
    }
  }

  /** The parser's limit on depth also limits this recursion. */
  private Subtree build(Definition node) {
    if (node.subtree == null) {
      int earlier = path.indexOf(node);
      path.add(node);
      if (earlier >= 0) {
        String cycle = listed(path.subList(earlier, path.size()), " -> ");
        throw in.error(path.get(path.size() - 2).start, "a tree cannot have a cycle: " + cycle);
      }
      int here = in.start;
      in.seek(node.start);
      node.subtree = parser.get().subtree();
      in.seek(here);
      path.remove(path.size() - 1);
    }
    return node.subtree;
  }

  private static String listed(List<Definition> nodes, String separator) {
    return nodes.stream()
        .limit(SHOWN_NAMES)
        .map(Definition::toString)
        .collect(Collectors.joining(separator, "", nodes.size() > SHOWN_NAMES ? " ..." : ""));
  }
}
