package io.github.secateur.internal.tuning;

import io.github.secateur.GameCursor;
import io.github.secateur.MoveList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/** What some random games show of a game: its cost, its points, and how it fills the grid. */
final class Survey {
  private static final int GAMES = 100;
  private static final int MOST_PLIES = 4000;

  /** The grids that were seen, from the first position on. */
  final List<char[]> grids = new ArrayList<>();

  private int games;
  private int plies;
  private double moves;
  private double rolls;
  private int margins;
  private double squaredMargins;
  private double widestMargin;
  private boolean rollsShow;

  <S> Survey(Task<S> task, SplittableRandom random) {
    for (; games < GAMES && plies < MOST_PLIES && !task.stop().getAsBoolean(); games++) {
      play(task, random);
    }
  }

  private <S> void play(Task<S> task, SplittableRandom random) {
    GameCursor<S, ?> game = task.start().copy();
    MoveList legal = new MoveList();
    Task.roll(game, random);
    long length = Math.min(MOST_PLIES, (long) task.openingPlies() + task.maxPlies());
    for (int ply = 0; ply < length && !game.outcome().isOver(); ply++) {
      grids.add(task.grid(game.state()));
      plies++;
      moves += Task.legal(game, legal).size();
      game.play(legal.get(random.nextInt(legal.size())));
      rolls += roll(task, game, random);
    }
    double margin = game.outcome().isOver() ? Math.abs(game.outcome().value()) : 0;
    if (margin > 0 && Double.isFinite(margin)) {
      margins++;
      squaredMargins += margin * margin;
      widestMargin = Math.max(widestMargin, margin);
    }
  }

  /** Rolls on a copy too, to see whether that can make a difference. */
  private <S> double roll(Task<S> task, GameCursor<S, ?> game, SplittableRandom random) {
    if (rollsShow || !Task.isChance(game)) {
      return Task.roll(game, random);
    }
    GameCursor<S, ?> other = game.copy();
    Task.roll(other, random);
    double ways = Task.roll(game, random);
    rollsShow =
        game.outcome().isOver()
            || other.outcome().isOver()
            || game.player() != other.player()
            || !Arrays.equals(task.grid(game.state()), task.grid(other.state()))
            || !Arrays.equals(
                task.inputs().values(game.state()), task.inputs().values(other.state()));
    return ways;
  }

  /**
   * Whether a roll can change what the evaluator sees. It cannot if it only says what may be
   * played, as in backgammon.
   */
  boolean rollsShow() {
    return rollsShow;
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

  /** The most points that a game ended with: 0 if all were won or drawn. */
  double widestMargin() {
    return widestMargin;
  }

  /** The root mean square of the points, or 1 if there were none. */
  double usualMargin() {
    return margins == 0 ? 1 : Math.sqrt(squaredMargins / margins);
  }
}
