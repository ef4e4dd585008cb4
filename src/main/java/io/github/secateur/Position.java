package io.github.secateur;

/**
 * A mutable position with make and undo: the fast way to describe a game. A move is any {@code
 * int}, and the search allocates nothing per position visited.
 *
 * <p>A search plays on the position that it is given, and has undone every move by the time it
 * returns or throws. The optional methods mean what they do in {@link Node}.
 */
public interface Position extends GameState {
  /**
   * Adds the legal moves to the empty list. Keep their order steady: of equally good moves, the
   * first is chosen. Called only while the game is undecided.
   */
  void moves(MoveList moves);

  /** Plays one of the {@link #moves}. If it throws, it must leave the position unchanged. */
  void play(int move);

  /** Takes back {@code move}, which was the last one played. */
  void undo(int move);

  /**
   * Returns an equal position of the same class that shares nothing mutable with this one. The
   * library never asks a copy to undo a move from before it was made.
   */
  Position copy();

  /** A hint: how good {@code move} looks for the mover. See {@link Node#promise}. */
  default int promise(int move) {
    return 0;
  }

  /** A hint that rules a move out. See {@link Node#losesWithin}. */
  default int losesWithin(int move) {
    return 0;
  }

  /** For chance: how likely {@code move} is. See {@link Node#weight}. */
  default double weight(int move) {
    return 1;
  }

  /** For quiescence: adds the moves searched past the horizon. See {@link Node#noisyMoves}. */
  default void noisyMoves(MoveList moves, int pliesPastHorizon) {}

  /**
   * A hint for {@link Selective}: adds the replies worth searching. See {@link Node#forcedReplies}.
   */
  default void forcedReplies(MoveList moves, int pliesPastHorizon) {}

  /** A hint for {@link Selective}: whether to search more deeply. See {@link Node#isForcing}. */
  default boolean isForcing(int move) {
    return false;
  }

  /**
   * A hint for {@link Selective}: hands the turn to the other player with no move made, changes the
   * key to match, and returns true. Do so only where the mover is better off moving than passing;
   * elsewhere change nothing and return false.
   */
  default boolean trySkipTurn() {
    return false;
  }

  /** Takes back a {@link #trySkipTurn} that returned true. */
  default void undoSkipTurn() {
    throw new GameException(getClass().getName() + " has trySkipTurn(), but no undoSkipTurn()");
  }
}
