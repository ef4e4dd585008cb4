package io.github.secateur.internal.tuning;

import io.github.secateur.GameCursor;
import io.github.secateur.Limits;
import io.github.secateur.Position;
import io.github.secateur.learned.Inputs;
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

  /** The kind on a cell. Cells are numbered row by row. */
  int kind(S game, int cell) {
    return inputs.kind(game, cell / inputs.columns(), cell % inputs.columns());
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

  /** Whether there is another move to play, this many plies after the opening. */
  boolean goesOn(Position game, int ply) {
    return ply < maxPlies && !game.outcome().isOver();
  }
}
