package io.github.secateur;

import io.github.secateur.internal.game.GameKind;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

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

  /** As {@code of}, for code that knows only that {@code root} is one of those three kinds. */
  @SuppressWarnings("unchecked") // The caller names the types.
  static <S, M> GameCursor<S, M> ofAny(S root) {
    return (GameCursor<S, M>) GameKind.of(root).<GameState, M>cursor((GameState) root);
  }

  /** The current position, as the game's own object. */
  S state();

  /** The game's own form of a move that was listed at the current position. */
  M move(int move);

  /** The game's own form of moves that were listed at the current position. */
  default List<M> own(MoveList listed) {
    List<M> moves = new ArrayList<>(listed.size());
    for (int i = 0; i < listed.size(); i++) {
      moves.add(move(listed.get(i)));
    }
    return moves;
  }

  /** The legal moves, in a list of their own: none if the game is over. No {@code int} changes. */
  List<M> legalMoves();

  /**
   * Lists the moves anew and finds {@code move} among them. Empty if it is illegal. It may come
   * from an earlier listing or be newly made, and its class needs no {@code equals}, but any pieces
   * that it refers to must be this board's.
   */
  default OptionalInt find(M move) {
    return find(move, this);
  }

  /**
   * As {@link #find(Object)}, for a move that belongs to another board at the same position, such
   * as a copy. Moves may be played and undone on both boards, to see where they lead.
   *
   * @throws GameException if the boards differ, or nothing shows which move is meant
   */
  OptionalInt find(M move, GameCursor<S, M> origin);

  /**
   * The place of {@code move} in an earlier listing of this position's moves, or -1. It is matched
   * as {@link #find(Object)} does it, but the {@code int}s last listed still hold.
   */
  int placeOf(M move, List<M> listed);

  /**
   * This board's own form of {@code moves}, in their order. They are all the legal moves of another
   * board at the same position, and are matched as {@link #find(Object, GameCursor)} does it.
   */
  List<M> sameMovesAs(List<M> moves, GameCursor<S, M> origin);

  /** A cursor at the same position. List its moves anew before you play one. */
  @Override
  GameCursor<S, M> copy();
}
