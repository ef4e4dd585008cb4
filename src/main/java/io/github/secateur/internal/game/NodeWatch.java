package io.github.secateur.internal.game;

import io.github.secateur.Evaluator;
import io.github.secateur.GameException;
import io.github.secateur.NoEvaluationException;
import io.github.secateur.Node;
import io.github.secateur.Player;
import io.github.secateur.StateWithMoves;
import io.github.secateur.internal.platform.Platform;
import java.util.ArrayList;

/** Notices a {@link Node} whose {@code play} changes it, which would make every answer wrong. */
final class NodeWatch<S extends StateWithMoves<M>, M> {
  private final S node;
  private final Evaluator<S> evaluator;
  private final Player player;
  private final long key;
  private final int moves;

  /** Takes note of an undecided node, before any move has been played on it. */
  NodeWatch(S node, Evaluator<S> evaluator) {
    this.node = node;
    this.evaluator = evaluator;
    this.player = node.player();
    this.key = node.key();
    this.moves = node.moves().size();
  }

  S playFirst(M move) {
    int fields = Platform.CURRENT.fieldHash(node, 0);
    S next = play(move);
    if (fields != Platform.CURRENT.fieldHash(node, 0)) {
      check();
      checkEvaluation();
    }
    return next;
  }

  void check() {
    if (node.outcome().isOver()
        || node.player() != player
        || node.key() != key
        || node.moves().size() != moves) {
      throw changed();
    }
  }

  /** A field that changed may be only a cache. It is more than that if the evaluator sees it. */
  private void checkEvaluation() {
    try {
      double before = player == Player.CHANCE ? 0 : evaluator.evaluate(node);
      for (M move : new ArrayList<>(node.moves())) {
        play(move);
        check();
        if (player != Player.CHANCE && Double.compare(before, evaluator.evaluate(node)) != 0) {
          throw changed();
        }
      }
    } catch (NoEvaluationException cannotTell) {
      // The other checks stand.
    }
  }

  @SuppressWarnings("unchecked") // A node's children are of its own class.
  private S play(M move) {
    return (S) ((Node<?, M>) node).play(move);
  }

  private GameException changed() {
    return new GameException(
        "play() changed the "
            + node.getClass().getName()
            + " that it was called on. A Node must return a new position that shares nothing"
            + " mutable with this one. For a board that changes in place, implement MutableBoard.");
  }
}
