package io.github.secateur.internal.game;

import io.github.secateur.Evaluator;
import io.github.secateur.GameCursor;
import io.github.secateur.MoveList;
import io.github.secateur.Position;
import java.util.List;

/** A {@link GameCursor}, with what only a search needs of it. */
public interface Cursor<S, M> extends GameCursor<S, M> {
  /** The position to play on: this cursor, or a game's own where it needs no adapting. */
  Position position();

  /** Evaluates {@link #position}. */
  Evaluator<Position> evaluator();

  /** The game's own form of a move that was listed at this ply of the current line. */
  M moveAt(int ply, int move);

  /**
   * Tells a move that was listed at this ply from the others there, in whatever order they come. A
   * move that cannot be told apart gets a new code each time.
   */
  long pathCode(int ply, int move);

  /** A hash of a move that was listed at this ply, which is the same for it in any position. */
  int moveHash(int ply, int move);

  /** The bits of a move that stay the same from one position to another. */
  int identityMask();

  /** Lists {@code own}, some of the {@link #legalMoves}, as if the game had just done so. */
  void list(List<M> own, MoveList moves);

  /** Whether moves change the state in place, as they do in all but a {@code Node}. */
  boolean isMutable();

  @Override
  Cursor<S, M> copy();
}
