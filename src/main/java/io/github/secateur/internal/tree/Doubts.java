package io.github.secateur.internal.tree;

import io.github.secateur.Player;
import io.github.secateur.internal.tree.Subtree.Fork;
import io.github.secateur.internal.tree.Subtree.Leaf;
import io.github.secateur.internal.tree.Token.Kind;
import java.util.Arrays;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The rules that say when text has an {@link Ambiguity}.
 *
 * <p>Text in {@link Printer}'s own notation, with square brackets and labels, means just what it
 * says. Any other is foreign, and may follow conventions that we do not know. So a doubt about
 * something that Printer can write waits until the whole text has been read.
 */
final class Doubts {
  private static final Pattern PLAYER_IN_NAME =
      Pattern.compile(
          "(?<![a-z])(max|min|chance|expect[a-z]*|exp|avg|average|random|nature)"
              + "(?:imi[sz][a-z]*|imum|node|player)?(?![a-z])");

  private final boolean knowsBranching;
  private final IdentityHashMap<Subtree, Consumer<TreeNode>> waiting = new IdentityHashMap<>();
  private boolean foreign;

  Doubts(boolean knowsBranching) {
    this.knowsBranching = knowsBranching;
  }

  /** Notes whether the text has something that {@link Printer} never writes. */
  void foreignIf(boolean found) {
    foreign |= found;
  }

  /** Examines an item of a list, which starts at {@code item} and comes before {@code next}. */
  static void examineItem(Token item, Subtree child, Token next) {
    if (child instanceof Leaf
        && item.isNameLabel()
        && next.isLeaf()
        && !next.isLabel()
        && !next.startsLine()) {
      // Printer names a leaf with '=', and in brackets that can only mean one leaf.
      boolean hasColon = item.next().is(Kind.COLON) && item.next().next().isLeaf();
      Ambiguity.NAME_OF_LEAF_OR_ROW.refuseIf(hasColon || item.source.isOutline(), item);
    }
  }

  /** Examines brackets that have just closed. */
  void examine(Group group) {
    List<Subtree> children = group.children;
    Token open = group.open;
    if (group.hasHead && children.size() == 1 && group.places.isEmpty()) {
      Ambiguity.CHILDREN_OR_CHILD.refuseIf(children.get(0).isPlainList(), open);
    }
    if (group.startsWithLoosePlayer && children.size() > 1) {
      boolean restNameNoPlayer =
          children.stream().skip(1).allMatch(child -> child instanceof Leaf || child.isPlainList());
      Ambiguity.PLAYER_OF_LIST_OR_CHILD.refuseIf(restNameNoPlayer, open);
    }
    if (!group.givenWeights.isEmpty()) {
      Ambiguity.WEIGHTS_FIRST_OR_LAST.refuseIf(group.list.is('{') && Shares.areAll(children), open);
    } else if (group.isChance && !children.isEmpty() && !group.hasWeightsInPairs()) {
      // Round pairs in a square list are no ordinary children, whatever their numbers.
      boolean areTuples =
          group.hasOnlyTuples
              && open.is('[')
              && Arrays.stream(Shares.firstOfPairs(children)).allMatch(first -> first > 0);
      Ambiguity.WEIGHTS_OR_NAMES.refuseIf(Shares.mayBeNames(group), open);
      Ambiguity.WEIGHTS_OR_LEAVES.refuseIf(areTuples || Shares.mayBeAmong(children), open);
    }
    if (!knowsBranching && group.givenWeights.isEmpty()) {
      Ambiguity.ROWS_OR_LIST.refuseIf(group.separators.makesRows() && group.isFlat(), open);
    }
  }

  /** Notes the doubts about a group's node that must wait for the whole text. */
  void note(Group group, Fork node) {
    if (!node.isPlainList()) {
      return;
    }
    if (Shares.areInPairs(group.children)) {
      refuseLater(node, any -> true, Ambiguity.WEIGHTS_OR_LEAVES, group.open);
    }
    noteName(group.name, node, group.start);
    if (group.isOutermost && !group.hasHead && !group.isObject && !knowsBranching) {
      boolean hasOneInnerNode = node.size() == 1 && node.children[0] instanceof Fork;
      if (hasOneInnerNode && (group.open.source.isOutline() || group.open.is('{'))) {
        refuseLater(node, TreeNode::isRoot, Ambiguity.TITLE_OR_ROOT, group.start);
      }
      if (UniformTree.canHave(node.size()) && group.isFlat()) {
        refuseLater(node, TreeNode::isRoot, Ambiguity.ONE_NODE_OR_LEAVES, group.open);
      }
    }
  }

  /** Doubts a name such as {@code MIN} or {@code min_1}, unless the node turns out to be MIN's. */
  void noteName(@Nullable String name, Subtree node, Token at) {
    Player named = name != null && node.isPlainList() ? playerIn(name) : null;
    if (named != null) {
      refuseLater(node, placed -> placed.turn != named, Ambiguity.NAME_OR_PLAYER, at);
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

  private void refuseLater(
      Subtree node, Predicate<TreeNode> arises, Ambiguity ambiguity, Token at) {
    waiting.merge(node, placed -> ambiguity.refuseIf(arises.test(placed), at), Consumer::andThen);
  }

  /** Refuses a foreign text at its first node that is in doubt. */
  void settle(TreeNode root) {
    if (foreign && !waiting.isEmpty()) {
      settle(root, new HashSet<>());
    }
  }

  private void settle(TreeNode node, Set<Long> sharedAndSeen) {
    waiting.getOrDefault(node.subtree, any -> {}).accept(node);
    if (!node.isShared() || sharedAndSeen.add(node.key())) {
      for (int i = 0; i < node.subtree.size(); i++) {
        settle(node.child(i), sharedAndSeen);
      }
    }
  }
}
