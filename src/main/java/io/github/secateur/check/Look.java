package io.github.secateur.check;

import io.github.secateur.Evaluator;
import io.github.secateur.GameCursor;
import io.github.secateur.GameState;
import io.github.secateur.GameTree;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.StateWithMoves;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that can be seen of a position at one moment. It stands in for {@code equals}, which a game
 * need not have, and which could not compare a position with its own past.
 */
record Look(
    Outcome outcome, Player player, long key, List<?> moves, String text, double evaluation) {

  private static final List<String> PARTS =
      List.of("outcome()", "player()", "key()", "moves()", "toString()", "the evaluation");

  static Look of(GameCursor<?, ?> game) {
    return of(game, unevaluated -> 0);
  }

  static Look of(GameCursor<?, ?> game, Evaluator<GameCursor<?, ?>> evaluator) {
    Outcome outcome = Fault.refuseNull(game.outcome(), "outcome()");
    if (!outcome.isOver() && game.state() instanceof StateWithMoves<?> state) {
      Fault.refuseNull(state.moves(), "moves()");
    }
    // A finished game need not say whose turn it is, and a tree's text is the whole tree.
    return new Look(
        outcome,
        outcome.isOver() ? Player.MAX : Fault.refuseNull(game.player(), "player()"),
        outcome.isOver() ? GameState.NO_KEY : game.key(),
        outcome.isOver() ? List.of() : game.legalMoves(),
        game.state() instanceof GameTree tree ? tree.name() : game.state().toString(),
        evaluator.evaluate(game));
  }

  Look withMovesSorted() {
    return new Look(outcome, player, key, Text.sorted(moves), text, evaluation);
  }

  boolean isLike(Look other) {
    return changeTo(other) == null;
  }

  /** Throws a fault, which begins with {@code cause}, if {@code later} is different. */
  void require(Look later, String cause, String advice) {
    String change = changeTo(later);
    if (change == null) {
      return;
    }
    if (!Text.alike(moves, later.moves) && Text.sorted(moves).equals(Text.sorted(later.moves))) {
      throw OrderCheck.unstable("moves() went " + Text.change(moves, later.moves));
    }
    throw new Fault(cause + ": " + change, advice);
  }

  private @Nullable String changeTo(Look later) {
    Object[] before = parts();
    Object[] after = later.parts();
    for (int part = 0; part < before.length; part++) {
      if (!Text.alike(before[part], after[part])) {
        return PARTS.get(part) + " went " + Text.change(before[part], after[part]);
      }
    }
    return null;
  }

  private Object[] parts() {
    return new Object[] {outcome, player, key, moves, text, evaluation};
  }
}
