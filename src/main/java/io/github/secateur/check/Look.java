package io.github.secateur.check;

import io.github.secateur.Evaluator;
import io.github.secateur.GameCursor;
import io.github.secateur.GameState;
import io.github.secateur.GameTree;
import io.github.secateur.MoveList;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.StateWithMoves;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * All that can be seen of a position at one moment. It stands in for {@code equals}, which a game
 * need not have, and which could not compare a position with its own past.
 */
record Look(
    Outcome outcome, Player player, long key, List<?> moves, String text, double evaluation) {

  private static final Pattern IDENTITY_HASH = Pattern.compile("@\\p{XDigit}+");
  private static final String[] PARTS = {
    "outcome()", "player()", "key()", "moves()", "toString()", "the evaluation"
  };
  private static final int SHOWN_CHARACTERS = 300;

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
        Trail.own(game, MoveList.of(game)),
        game.state() instanceof GameTree tree ? tree.name() : game.state().toString(),
        evaluator.evaluate(game));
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
    if (!same(moves, later.moves) && sortedMoves().equals(later.sortedMoves())) {
      throw new Fault(
          "The order of the moves is unstable: " + change("moves()", moves, later.moves),
          "Ties go to the first move, so always list them in the same order: no shuffling, no hash"
              + " set of new objects, and no list that undo() or copy() reorders.");
    }
    throw new Fault(cause + ": " + change, advice);
  }

  private List<String> sortedMoves() {
    return moves.stream().map(Look::text).sorted().collect(Collectors.toList());
  }

  private @Nullable String changeTo(Look later) {
    Object[] before = {outcome, player, key, moves, text, evaluation};
    Object[] after = {
      later.outcome, later.player, later.key, later.moves, later.text, later.evaluation
    };
    for (int part = 0; part < PARTS.length; part++) {
      if (!same(before[part], after[part])) {
        return change(PARTS[part], before[part], after[part]);
      }
    }
    return null;
  }

  /** Whether two objects are equal or, since they may have no {@code equals}, print alike. */
  static boolean same(Object one, Object other) {
    return Objects.equals(one, other) || text(one).equals(text(other));
  }

  /** Where {@code moves} has the same move, or -1. */
  static int placeOf(Object move, List<?> moves) {
    int place = moves.indexOf(move);
    for (int i = 0; place < 0 && i < moves.size(); i++) {
      place = same(move, moves.get(i)) ? i : -1;
    }
    return place;
  }

  /** The text of an object, without the hash code by which Java tells equal objects apart. */
  static String text(Object object) {
    String inList =
        Arrays.deepToString(
            new Object[] {object instanceof List<?> list ? list.toArray() : object});
    return IDENTITY_HASH.matcher(inList.substring(1, inList.length() - 1)).replaceAll("");
  }

  private static String change(String what, Object before, Object after) {
    return what + " went from " + shown(before) + " to " + shown(after);
  }

  private static String shown(Object object) {
    String text = String.valueOf(object);
    String cut =
        text.length() > SHOWN_CHARACTERS ? text.substring(0, SHOWN_CHARACTERS) + "..." : text;
    return cut.contains("\n") ? "\n" + cut + "\n" : cut;
  }
}
