package io.github.secateur.cli.catalogue;

import io.github.secateur.Evaluator;
import io.github.secateur.GameTree;
import io.github.secateur.Player;
import io.github.secateur.learned.Inputs;
import org.jspecify.annotations.Nullable;

/**
 * An explicit tree, in any form that {@link GameTree} reads. Its values are always MAX's.
 *
 * @param first who moves at the root
 * @param branching the children of every inner node, if that was given
 */
public record TreeEntry(Player first, @Nullable Integer branching)
    implements NodeEntry<GameTree, String> {

  @Override
  public String name() {
    return "tree";
  }

  @Override
  public boolean isTree() {
    return true;
  }

  @Override
  public GameTree parse(String position) {
    if (position.isEmpty()) {
      throw new IllegalArgumentException("there is no tree: give one, such as '[[4, 7], [2, 9]]'");
    }
    return branching == null
        ? GameTree.parse(position, first)
        : GameTree.parse(position, first, branching);
  }

  /** Keeps all of the text, so that a mistake's line and column are right. */
  @Override
  public String withoutAnswers(String line, String lineBefore) {
    return line;
  }

  @Override
  public Evaluator<GameTree> evaluator() {
    return GameTree::value;
  }

  @Override
  public Inputs<GameTree> grid(GameTree state) {
    throw new IllegalArgumentException("a tree has no grid, so no evaluator can be learned for it");
  }

  @Override
  public String playerName(Player player) {
    return player.name();
  }

  @Override
  public Player viewpoint(GameTree state) {
    return Player.MAX;
  }
}
