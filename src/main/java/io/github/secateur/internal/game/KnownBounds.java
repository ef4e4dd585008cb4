package io.github.secateur.internal.game;

import io.github.secateur.Bounds;
import io.github.secateur.GameException;
import io.github.secateur.Limits;
import io.github.secateur.Player;

/**
 * Bounds on one position that are known without searching: a win cannot come sooner than the next
 * ply, and whatever the game says. A statement counts only if a search to the remaining depth would
 * find it true, so using it keeps the answer.
 */
public final class KnownBounds implements Bounds {
  /** Stands for a number of plies that only a search with no limit is sure to see. */
  public static final int UNKNOWN = 2 * Limits.MAX_PLIES;

  // For MAX until resolve(), then for the mover.
  public long lower;
  public long upper;
  public int lowerHoldsFrom;
  public int upperHoldsFrom;

  /** The most plies that the game can last, or {@link #UNKNOWN}. */
  public int ends;

  private final boolean allowsChance;
  private long fewestPoints;
  private long mostPoints;
  private int depth;
  private int winDepth;
  private long winHere;
  // The search asks whether the value for MAX is at least this.
  private long asked;

  public KnownBounds(boolean allowsChance) {
    this.allowsChance = allowsChance;
  }

  public void reset(int depth, int ply) {
    this.depth = depth;
    winDepth = depth;
    winHere = Scores.WIN - ply;
    upper = winHere - 1;
    lower = -upper;
    lowerHoldsFrom = 0;
    upperHoldsFrom = 0;
    ends = UNKNOWN;
    fewestPoints = -Scores.OPEN;
    mostPoints = Scores.OPEN;
    asked = Scores.OPEN;
  }

  /**
   * Takes wins that lie past the horizon too, for a search that need not keep minimax's answer.
   * Points still count only where it sees the end, since evaluations may be on another scale.
   */
  public void takeEveryWin() {
    winDepth = Limits.MAX_PLIES;
  }

  /** Lets the game know what would be a cutoff for the mover. */
  public void ask(int side, long beta) {
    asked = side > 0 ? beta : 1 - beta;
  }

  @Override
  public double pointsAsked() {
    return usesPoints() && !Scores.isDecisive(asked) ? Scores.toDouble(asked) : Double.NaN;
  }

  @Override
  public int winAsked(Player player) {
    long score = player == Player.MAX ? asked : 1 - asked;
    boolean inReach = score >= winHere - winDepth && score < winHere;
    return inReach && player != Player.CHANCE ? (int) (winHere - score) : 0;
  }

  private boolean usesPoints() {
    // Averages round, so under chance a bound that is true on paper may miss by the last bit.
    return depth >= ends && !allowsChance;
  }

  /** Takes in the statements about points, and turns the bounds to the mover's side. */
  public void resolve(int side) {
    if (usesPoints()) {
      raise(fewestPoints, ends);
      reduce(mostPoints, ends);
    }
    if (side < 0) {
      long maxLower = lower;
      int maxLowerHoldsFrom = lowerHoldsFrom;
      lower = -upper;
      lowerHoldsFrom = upperHoldsFrom;
      upper = -maxLower;
      upperHoldsFrom = maxLowerHoldsFrom;
    }
  }

  @Override
  public void atLeast(double points) {
    fewestPoints = Math.max(fewestPoints, scoreOf(points));
  }

  @Override
  public void atMost(double points) {
    mostPoints = Math.min(mostPoints, scoreOf(points));
  }

  @Override
  public void winsWithin(Player player, int plies) {
    int holdsFrom = Math.min(plies, UNKNOWN);
    if (holdsFrom <= winDepth) {
      if (player == Player.MAX) {
        raise(winHere - plies, holdsFrom);
      } else if (player == Player.MIN) {
        reduce(plies - winHere, holdsFrom);
      }
    }
  }

  @Override
  public void cannotWinBefore(Player player, int plies) {
    if (allowsChance) {
      return; // The statement need not count wins behind chance, and the search does.
    }
    long soonest = winHere - Math.min(plies, UNKNOWN);
    if (player == Player.MAX) {
      reduce(soonest, 0);
    } else if (player == Player.MIN) {
      raise(-soonest, 0);
    }
  }

  @Override
  public void endsWithin(int plies) {
    ends = Math.min(ends, Math.max(plies, 0));
  }

  private void raise(long bound, int holdsFrom) {
    if (bound > lower) {
      lower = bound;
      lowerHoldsFrom = holdsFrom;
    }
  }

  private void reduce(long bound, int holdsFrom) {
    if (bound < upper) {
      upper = bound;
      upperHoldsFrom = holdsFrom;
    }
  }

  private static long scoreOf(double points) {
    if (Double.isNaN(points)) {
      throw new GameException("bounds() gave NaN as a number of points");
    }
    return Scores.of(points);
  }
}
