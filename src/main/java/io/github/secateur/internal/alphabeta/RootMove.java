package io.github.secateur.internal.alphabeta;

import io.github.secateur.internal.game.Scores;

/** A move from the root, with what the current depth has proved of it for the root's mover. */
final class RootMove {
  /** Its place in the game's order. */
  final int index;

  long lower;
  long upper;

  /** Its value at the last depth that found one: where to start looking at the next. */
  long guess;

  /** The start of the best line after it, once a search has found its exact value. */
  int[] line = Frame.NO_LINE;

  /** In a selective search: whether it is known not to let the opponent win at once. */
  boolean isSafe;

  RootMove(int index) {
    this.index = index;
  }

  void reset() {
    lower = -Scores.OPEN;
    upper = Scores.OPEN;
    line = Frame.NO_LINE;
  }

  void learn(Team.Found found, long alpha, long beta) {
    if (found.score > alpha) {
      lower = Math.max(lower, found.score);
    }
    if (found.score < beta) {
      upper = Math.min(upper, found.score);
    }
    if (found.score > alpha && found.score < beta) {
      line = found.line;
    }
  }
}
