package io.github.secateur;

import java.util.List;

/**
 * A move from the root with its score, and the play that is expected to follow.
 *
 * @param <M> the type of a move
 * @param score the value of playing the first move, for MAX; plies count from the root. It is exact
 *     unless the result is an {@linkplain Result#estimate estimate}.
 * @param moves never empty, and each is legal. In an exact result each keeps the value, and they
 *     end with the game or at the horizon: sooner only at a chance node, or where more would be
 *     costly.
 * @param visits the playouts that began with this move: 0 unless {@link MonteCarlo} searched
 */
public record Line<M>(Score score, List<M> moves, long visits) {
  /** Copies the moves. */
  public Line {
    moves = List.copyOf(moves);
    if (moves.isEmpty()) {
      throw new IllegalArgumentException("A line needs at least one move");
    }
  }

  /** A line with no playouts. */
  public Line(Score score, List<M> moves) {
    this(score, moves, 0);
  }

  /** The move from the root. */
  public M move() {
    return moves.get(0);
  }
}
