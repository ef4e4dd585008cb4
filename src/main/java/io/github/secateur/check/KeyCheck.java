package io.github.secateur.check;

import io.github.secateur.GameCursor;
import io.github.secateur.GameState;
import io.github.secateur.MoveList;
import io.github.secateur.Player;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Checks that positions which share a key have the same future. They may be mirror images, so only
 * where their moves lead is compared, never what the moves are called or their order.
 */
final class KeyCheck {
  private static final double SHARE_STEPS = 1 << 20;
  private static final int REORDERED = 6;
  private static final int MOST_TRIES = 40;

  private final Exam exam;
  private final Map<Key, Trail> shortestWays = new HashMap<>();

  // How many moves follow() may still play. Each inspection adds some, which bounds the cost.
  private long credit;
  private int triesLeft;

  private record Key(long key, Player player) {}

  KeyCheck(Exam exam) {
    this.exam = exam;
  }

  void inspect(Trail trail) {
    Key key = keyOf(trail.game());
    if (key == null) {
      return;
    }
    credit += 2L * trail.width();
    Trail earlier = shortestWays.get(key);
    if (earlier == null || trail.length() < earlier.length()) {
      shortestWays.put(key, trail);
    }
    if (earlier == null || earlier.places().equals(trail.places())) {
      List<Trail> steps = trail.steps();
      List<Trail> last = steps.subList(Math.max(0, steps.size() - REORDERED), steps.size());
      triesLeft = MOST_TRIES;
      earlier = last.isEmpty() ? null : reordered(trail, last.get(0).previous(), last);
    }
    exam.note(earlier != null, "key(): no two lines of play led to the same one.");
    if (earlier != null) {
      follow(trail, earlier);
    }
  }

  /**
   * Plays the moves of {@code steps} in an order that gives the key of {@code goal}, but ends with
   * another move. Random games hardly ever meet such a pair.
   */
  private @Nullable Trail reordered(Trail goal, Trail from, List<Trail> steps) {
    if (steps.isEmpty()) {
      boolean sharesKey = Objects.equals(keyOf(goal.game()), keyOf(from.game()));
      return sharesKey && !Text.alike(goal.lastMove(), from.lastMove()) ? from : null;
    }
    for (int i = 0; i < steps.size() && triesLeft > 0 && !from.isOver(); i++) {
      List<Trail> rest = new ArrayList<>(steps);
      Trail step = rest.remove(i);
      Trail next =
          step.previous().game().player() == from.game().player() ? from.thenAsIn(step) : null;
      triesLeft -= next == null ? 0 : 1;
      Trail found = next == null ? null : reordered(goal, next, rest);
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  /** Plays on from both while their keys agree, since a forgotten counter shows only later. */
  private void follow(Trail here, Trail there) {
    int end = here.length() + (credit > 0 ? Trail.LONGEST : 1);
    Trail one = here;
    for (Trail other = there; other != null && one.length() < end; other = stepTo(one, other)) {
      String difference = difference(one.game(), other.game());
      if (difference != null) {
        throw new Fault(
            ("The key " + here.game().key() + " is shared with the position " + there)
                + (one.length() == here.length()
                    ? ", but "
                    : ". Played on, " + one + " and " + other + " the keys are still equal, but ")
                + difference,
            "A key must cover all that affects the future: any counter or history that a rule"
                + " depends on, and whatever the last move decided. Mirror images may share one"
                + " only if the evaluator is symmetric.");
      }
      credit -= one.width();
      one = one.thenGoingOn(exam.random, 1 + one.width());
    }
  }

  private @Nullable Trail stepTo(Trail goal, Trail from) {
    Key key = keyOf(goal.game());
    for (int place = 0, width = from.width(); key != null && place < width; place++) {
      Trail next = from.then(place);
      if (key.equals(keyOf(next.game()))) {
        return next;
      }
    }
    return null;
  }

  private @Nullable String difference(GameCursor<?, ?> one, GameCursor<?, ?> other) {
    if (!glance(one).equals(glance(other))) {
      return "they evaluate to " + exam.evaluate(one) + " and " + exam.evaluate(other);
    }
    Map<String, Double> these = results(one, MoveList::of, this::glance);
    Map<String, Double> those = results(other, MoveList::of, this::glance);
    if (one.player() == Player.CHANCE) {
      return these.equals(those) ? null : "their odds differ";
    }
    Set<String> either = new LinkedHashSet<>(these.keySet());
    either.addAll(those.keySet());
    for (String result : either) {
      if (these.containsKey(result) != those.containsKey(result)) {
        return "only one has a move that leads to " + result;
      }
    }
    // Either alone is no fault: two moves may do the same, and mirror images need not share a key.
    int width = MoveList.of(one).size();
    if (width != MoveList.of(other).size() && !nextKeys(one).equals(nextKeys(other))) {
      return "they have "
          + width
          + " and "
          + MoveList.of(other).size()
          + " moves, which lead to different keys";
    }
    boolean alike =
        one.mayStandPat(0) == other.mayStandPat(0) && pastHorizon(one).equals(pastHorizon(other));
    return alike ? null : "they differ in what is searched past the horizon";
  }

  private Set<?> nextKeys(GameCursor<?, ?> position) {
    return results(position, MoveList::of, game -> Optional.ofNullable(keyOf(game))).keySet();
  }

  private Set<String> pastHorizon(GameCursor<?, ?> position) {
    return results(position, game -> RuleCheck.pastHorizon(game, 0), this::glance).keySet();
  }

  /** Where moves lead, and at chance how likely: rounded, as mirror images add in other orders. */
  private <T> Map<T, Double> results(
      GameCursor<?, ?> position,
      Function<GameCursor<?, ?>, MoveList> moves,
      Function<GameCursor<?, ?>, T> view) {
    GameCursor<?, ?> game = position.copy();
    Map<T, Double> odds = new LinkedHashMap<>();
    for (int move : moves.apply(game).toList()) {
      double weight = game.player() == Player.CHANCE ? game.weight(move) : 1;
      game.play(move);
      odds.merge(view.apply(game), weight, Double::sum);
      game.undo(move);
    }
    double total = odds.values().stream().mapToDouble(weight -> weight).sum();
    odds.replaceAll((result, weight) -> Math.rint(weight / total * SHARE_STEPS));
    return odds;
  }

  /** What a position is worth without looking ahead. */
  private String glance(GameCursor<?, ?> game) {
    if (game.outcome().isOver()) {
      return "the outcome \"" + game.outcome() + "\"";
    }
    boolean evaluated = exam.evaluator != null && game.player() != Player.CHANCE;
    return game.player()
        + "'s turn"
        + (evaluated ? " with the evaluation " + exam.evaluate(game) : "");
  }

  private static @Nullable Key keyOf(GameState game) {
    return game.outcome().isOver() || game.key() == GameState.NO_KEY
        ? null
        : new Key(game.key(), game.player());
  }
}
