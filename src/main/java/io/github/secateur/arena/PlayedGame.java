package io.github.secateur.arena;

import io.github.secateur.Player;
import java.io.Serializable;
import java.util.List;

/**
 * One game of a match. It is serializable if its moves are.
 *
 * @param <M> the type of a move
 * @param number counts from 0. Games 0 and 1 share an opening and dice, as do 2 and 3, and so on.
 * @param moves all from the arena's start, with those of the opening and of chance
 * @param openingMoves how many of them were the opening
 * @param value the points for MAX, or an infinity for a win
 * @param capped whether the cap on length ended it, as a draw
 */
public record PlayedGame<M>(
    int number, List<M> moves, int openingMoves, double value, boolean capped)
    implements Serializable {

  /** Copies the moves. */
  public PlayedGame {
    moves = List.copyOf(moves);
  }

  /** The first contestant's side: MAX in the games with even numbers. */
  public Player side() {
    return sideIn(number);
  }

  static Player sideIn(int number) {
    return number % 2 == 0 ? Player.MAX : Player.MIN;
  }

  /** What the first contestant got: 1, 0.5 or 0. */
  public double score() {
    return (1 + Math.signum(side() == Player.MAX ? value : -value)) / 2;
  }
}
