package io.github.secateur.tabletop;

import java.util.List;
import java.util.Random;

/**
 * A game for any number of seats, which may have dice, partners and hidden cards.
 *
 * @param <G> the implementing class itself
 * @param <M> the type of a move: a value with {@code equals} and {@code hashCode}, such as a record
 */
public interface TabletopGame<G extends TabletopGame<G, M>, M> {
  /** The {@link #seatToMove} while a die is rolled or a card is turned up. */
  int CHANCE = -1;

  /** How many play, which stays the same throughout a game. */
  int seats();

  /** Whose turn it is: a seat, counted from 0, or {@link #CHANCE}. */
  int seatToMove();

  /** Whether the game has ended. Until then it must have a move. */
  boolean isOver();

  /** The legal moves. Called only until the game is over. */
  List<M> moves();

  /** Plays one of the {@link #moves}, and returns a new game or this one changed. */
  G play(M move);

  /** What a finished game is worth to a seat. Higher is better, and partners get the same. */
  double payoff(int seat);

  /**
   * Returns a copy in which all that {@code seat} cannot see is dealt anew from {@code random}. It
   * shares nothing mutable with this game. A game that shuffles again later keeps a seed for that,
   * which the copy replaces.
   */
  G copyAsSeenBy(int seat, Random random);

  /**
   * At {@link #CHANCE}: how likely {@code move} is, relative to the others. Positive and finite.
   */
  default double weight(M move) {
    return 1;
  }

  /**
   * Whether {@code seat} sees which move this is: false for a card that another seat passes face
   * down. Asked before the move is played.
   */
  default boolean isSeenBy(M move, int seat) {
    return true;
  }

  /** Partners have the same team. The arena and {@code Opponent} read it. */
  default int team(int seat) {
    return seat;
  }
}
