package io.github.secateur;

import java.util.Optional;

/**
 * An immutable position: the easy way to describe a game. Write {@link #player}, {@link #moves},
 * {@link #play} and {@link #outcome}; everything else is optional. Mark optional methods
 * {@code @Override}, since one with other parameters compiles and is never called.
 *
 * @param <N> the implementing class itself
 * @param <M> the type of a move, best a value such as a number, an enum or a record
 * @see Position
 * @see MutableBoard
 */
public interface Node<N extends Node<N, M>, M> extends StateWithMoves<M> {
  /** Returns the position after one of the {@link #moves}, and leaves this one unchanged. */
  N play(M move);

  /**
   * A hint for {@link Selective}: this position with the other player to move, and a key to match.
   * Give it only where the mover is better off moving than passing.
   */
  default Optional<N> afterSkippedTurn() {
    return Optional.empty();
  }
}
