package io.github.secateur.internal.tuning;

import io.github.secateur.GameCursor;
import io.github.secateur.MoveList;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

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
    long dice = random.nextLong();
    GameCursor<S, ?> twin = Rules.rolled(game.copy(), new SplittableRandom(dice));
    Rules.roll(game, new SplittableRandom(dice));
    for (int ply = 0; twin != null && task.goesOn(game, ply); ply++) {
      if (task.stop().getAsBoolean()
          || Rules.playAtRandom(game, random) != MoveList.of(twin).size()) {
        return false;
      }
      dice = random.nextLong();
      Rules.roll(game, new SplittableRandom(dice));
      twin = follow(game, twin, dice);
    }
    wins += game.outcome().isOver() && game.outcome().value() != 0 ? 1 : 0;
    return twin != null;
  }

  /**
   * The twin after the move that, with these dice, makes it the game's image. Null if none does.
   */
  private @Nullable GameCursor<S, ?> follow(
      GameCursor<S, ?> game, GameCursor<S, ?> twin, long dice) {
    for (int move : MoveList.of(twin).toList()) {
      nodes++;
      twin.play(move);
      GameCursor<S, ?> next = Rules.rolled(twin, new SplittableRandom(dice));
      if (next.outcome().equals(game.outcome())
          && (game.outcome().isOver() || isImage(game, next))) {
        return next;
      }
      twin.undo(move);
    }
    return null;
  }

  private boolean isImage(GameCursor<S, ?> game, GameCursor<S, ?> twin) {
    for (int cell = 0; cell < image.length; cell++) {
      if (task.kind(game.state(), cell) != task.kind(twin.state(), image[cell])) {
        return false;
      }
    }
    return game.player() == twin.player();
  }
}
