package io.github.secateur.cli.explain;

import io.github.secateur.Evaluator;
import io.github.secateur.GameTree;
import io.github.secateur.Limits;
import io.github.secateur.Node;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Score;
import io.github.secateur.cli.catalogue.NodeView;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * The tree that minimax would walk, pruned parts included.
 *
 * @param depth the plies left, which are negative past the horizon
 */
record FullTree<N extends Node<N, M>, M>(N node, Evaluator<N> evaluator, int depth) {
  private static final int MOST_COUNTED = 1_000_000;

  /** The size of a tree, or of as much of it as was worth counting. */
  static final class Size {
    private int nodes;
    private long leaves;
    private boolean whole = true;

    boolean hasAtMost(int mostNodes) {
      return whole && nodes <= mostNodes;
    }

    /** Such as {@code 8} or {@code at least 431,000}. */
    String leaves() {
      return String.format(Locale.ROOT, whole ? "%,d" : "at least %,d", leaves);
    }

    String savingOf(long evaluated) {
      String start = String.format(Locale.ROOT, "Leaves evaluated: %,d", evaluated);
      return whole && leaves >= evaluated
          ? String.format(
              Locale.ROOT, "%s of minimax's %,d, so %,d saved.", start, leaves, leaves - evaluated)
          : start + "; minimax needs " + leaves() + ".";
    }
  }

  static <N extends Node<N, M>, M> FullTree<N, M> of(NodeView<N, M> view, int depth) {
    return new FullTree<>(view.root(), view.evaluator(), depth);
  }

  List<M> moves() {
    if (node.outcome().isOver()) {
      return List.of();
    }
    return standsPat() ? node.noisyMoves(-depth) : node.moves();
  }

  FullTree<N, M> after(M move) {
    return new FullTree<>(
        node.play(move), evaluator, node.player() == Player.CHANCE ? depth : depth - 1);
  }

  /** The value of a leaf at this ply; none where the horizon cuts a tree at a node without one. */
  Optional<Score> leafValue(int ply) {
    Outcome outcome = node.outcome();
    if (outcome.isOver()) {
      return Optional.of(
          outcome
              .winner()
              .map(winner -> Score.win(ply).seenBy(winner))
              .orElseGet(() -> Score.of(outcome.value())));
    }
    return node instanceof GameTree tree && !tree.hasValue()
        ? Optional.empty()
        : Optional.of(Score.of(evaluator.evaluate(node)));
  }

  Size size() {
    Size size = new Size();
    count(size, 0);
    return size;
  }

  private void count(Size size, int ply) {
    size.nodes++;
    size.leaves += node.outcome().isOver() || standsPat() ? 1 : 0;
    for (M move : moves()) {
      if (size.nodes >= MOST_COUNTED || ply >= Limits.MAX_PLIES) {
        size.whole = false;
        return;
      }
      after(move).count(size, ply + 1);
    }
  }

  private boolean standsPat() {
    return depth <= 0 && node.player() != Player.CHANCE && node.mayStandPat(-depth);
  }
}
