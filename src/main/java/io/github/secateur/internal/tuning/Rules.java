package io.github.secateur.internal.tuning;

import io.github.secateur.GameCursor;
import io.github.secateur.GameException;
import io.github.secateur.Limits;
import io.github.secateur.MoveList;
import io.github.secateur.Player;
import io.github.secateur.Position;
import java.util.SplittableRandom;

/** The moves that need no evaluator: the legal ones, a random one, and chance's. */
final class Rules {
  private Rules() {}

  /** The moves of a game that is not over. */
  static MoveList legal(Position game) {
    MoveList moves = new MoveList();
    game.moves(moves);
    if (moves.size() == 0) {
      throw new GameException(
          "The game is undecided but has no moves (position: "
              + game
              + "). List a pass as a move, or end the game in outcome().");
    }
    return moves;
  }

  /** Plays any legal move, and returns how many there were. */
  static int playAtRandom(Position game, SplittableRandom random) {
    MoveList moves = legal(game);
    game.play(moves.get(random.nextInt(moves.size())));
    return moves.size();
  }

  /** A copy on which chance has moved, or the game itself if it is not chance's turn. */
  static <S> GameCursor<S, ?> rolled(GameCursor<S, ?> game, SplittableRandom random) {
    GameCursor<S, ?> rolled = isChance(game) ? game.copy() : game;
    roll(rolled, random);
    return rolled;
  }

  private static boolean isChance(Position game) {
    return !game.outcome().isOver() && game.player() == Player.CHANCE;
  }

  /** Plays chance's moves by their weights. Returns how many ways there were to do so. */
  static double roll(Position game, SplittableRandom random) {
    double ways = 1;
    for (int rolls = 0; isChance(game); rolls++) {
      if (rolls == Limits.MAX_PLIES) {
        throw new GameException("Chance has moved " + rolls + " times running. Let a player move.");
      }
      MoveList moves = legal(game);
      int chosen = moves.get(0);
      double total = 0;
      for (int i = 0; i < moves.size(); i++) {
        double weight = game.weight(moves.get(i));
        total += weight;
        chosen = random.nextDouble() * total < weight ? moves.get(i) : chosen;
      }
      ways *= moves.size();
      game.play(chosen);
    }
    return ways;
  }
}
