package io.github.secateur.arena;

import io.github.secateur.Player;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One game of a match. Immutable, and serializable if its moves are.
 *
 * @param <M> the type of a move
 */
// Not a record, and with a plain list, since Kryo can write neither records nor immutable lists.
public final class PlayedGame<M> implements Serializable {
  private static final long serialVersionUID = 1;

  private final int number;
  private final ArrayList<M> moves;
  private final int openingMoves;
  private final double value;
  private final boolean capped;
  // The same for two games that went alike from one position.
  final long fingerprint;
  final long firstNanos;
  final long secondNanos;

  /** Copies the moves. */
  public PlayedGame(int number, List<M> moves, int openingMoves, double value, boolean capped) {
    this(number, moves, openingMoves, value, capped, 0, 0, 0);
  }

  PlayedGame(
      int number,
      List<M> moves,
      int openingMoves,
      double value,
      boolean capped,
      long fingerprint,
      long firstNanos,
      long secondNanos) {
    this.number = number;
    this.moves = new ArrayList<>(moves);
    this.openingMoves = openingMoves;
    this.value = value;
    this.capped = capped;
    this.fingerprint = fingerprint;
    this.firstNanos = firstNanos;
    this.secondNanos = secondNanos;
  }

  /** Counts from 0. Games 0 and 1 share an opening and dice, as do 2 and 3, and so on. */
  public int number() {
    return number;
  }

  /** All moves from the arena's start, with those of the opening and of chance. */
  public List<M> moves() {
    return Collections.unmodifiableList(moves);
  }

  /** How many of the moves were the opening. */
  public int openingMoves() {
    return openingMoves;
  }

  /** The points for MAX, or an infinity for a win. */
  public double value() {
    return value;
  }

  /** Whether the cap on length ended it, as a draw. */
  public boolean capped() {
    return capped;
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

  private List<Object> parts() {
    return List.of(number, moves, openingMoves, value, capped);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PlayedGame<?> game && parts().equals(game.parts());
  }

  @Override
  public int hashCode() {
    return parts().hashCode();
  }

  @Override
  public String toString() {
    return String.format(
        Locale.ROOT,
        "PlayedGame[number=%d, moves=%s, openingMoves=%d, value=%s, capped=%b]",
        parts().toArray());
  }
}
