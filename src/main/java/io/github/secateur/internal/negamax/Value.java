package io.github.secateur.internal.negamax;

import io.github.secateur.internal.game.Deepening;

/**
 * What the search of a position returns. Each frame has one that it uses again and again, so read
 * it before the next search at that ply.
 */
public final class Value {
  /**
   * The {@link #holdsFrom} of a score that rests on an evaluation; anything greater is the same.
   */
  public static final int ONE_DEPTH = Deepening.ONE_DEPTH;

  public long score;

  /** The least remaining depth from which on the score holds, or {@link #ONE_DEPTH}. */
  public int holdsFrom;

  public Value is(long score, int holdsFrom) {
    this.score = score;
    this.holdsFrom = holdsFrom;
    return this;
  }
}
