package io.github.secateur.internal.opponent;

import io.github.secateur.MoveList;
import io.github.secateur.Player;
import io.github.secateur.Position;
import java.util.function.BooleanSupplier;

/** The move to play in a lost game, where the other player has yet to find the win. */
final class Resistance {
  private Resistance() {}

  /** {@code preferred}, unless another move leaves fewer ways to be beaten at once. */
  static <M> M choose(Root<M> root, M preferred, BooleanSupplier hasTime) {
    Player winner = root.mover().opponent();
    M best = preferred;
    int fewest = root.after(best, after -> winsAtOnce(after, winner)).orElse(0);
    for (M move : root.moves()) {
      if (fewest == 0 || !hasTime.getAsBoolean()) {
        break;
      }
      int wins = root.after(move, after -> winsAtOnce(after, winner)).orElse(fewest);
      if (wins < fewest) {
        best = move;
        fewest = wins;
      }
    }
    return best;
  }

  private static int winsAtOnce(Position position, Player winner) {
    if (position.outcome().isOver()) {
      return position.outcome().isWinFor(winner) ? Integer.MAX_VALUE : 0;
    }
    MoveList replies = MoveList.of(position);
    int wins = 0;
    for (int i = 0; i < replies.size(); i++) {
      position.play(replies.get(i));
      try {
        wins += position.outcome().isWinFor(winner) ? 1 : 0;
      } finally {
        position.undo(replies.get(i));
      }
    }
    return wins;
  }
}
