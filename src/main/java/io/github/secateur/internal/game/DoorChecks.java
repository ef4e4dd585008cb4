package io.github.secateur.internal.game;

import io.github.secateur.Evaluator;
import io.github.secateur.GameException;
import io.github.secateur.GameState;
import io.github.secateur.MoveList;
import io.github.secateur.NoEvaluationException;
import io.github.secateur.Node;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Position;
import io.github.secateur.internal.platform.Platform;
import java.util.ArrayList;

/**
 * Catches the few mistakes in a game that would give a wrong answer with no error: a move that
 * changes a node, an undo or a copy that falls short, and a weight that overrides nothing. They run
 * before and after a search, never inside it. All else is left to {@code GameCheck}.
 */
final class DoorChecks {
  /** Far enough to reach the squares of a board, or the pieces, that a position holds. */
  private static final int FIELD_DEPTH = 1;

  private static final int REPEATS_THAT_RULE_OUT_NOISE = 8;

  private final Game<?> game;
  private final Cursor<?, ?> cursor;
  private final Appearance before;
  private boolean hasCheckedWeight;

  private record Appearance(Outcome outcome, Player player, long key, int moves) {
    /** Spelt out, since a record's own equals takes milliseconds to link. */
    boolean isLike(Appearance that) {
      return outcome.equals(that.outcome)
          && player == that.player
          && key == that.key
          && moves == that.moves;
    }
  }

  DoorChecks(Game<?> game) {
    this.game = game;
    this.cursor = game.cursor();
    this.before = appearance(cursor);
  }

  /** Throws if playing a move changes a node in a way that its evaluator can see. */
  @SuppressWarnings({"unchecked", "rawtypes"}) // The evaluator came through the door with the node.
  void beforeSearch(Evaluator<?> evaluator) {
    if (!cursor.isMutable() && GameKind.isGiven(evaluator) && !cursor.outcome().isOver()) {
      checkPlay((Node) cursor.state(), game.rootMove(0), (Evaluator) evaluator);
    }
  }

  /** Throws if an answer cannot be trusted. The game must stand at its root. */
  void beforeAnswer() {
    if (!before.isLike(appearance(cursor))) {
      throw cursor.isMutable() ? notRestored() : changedByPlay(cursor.state());
    }
    Object chanceMove = game.unweightedChanceMove();
    if (chanceMove != null && !hasCheckedWeight) {
      hasCheckedWeight = true;
      checkWeight(chanceMove);
    }
  }

  private void checkWeight(Object chanceMove) {
    String stray = Platform.CURRENT.strayOverload(cursor.state(), "weight", chanceMove);
    if (stray != null) {
      throw new GameException(
          stray
              + " overrides nothing in "
              + cursor.state().getClass().getName()
              + ", so every outcome would be as likely as the next. Mark it @Override and correct"
              + " its parameter. If it is not for the search, rename it.");
    }
  }

  /** What to throw for {@code failure}, which may be only the effect of a node that changes. */
  RuntimeException causeOf(RuntimeException failure) {
    try {
      if (cursor.isMutable() || before.isLike(appearance(cursor))) {
        return failure;
      }
    } catch (RuntimeException stillFailing) {
      return failure;
    }
    return changedByPlay(cursor.state());
  }

  private static <N extends Node<N, M>, M> void checkPlay(N node, M move, Evaluator<N> evaluator) {
    int fields = fieldsOf(node);
    node.play(move);
    // A field that changed may be only a cache. It is more than that if the evaluator sees it.
    if (fields != fieldsOf(node) && playingChangesEvaluation(node, evaluator)) {
      throw changedByPlay(node);
    }
  }

  private static <N extends Node<N, M>, M> boolean playingChangesEvaluation(
      N node, Evaluator<N> evaluator) {
    if (!mayEvaluate(node)) {
      return false;
    }
    try {
      double first = evaluator.evaluate(node);
      for (M move : new ArrayList<>(node.moves())) {
        if (mayEvaluate(node)) {
          node.play(move);
        }
      }
      if (!mayEvaluate(node)) {
        return true;
      }
      double second = evaluator.evaluate(node);
      boolean differs = Double.compare(first, second) != 0;
      for (int i = 0; differs && i < REPEATS_THAT_RULE_OUT_NOISE; i++) {
        differs = Double.compare(second, evaluator.evaluate(node)) == 0;
      }
      return differs;
    } catch (NoEvaluationException cannotTell) {
      return false;
    }
  }

  private static boolean mayEvaluate(GameState state) {
    return !state.outcome().isOver() && state.player() != Player.CHANCE;
  }

  /**
   * Throws if a move on {@code copy} shows in {@code original}. A shared counter or cache changes
   * too, but does not change back when the move is undone.
   */
  static void checkApart(Cursor<?, ?> original, Position copy) {
    MoveList moves = MoveList.of(copy);
    if (moves.size() == 0) {
      return;
    }
    Appearance appearance = appearance(original);
    int fields = fieldsOf(original.state());
    copy.play(moves.get(0));
    boolean looksChanged;
    boolean fieldsChanged;
    try {
      looksChanged = !appearance.isLike(appearance(original));
      fieldsChanged = fields != fieldsOf(original.state());
    } finally {
      copy.undo(moves.get(0));
    }
    if (looksChanged || (fieldsChanged && fields == fieldsOf(original.state()))) {
      throw new GameException(
          "A move on a copy() changed the "
              + original.state().getClass().getName()
              + " that it was copied from. Copy every row of an array, and every object that a"
              + " move changes.");
    }
  }

  private static Appearance appearance(Cursor<?, ?> cursor) {
    Outcome outcome = cursor.outcome();
    return outcome.isOver()
        ? new Appearance(outcome, Player.MAX, 0, 0)
        : new Appearance(outcome, cursor.player(), cursor.key(), cursor.legalMoves().size());
  }

  private static int fieldsOf(Object state) {
    return Platform.CURRENT.fieldHash(state, FIELD_DEPTH);
  }

  private GameException notRestored() {
    return new GameException(
        "After its moves were undone, the "
            + cursor.state().getClass().getName()
            + " had another player, key, outcome or number of moves than before. undo() must take"
            + " back all that play() does, and nothing else may change the game during search():"
            + " start() works on a copy.");
  }

  private static GameException changedByPlay(Object node) {
    return new GameException(
        "play() changed the "
            + node.getClass().getName()
            + " that it was called on. A Node must return a new position that shares nothing"
            + " mutable with this one. For a board that changes in place, implement MutableBoard.");
  }
}
