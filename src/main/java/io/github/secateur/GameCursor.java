package io.github.secateur;

import io.github.secateur.internal.game.GameKind;

/**
 * Any kind of game as a {@link Position}, so that a tool which walks through games is written once.
 * Its {@code int} moves stand for the game's own until their position lists its moves again.
 *
 * @param <S> the game's {@link Node}, {@link Position} or {@link MutableBoard} class
 * @param <M> the type of a move
 */
public interface GameCursor<S, M> extends Position {
  /** A cursor that starts at {@code root}. */
  static <N extends Node<N, M>, M> GameCursor<N, M> of(N root) {
    return GameKind.NODE.cursor(root);
  }

  /** A cursor that plays on {@code root} itself. */
  static <P extends Position> GameCursor<P, Integer> of(P root) {
    return GameKind.POSITION.cursor(root);
  }

  /** A cursor that plays on {@code root} itself. */
  static <B extends MutableBoard<M>, M> GameCursor<B, M> of(B root) {
    return GameKind.BOARD.cursor(root);
  }

  /** The current position, as the game's own object. */
  S state();

  /** The game's own form of a move that was listed at the current position. */
  M move(int move);

  /** A cursor at the same position. List its moves anew before you play one. */
  @Override
  GameCursor<S, M> copy();
}
