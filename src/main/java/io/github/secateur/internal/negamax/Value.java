package io.github.secateur.internal.negamax;

import io.github.secateur.internal.game.Deepening;
import java.util.Arrays;

/**
 * What the search of a position returns. Each frame has one that it uses again and again, so read
 * it before the next search at that ply.
 */
public final class Value {
  /**
   * The {@link #holdsFrom} of a score that rests on an evaluation; anything greater is the same.
   */
  public static final int ONE_DEPTH = Deepening.ONE_DEPTH;

  public static final int[] NO_LINE = {};

  public long score;

  /** The least remaining depth from which on the score holds, or {@link #ONE_DEPTH}. */
  public int holdsFrom;

  private int[] line = NO_LINE;
  private int lineLength;

  public Value is(long score, int holdsFrom) {
    this.score = score;
    this.holdsFrom = holdsFrom;
    return this;
  }

  public void forgetLine() {
    lineLength = 0;
  }

  /** Makes the best line this move, followed by the line of the position after it. */
  public void extendLine(int move, Value after) {
    lineLength = after.lineLength + 1;
    if (line.length < lineLength) {
      line = new int[2 * lineLength];
    }
    line[0] = move;
    System.arraycopy(after.line, 0, line, 1, after.lineLength);
  }

  /** The start of the best line, if the score is exact. */
  public int[] line() {
    return Arrays.copyOf(line, lineLength);
  }
}
