package io.github.secateur.internal.opponent;

import io.github.secateur.Limits;
import io.github.secateur.MoveList;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Position;

/**
 * Says by the rules alone whether a player can force an ending after a move: an AND/OR search.
 * Plies count that move. Points count by their sign. Once the allowance is spent, it finds nothing.
 */
final class ForcedEndings {
  private final Position position;
  private final Allowance allowance;
  private int lineLength;

  ForcedEndings(Position position, Allowance allowance) {
    this.position = position;
    this.allowance = allowance;
  }

  /** Whether {@code player} is sure to win within these plies. */
  boolean isWon(int move, Player player, int plies) {
    return reaches(move, player, Double.MIN_VALUE, plies - 1);
  }

  /** Whether {@code player} is sure to win or draw within these plies. */
  boolean isHeld(int move, Player player, int plies) {
    return reaches(move, player, 0, plies - 1);
  }

  boolean endsGame(int move) {
    position.play(move);
    try {
      return position.outcome().isOver();
    } finally {
      position.undo(move);
    }
  }

  /**
   * How many replies win for {@code player} at once. It is {@code Integer.MAX_VALUE} if the move
   * ends the game, or if the allowance runs out.
   */
  int winningReplies(int move, Player player) {
    position.play(move);
    try {
      MoveList replies = MoveList.of(position);
      int wins = 0;
      for (int i = 0; i < replies.size(); i++) {
        wins += isWon(replies.get(i), player, 1) ? 1 : 0;
      }
      return replies.size() == 0 || allowance.isSpent() ? Integer.MAX_VALUE : wins;
    } finally {
      position.undo(move);
    }
  }

  private boolean reaches(int move, Player player, double points, int pliesLeft) {
    if (lineLength == Limits.MAX_PLIES || !allowance.take()) {
      return false;
    }
    position.play(move);
    lineLength++;
    try {
      Outcome outcome = position.outcome();
      if (outcome.isOver()) {
        return (player == Player.MAX ? outcome.value() : -outcome.value()) >= points;
      }
      int plies = position.player() == Player.CHANCE ? pliesLeft : pliesLeft - 1;
      if (plies < 0) {
        return false;
      }
      // One good move is enough for the player. One bad move is enough for anybody else.
      boolean chooses = position.player() == player;
      MoveList moves = MoveList.of(position);
      for (int i = 0; i < moves.size(); i++) {
        if (reaches(moves.get(i), player, points, plies) == chooses) {
          return chooses;
        }
      }
      return !chooses;
    } finally {
      lineLength--;
      position.undo(move);
    }
  }
}
