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

  boolean isLikeButForOrder(Look other) {
    return new Look(outcome, player, key, sortedMoves(), text, evaluation)
        .isLike(
            new Look(
                other.outcome,
                other.player,
                other.key,
                other.sortedMoves(),
                other.text,
                other.evaluation));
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
          OrderCheck.ADVICE);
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
  static boolean same(@Nullable Object one, @Nullable Object other) {
    return Objects.equals(one, other) || text(one).equals(text(other));
  }

  /** The text of an object, without the hash code by which Java tells equal objects apart. */
  static String text(@Nullable Object object) {
    String inList =
        Arrays.deepToString(
            new Object[] {object instanceof List<?> list ? list.toArray() : object});
    return IDENTITY_HASH.matcher(inList.substring(1, inList.length() - 1)).replaceAll("");
  }

  /** Moves for a report, which shows only the first of very many. */
  static String line(List<?> moves) {
    String shown =
        moves.stream().limit(Trail.LONGEST).map(Look::text).collect(Collectors.joining(" "));
    return shown + (moves.size() > Trail.LONGEST ? " ..." : "");
  }

  private static String change(String what, Object before, Object after) {
    return what + " went from " + shown(before) + " to " + shown(after);
  }

  static String shown(Object object) {
    String text = String.valueOf(object);
    String cut =
        text.length() > SHOWN_CHARACTERS ? text.substring(0, SHOWN_CHARACTERS) + "..." : text;
    return cut.contains("\n") ? "\n" + cut + "\n" : cut;
  }
}
