package io.github.secateur.internal.tree;

import io.github.secateur.Limits;
import io.github.secateur.internal.tree.Subtree.Leaf;
import io.github.secateur.internal.tree.Subtree.Named;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Joins up a tree that is written one node a line, in any order. A first reading finds which names
 * each definition uses. A second builds each definition after those.
 */
final class Definitions {
  private static final int SHOWN_NAMES = 8;

  private final Source source;
  private final Function<Token, Subtree> parser;
  private final Map<String, Definition> all = new LinkedHashMap<>();
  private final List<Definition> lookedUp = new ArrayList<>(); // By the definition being read.
  private int uses;

  private static final class Definition {
    final String name;
    int start; // Where it is defined, or until then, where it was first used.
    List<Definition> children = List.of();
    boolean defined;
    boolean used;
    @Nullable Subtree subtree;

    Definition(String name, int start) {
      this.name = name;
      this.start = start;
    }

    @Override
    public String toString() {
      return Printer.quoted(name);
    }
  }

  /** {@code parser} reads the definition that starts at a token. */
  Definitions(Source source, Function<Token, Subtree> parser) {
    this.source = source;
    this.parser = parser;
  }

  /** Reads a definition for the first time. */
  void add(Token name) {
    Definition node = named(name);
    Subtree subtree = read(name);
    if (node.defined) {
      throw name.error(node + " is defined twice, first at " + source.place(node.start));
    }
    node.defined = true;
    node.start = name.start;
    node.children = List.copyOf(lookedUp);
    node.subtree = lookedUp.isEmpty() ? subtree : null;
    uses += lookedUp.size();
  }

  /** The node with this name. On the first reading, any subtree will do. */
  Named lookUp(Token name) {
    Definition child = named(name);
    child.used = true;
    lookedUp.add(child);
    return new Named(child.name, child.subtree == null ? Leaf.WIN : child.subtree);
  }

  /** Builds every definition, and returns the one that no other names. */
  Named root() {
    if (all.isEmpty()) {
      throw source.unreadable(0, "no node has children or a value");
    }
    all.values().forEach(this::refuseUndefined);
    List<Definition> path = new ArrayList<>();
    all.values().forEach(node -> build(node, path));
    List<Definition> roots =
        all.values().stream().filter(node -> !node.used).collect(Collectors.toList());
    if (roots.size() > 1) {
      String cause = "a tree has one root, but no node has these as children: ";
      throw source.unreadable(roots.get(1).start, cause + listed(roots, ", "));
    }
    return new Named(roots.get(0).name, build(roots.get(0), path));
  }

  /** Every node but the root is used, so any further use is a second one. */
  boolean hasSharing() {
    return uses >= all.size();
  }

  private Definition named(Token token) {
    return all.computeIfAbsent(token.name, name -> new Definition(name, token.start));
  }

  private Subtree read(Token name) {
    lookedUp.clear();
    return parser.apply(name);
  }

  private void refuseUndefined(Definition node) {
    if (!node.defined) {
      String advice =
          all.values().stream()
              .filter(other -> other.defined && other.name.equalsIgnoreCase(node.name))
              .map(other -> "letter case matters, and there is only " + other)
              .findFirst()
              .orElse("add a line such as " + node + "=4 or " + node + ": [...]");
      throw source.unreadable(node.start, node + " is never defined; " + advice);
    }
  }

  /** {@code path} holds the definitions that are waiting for this one. */
  private Subtree build(Definition node, List<Definition> path) {
    if (node.subtree == null) {
      path.add(node);
      List<Definition> cycle = path.subList(path.indexOf(node), path.size());
      if (cycle.size() > 1) {
        int last = path.get(path.size() - 2).start;
        throw source.error(last, "a tree cannot have a cycle: " + listed(cycle, " -> "));
      }
      if (path.size() > Limits.MAX_PLIES) {
        throw source.error(node.start, Subtree.TOO_DEEP);
      }
      for (Definition child : node.children) {
        build(child, path);
      }
      path.remove(path.size() - 1);
      node.subtree = read(new Token(source, node.start));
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
