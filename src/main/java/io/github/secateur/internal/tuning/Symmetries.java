package io.github.secateur.internal.tuning;

import io.github.secateur.GameCursor;
import io.github.secateur.MoveList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Finds the rotations and reflections of the grid that the rules respect. Each is tested by playing
 * random games and their images side by side: every move must have an image, and the same outcome.
 */
final class Symmetries<S> {
  private static final int FEWEST_WINS = 4;
  private static final int MOST_GAMES = 200;
  private static final int NODES = 20_000;
  private static final int MOST_NODES = 200_000;

  private final Task<S> task;
  // For each cell, the one that it goes to.
  private final int[] image;
  private int nodes;
  private int wins;

  private Symmetries(Task<S> task, int[] image) {
    this.task = task;
    this.image = image;
  }

  /** Each symmetry as the image of every cell, the identity first. */
  static <S> List<int[]> of(Task<S> task, SplittableRandom random) {
    int rows = task.inputs().rows();
    int columns = task.inputs().columns();
    List<int[]> found = new ArrayList<>();
    for (int flips = 0; flips < (rows == columns ? 8 : 4); flips++) {
      int[] image = new int[rows * columns];
      for (int cell = 0; cell < image.length; cell++) {
        int row = (flips & 1) == 0 ? cell / columns : rows - 1 - cell / columns;
        int column = (flips & 2) == 0 ? cell % columns : columns - 1 - cell % columns;
        image[cell] = (flips & 4) == 0 ? row * columns + column : column * columns + row;
      }
      if (flips == 0 || new Symmetries<>(task, image).holds(random)) {
        found.add(image);
      }
    }
    return found;
  }

  /** Only games that someone wins show whether the goals are symmetric too. */
  private boolean holds(SplittableRandom random) {
    for (int games = 0; games < MOST_GAMES; games++) {
      if (nodes >= (wins < FEWEST_WINS ? MOST_NODES : NODES)) {
        break;
      }
      if (!holdsForAGame(random)) {
        return false;
      }
    }
    return wins >= FEWEST_WINS;
  }

  private boolean holdsForAGame(SplittableRandom random) {
    GameCursor<S, ?> game = task.start().copy();
    GameCursor<S, ?> twin = task.start().copy();
    long dice = random.nextLong();
    Task.roll(game, new SplittableRandom(dice));
    Task.roll(twin, new SplittableRandom(dice));
    for (int ply = 0; ply < task.maxPlies() && !game.outcome().isOver(); ply++) {
      MoveList moves = MoveList.of(game);
      if (task.stop().getAsBoolean() || moves.size() != MoveList.of(twin).size()) {
        return false;
      }
      game.play(moves.get(random.nextInt(moves.size())));
      List<Integer> rolls = new ArrayList<>();
      while (Task.isChance(game)) {
        MoveList faces = MoveList.of(game);
        rolls.add(random.nextInt(faces.size()));
        game.play(faces.get(rolls.get(rolls.size() - 1)));
      }
      if (!follow(game, twin, rolls)) {
        return false;
      }
    }
    wins += game.outcome().isOver() && game.outcome().value() != 0 ? 1 : 0;
    return true;
  }

  /** Plays the move, and then the same rolls, that make {@code twin} the image of {@code game}. */
  private boolean follow(GameCursor<S, ?> game, GameCursor<S, ?> twin, List<Integer> rolls) {
    char[] grid = game.outcome().isOver() ? new char[0] : task.grid(game.state());
    MoveList moves = MoveList.of(twin);
    Deque<Integer> played = new ArrayDeque<>();
    for (int i = 0; i < moves.size(); i++) {
      nodes++;
      played.push(moves.get(i));
      twin.play(moves.get(i));
      for (int roll = 0; roll < rolls.size() && Task.isChance(twin); roll++) {
        MoveList faces = MoveList.of(twin);
        played.push(faces.get(rolls.get(roll) % faces.size()));
        twin.play(played.element());
      }
      if (twin.outcome().equals(game.outcome())
          && (game.outcome().isOver() || (twin.player() == game.player() && shows(twin, grid)))) {
        return true;
      }
      while (!played.isEmpty()) {
        twin.undo(played.pop());
      }
    }
    return false;
  }

  private boolean shows(GameCursor<S, ?> twin, char[] grid) {
    int columns = task.inputs().columns();
    for (int cell = 0; cell < grid.length; cell++) {
      int to = image[cell];
      if (task.inputs().kind(twin.state(), to / columns, to % columns) != grid[cell]) {
        return false;
      }
    }
    return true;
  }
}
