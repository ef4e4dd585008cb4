package io.github.secateur.internal.game;

import io.github.secateur.GameException;
import io.github.secateur.Limits;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Range;
import io.github.secateur.Score;
import java.util.List;
import java.util.function.Supplier;

/** What every search asks of a game, with errors that say where the game fell short. */
public final class GameGuard {
  private static final int MAX_MOVES = 1 << 24;
  private static final int SHOWN_MOVES = 24;
  private static final int SHOWN_CHARACTERS = 200;

  private final Game<?> game;
  private final Range range;
  private final boolean bounded;
  private final Supplier<List<?>> path;
  private final Runnable atLongestLine;

  /**
   * @param path gives the moves from the root to the game's current position
   * @param atLongestLine may end the search in place of the error for a line that is too long
   */
  public GameGuard(Game<?> game, Supplier<List<?>> path, Runnable atLongestLine) {
    this.game = game;
    this.range = game.position().range();
    this.bounded = !range.equals(Range.UNBOUNDED);
    this.path = path;
    this.atLongestLine = atLongestLine;
  }

  /** Returns what {@code original.copy()} gave, unless that plainly is no copy. */
  @SuppressWarnings({"unchecked", "ReferenceEquality"})
  public static <S> S checkedCopy(S original, Object copy) {
    if (copy == original || !original.getClass().isInstance(copy)) {
      throw new GameException("copy() must return a new " + original.getClass().getName());
    }
    return (S) copy;
  }

  /** Whether the game has a finite range, without which it may have no chance. */
  public boolean allowsChance() {
    return Double.isFinite(range.min()) && Double.isFinite(range.max());
  }

  /** The score of a game that ended {@code plies} from the root. */
  public Score score(Outcome outcome, int plies) {
    if (outcome.isWinFor(Player.MAX)) {
      return Score.win(plies);
    }
    return outcome.isWinFor(Player.MIN) ? Score.loss(plies) : Score.of(points(outcome));
  }

  /** The points of a game that ended with no winner, if they are allowed. */
  public double points(Outcome outcome) {
    return inRange(outcome.value(), "The game ended with ");
  }

  /** Returns what the evaluator returned, if it is allowed. */
  public double evaluation(double value) {
    return inRange(value, "The evaluator returned ");
  }

  private double inRange(double value, String source) {
    if (Double.isNaN(value) || (bounded && !range.contains(value))) {
      throw outOfRange(value, source);
    }
    return value;
  }

  private GameException outOfRange(double value, String source) {
    return Double.isNaN(value)
        ? fault(source + "NaN", "Return a number; look for 0.0 / 0 or inf - inf.")
        : fault(
            source + Score.of(value) + ", outside the game's range of " + range + ",",
            "Widen range(), or keep values inside it.");
  }

  /** Checks the number of moves of an undecided position. */
  public void checkMoves(int count) {
    if (count == 0 || count > MAX_MOVES) {
      throw badMoveCount(count);
    }
  }

  private GameException badMoveCount(int count) {
    return count == 0
        ? fault(
            "The game is undecided but has no moves",
            "List a pass as a move, or end the game in outcome().")
        : fault("There are " + count + " moves", "The limit is " + MAX_MOVES + ".");
  }

  /** Checks that a line of this many plies may be made longer. */
  public void checkLength(int plies) {
    if (plies >= Limits.MAX_PLIES) {
      atLongestLine.run();
      throw fault(
          "The game seems never to end: a line has reached " + plies + " plies,",
          "Search it with a limit on time, or on depth of at most that, or add a rule that ends it."
              + " With a limit, look for noisy moves or chance moves that never run out.");
    }
  }

  /** The declared range, which a game with chance must have. */
  public Range rangeForChance() {
    if (!allowsChance()) {
      throw fault(
          "The game has no finite range of values, but there is a chance node",
          "Override range() to return the lowest and highest evaluation or points.");
    }
    return range;
  }

  /** The weight of a chance move, if it is allowed after others that add up to {@code total}. */
  public double weight(int move, double total) {
    double weight = game.position().weight(move);
    if (weight == 1) {
      game.noteUnweighted(move);
    }
    if (Double.isNaN(weight) || weight <= 0 || Double.isInfinite(weight)) {
      throw fault(
          "A chance move has the weight " + weight,
          "Weights must be positive and finite; leave out what cannot happen.");
    }
    if (!Double.isFinite(4 * (total + weight) * Math.max(-range.min(), range.max()))) {
      throw fault(
          "The weighted sum over the range " + range + " would overflow",
          "Use smaller weights or a narrower range.");
    }
    return weight;
  }

  /** An error that names the moves to the current position, and shows it. */
  public GameException fault(String cause, String advice) {
    List<?> moves = path.get();
    StringBuilder place = new StringBuilder(moves.isEmpty() ? "at the root" : "after the moves");
    for (Object move : moves.subList(0, Math.min(moves.size(), SHOWN_MOVES))) {
      place.append(' ').append(move);
    }
    place.append(moves.size() > SHOWN_MOVES ? " ..." : "");
    String text = String.valueOf(game.state());
    String shown =
        text.length() > SHOWN_CHARACTERS ? text.substring(0, SHOWN_CHARACTERS) + "..." : text;
    return new GameException(cause + " " + place + " (position: " + shown + "). " + advice);
  }
}
