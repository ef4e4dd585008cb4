package io.github.secateur.internal.alphabeta;

import io.github.secateur.internal.game.Deepening;

/**
 * What the search of a position returns. Each frame has one that it uses again and again, so read
 * it before the next search at that ply.
 */
final class Value {
  /**
   * The {@link #holdsFrom} of a score that rests on an evaluation; anything greater is the same.
   */
  static final int ONE_DEPTH = Deepening.ONE_DEPTH;

  long score;

  /** The least remaining depth from which on the score holds, or {@link #ONE_DEPTH}. */
  int holdsFrom;

  Value is(long score, int holdsFrom) {
    this.score = score;
    this.holdsFrom = holdsFrom;
    return this;
  }
}
