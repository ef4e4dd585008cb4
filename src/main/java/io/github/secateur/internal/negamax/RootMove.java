package io.github.secateur.internal.negamax;

import io.github.secateur.internal.game.Scores;

/** A move from the root, with what the current depth has proved of it for the root's mover. */
public class RootMove {
  /** Its place in the game's order. */
  public final int index;

  public long lower;
  public long upper;

  /** Its value at the last depth that found one: where to start looking at the next. */
  public long guess;

  /** The start of the best line that begins with it, once a search has found its exact value. */
  public int[] line = Value.NO_LINE;

  public RootMove(int index) {
    this.index = index;
  }

  public void reset() {
    lower = -Scores.OPEN;
    upper = Scores.OPEN;
    line = Value.NO_LINE;
  }

  public void learn(Value found, long alpha, long beta) {
    if (found.score > alpha) {
      lower = Math.max(lower, found.score);
    }
    if (found.score < beta) {
      upper = Math.min(upper, found.score);
    }
    if (found.score > alpha && found.score < beta) {
      line = found.line();
    }
  }
}
