package io.github.secateur;

/**
 * What a {@link Node}, a {@link Position} and a {@link MutableBoard} have in common. Implement one
 * of those.
 *
 * <p>{@link #player} and {@link #outcome} are required. The rest are optional, and cost nothing
 * when left alone.
 */
public interface GameState {
  /** The {@link #key} of a position that has none. */
  long NO_KEY = Long.MIN_VALUE;

  /** Whose turn it is. A player may move twice running, and a pass is a move. */
  Player player();

  /** Whether the game is over, and how. An undecided position must have a move. */
  Outcome outcome();

  /**
   * A number that identifies this position, so that the search can reuse work when it meets the
   * position again. Usually the largest speed-up that a game can give.
   *
   * <p>Positions with the same key and player must have the same future and the same evaluations,
   * so the key covers the past wherever a rule depends on it. It need not look random. Mirror
   * images may share a key if the evaluator is symmetric too.
   */
  default long key() {
    return NO_KEY;
  }

  /**
   * A hint: tells {@code bounds} what is certain about the result of perfect play from this
   * undecided position. Every statement must be true.
   */
  default void bounds(Bounds bounds) {}

  /**
   * For chance: the range of all evaluations and points, the same throughout a game. A game with
   * chance must declare a finite one, and the tighter it is, the more is pruned.
   */
  default Range range() {
    return Range.UNBOUNDED;
  }

  /**
   * For quiescence: whether the mover may settle for the evaluation at or past the horizon. If not
   * (in check, say), all of their moves are searched.
   *
   * @param pliesPastHorizon 0 at the horizon itself
   */
  default boolean mayStandPat(int pliesPastHorizon) {
    return true;
  }
}
