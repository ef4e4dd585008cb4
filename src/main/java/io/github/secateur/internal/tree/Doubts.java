package io.github.secateur.internal.tree;

import io.github.secateur.Player;
import io.github.secateur.internal.tree.Subtree.Fork;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The ambiguities that can be judged only when the whole text has been read.
 *
 * <p>Text in {@link Printer}'s own notation, with square brackets and labels, means just what it
 * says. Any other may follow conventions that we do not know, so a doubt about it is a refusal.
 */
final class Doubts {
  private static final Pattern PLAYER_IN_NAME =
      Pattern.compile(
          "(?<![a-z])(max|min|chance|expect[a-z]*|exp|avg|average|random|nature)"
              + "(?:imi[sz][a-z]*|imum|node|player)?(?![a-z])");

  private record Doubt(Ambiguity ambiguity, int offset, Predicate<TreeNode> arises) {}

  private final Lexer in;
  private final IdentityHashMap<Subtree, List<Doubt>> doubts = new IdentityHashMap<>();
  private boolean foreign;

  Doubts(Lexer in) {
    this.in = in;
  }

  /** Notes whether the text has something that {@link Printer} never writes. */
  void foreignIf(boolean found) {
    foreign |= found;
  }

  void add(Fork node, Ambiguity ambiguity, int offset) {
    add(node, new Doubt(ambiguity, offset, any -> true));
  }

  private void add(Fork node, Doubt doubt) {
    doubts.computeIfAbsent(node, first -> new ArrayList<>(1)).add(doubt);
  }

  /** Adds a doubt that matters only if the node turns out to be the root. */
  void addIfRoot(Fork node, Ambiguity ambiguity, int offset) {
    add(node, new Doubt(ambiguity, offset, TreeNode::isRoot));
  }

  /** Doubts a name such as {@code MIN} or {@code min_1}, unless the node turns out to be MIN's. */
  void addName(Fork node, String name, int offset) {
    Player named = playerIn(name);
    if (named != null) {
      add(node, new Doubt(Ambiguity.NAME_OR_PLAYER, offset, placed -> placed.turn != named));
    }
  }

  static @Nullable Player playerIn(String name) {
    // Most names are short, and the pattern is slow.
    Matcher word = name.length() < 3 ? null : PLAYER_IN_NAME.matcher(name.toLowerCase(Locale.ROOT));
    if (word == null || !word.find()) {
      return null;
    }
    String player = word.group(1);
    return player.equals("max") ? Player.MAX : player.equals("min") ? Player.MIN : Player.CHANCE;
  }

  /** Refuses the tree at the first node that is in doubt. */
  void settle(TreeNode root) {
    if (foreign && !doubts.isEmpty()) {
      settle(root, new HashSet<>());
    }
  }

  private void settle(TreeNode node, Set<Long> sharedAndSeen) {
    for (Doubt doubt : doubts.getOrDefault(node.subtree, List.of())) {
      if (doubt.arises.test(node)) {
        throw in.ambiguous(doubt.offset, doubt.ambiguity);
      }
    }
    if (!node.isShared() || sharedAndSeen.add(node.key())) {
      for (int i = 0; i < node.childCount(); i++) {
        settle(node.child(i), sharedAndSeen);
      }
    }
  }
}
