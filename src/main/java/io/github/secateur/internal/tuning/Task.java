package io.github.secateur.internal.tuning;

import io.github.secateur.GameCursor;
import io.github.secateur.GameException;
import io.github.secateur.Limits;
import io.github.secateur.MoveList;
import io.github.secateur.Player;
import io.github.secateur.Position;
import io.github.secateur.learned.Inputs;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * What is to be learned, and how games are played for it.
 *
 * @param maxPlies after the opening
 * @param limits for each move of self-play, if the author has chosen them
 * @param stop whether to play no more
 * @param deadline whether to give up learning from the games that have been played too
 */
public record Task<S>(
    GameCursor<S, ?> start,
    Inputs<S> inputs,
    int openingPlies,
    int maxPlies,
    @Nullable Limits limits,
    BooleanSupplier stop,
    BooleanSupplier deadline) {

  boolean hasGrid() {
    return inputs.rows() > 0;
  }

  int gridSize() {
    return inputs.rows() * inputs.columns();
  }

  /** The kind on each cell, row by row. */
  char[] grid(S game) {
    char[] grid = new char[gridSize()];
    for (int row = 0; row < inputs.rows(); row++) {
      for (int column = 0; column < inputs.columns(); column++) {
        grid[row * inputs.columns() + column] = (char) inputs.kind(game, row, column);
      }
    }
    return grid;
  }

  /** The moves of a game that is not over. */
  static MoveList legal(Position game, MoveList moves) {
    moves.clear();
    game.moves(moves);
    if (moves.size() == 0) {
      throw new GameException(
          "The game is undecided but has no moves (position: "
              + game
              + "). List a pass as a move, or end the game in outcome().");
    }
    return moves;
  }

  static boolean isChance(Position game) {
    return !game.outcome().isOver() && game.player() == Player.CHANCE;
  }

  /** Plays chance's moves by their weights. Returns how many ways there were to do so. */
  static double roll(Position game, SplittableRandom random) {
    double ways = 1;
    for (int rolls = 0; isChance(game); rolls++) {
      if (rolls == Limits.MAX_PLIES) {
        throw new GameException("Chance has moved " + rolls + " times running. Let a player move.");
      }
      MoveList moves = legal(game, new MoveList());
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
