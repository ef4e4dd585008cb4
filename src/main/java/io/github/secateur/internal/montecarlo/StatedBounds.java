package io.github.secateur.internal.montecarlo;

import io.github.secateur.Bounds;
import io.github.secateur.Limits;
import io.github.secateur.Player;
import io.github.secateur.Position;

/** Collects what a game states about one position, as bounds on its value. */
final class StatedBounds implements Bounds {
  private final boolean mayHaveChance;
  private long lower;
  private long upper;
  private int longestWin;
  private int endsWithin;
  private boolean statesPoints;

  StatedBounds(boolean mayHaveChance) {
    this.mayHaveChance = mayHaveChance;
  }

  /** Asks an undecided position. */
  void ask(Position position) {
    lower = -Values.win(1);
    upper = Values.win(1);
    longestWin = 0;
    endsWithin = Limits.MAX_PLIES;
    statesPoints = false;
    position.bounds(this);
  }

  long lower() {
    return lower;
  }

  long upper() {
    return upper;
  }

  /** How far a search would have to look to find the same out for itself. */
  int reach() {
    return statesPoints ? endsWithin : Math.min(longestWin, endsWithin);
  }

  @Override
  public void atLeast(double points) {
    if (!mayHaveChance && !Double.isNaN(points)) {
      lower = Math.max(lower, Values.points(points));
      statesPoints = true;
    }
  }

  @Override
  public void atMost(double points) {
    if (!mayHaveChance && !Double.isNaN(points)) {
      upper = Math.min(upper, Values.points(points));
      statesPoints = true;
    }
  }

  @Override
  public void winsWithin(Player player, int plies) {
    longestWin = Math.max(longestWin, plies);
    if (player == Player.MAX) {
      lower = Math.max(lower, Values.win(Math.max(plies, 1)));
    } else if (player == Player.MIN) {
      upper = Math.min(upper, -Values.win(Math.max(plies, 1)));
    }
  }

  @Override
  public void cannotWinBefore(Player player, int plies) {
    if (!mayHaveChance && player == Player.MAX) {
      upper = Math.min(upper, Values.win(plies));
    } else if (!mayHaveChance && player == Player.MIN) {
      lower = Math.max(lower, -Values.win(plies));
    }
  }

  @Override
  public void endsWithin(int plies) {
    endsWithin = Math.min(endsWithin, plies);
  }
}
