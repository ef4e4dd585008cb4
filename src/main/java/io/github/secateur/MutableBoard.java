package io.github.secateur;

/**
 * A board that changes in place, with moves of your own type: the way to bring a game that you
 * already have. Write {@link #player}, {@link #outcome}, {@link #moves}, {@link #play}, {@link
 * #undo} and {@link #copy}. A move needs no {@code equals} or {@code hashCode}, and may refer to
 * the board's own pieces.
 *
 * <p>A search plays on the board that it is given, and has undone every move by the time it returns
 * or throws. The move that it returns is one that this board listed, even from another thread; see
 * {@link Searcher#start} for the rest of the line.
 *
 * @param <M> the type of a move
 */
public interface MutableBoard<M> extends StateWithMoves<M> {
  /** Plays one of the {@link #moves}. If it throws, it must leave the board unchanged. */
  void play(M move);

  /** Takes back {@code move}, the very object that was played last. */
  void undo(M move);

  /**
   * Returns an equal board of the same class that shares nothing mutable with this one. The library
   * never asks a copy to undo a move from before it was made.
   */
  MutableBoard<M> copy();

  /** A hint for {@link Selective}. See {@link Position#trySkipTurn}. */
  default boolean trySkipTurn() {
    return false;
  }

  /** Takes back a {@link #trySkipTurn} that returned true. */
  default void undoSkipTurn() {
    throw new GameException(getClass().getName() + " has trySkipTurn(), but no undoSkipTurn()");
  }
}
