package io.github.secateur.internal.tuning;

import io.github.secateur.GameCursor;
import java.util.Arrays;
import java.util.BitSet;
import java.util.SplittableRandom;

/** What some random games show of a game: its cost, its points, and how it fills the grid. */
final class Survey {
  private static final int GAMES = 100;
  private static final int MOST_PLIES = 4000;

  /** The cells whose kind was seen to change. */
  final BitSet changedCells = new BitSet();

  /**
   * Whether a roll can change what the evaluator sees. It cannot if it only says what may be
   * played, as in backgammon.
   */
  boolean rollsShow;

  /** The most points that a game ended with: 0 if all were won or drawn. */
  double widestMargin;

  private char[] firstGrid = {};
  private int games;
  private int plies;
  private double moves;
  private double rolls;
  private int margins;
  private double squaredMargins;

  <S> Survey(Task<S> task, SplittableRandom random) {
    for (; games < GAMES && plies < MOST_PLIES && !task.stop().getAsBoolean(); games++) {
      play(task, random);
    }
  }

  private <S> void play(Task<S> task, SplittableRandom random) {
    GameCursor<S, ?> game = task.start().copy();
    Rules.roll(game, random);
    for (int ply = 0; ply < MOST_PLIES && task.goesOn(game, ply - task.openingPlies()); ply++) {
      if (task.stop().getAsBoolean()) {
        return;
      }
      char[] grid = task.grid(game.state());
      firstGrid = plies++ == 0 ? grid : firstGrid;
      for (int cell = 0; cell < grid.length; cell++) {
        if (grid[cell] != firstGrid[cell]) {
          changedCells.set(cell);
        }
      }
      moves += Rules.playAtRandom(game, random);
      // Rolls on a copy too, to see whether that can make a difference.
      GameCursor<S, ?> other = rollsShow ? game : Rules.rolled(game, random);
      rolls += Rules.roll(game, random);
      rollsShow |= other != game && !looksAlike(task, game, other);
    }
    double margin = game.outcome().isOver() ? Math.abs(game.outcome().value()) : 0;
    if (margin > 0 && Double.isFinite(margin)) {
      margins++;
      squaredMargins += margin * margin;
      widestMargin = Math.max(widestMargin, margin);
    }
  }

  private static <S> boolean looksAlike(
      Task<S> task, GameCursor<S, ?> one, GameCursor<S, ?> other) {
    return !one.outcome().isOver()
        && !other.outcome().isOver()
        && one.player() == other.player()
        && Arrays.equals(task.grid(one.state()), task.grid(other.state()))
        && Arrays.equals(task.inputs().values(one.state()), task.inputs().values(other.state()));
  }

  /** The mean number of moves in a position. */
  double moves() {
    return moves / Math.max(1, plies);
  }

  /** The mean number of positions one ply ahead, after chance has moved too. */
  double branching() {
    return moves() * rolls / Math.max(1, plies);
  }

  /** The mean length of a game. */
  double plies() {
    return (double) plies / Math.max(1, games);
  }

  /** The root mean square of the points, or 1 if there were none. */
  double usualMargin() {
    return margins == 0 ? 1 : Math.sqrt(squaredMargins / margins);
  }
}
