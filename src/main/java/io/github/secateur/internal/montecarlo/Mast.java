package io.github.secateur.internal.montecarlo;

import io.github.secateur.MoveList;
import io.github.secateur.internal.run.SeededRandom;
import java.util.Arrays;

/**
 * The move-average sampling technique (MAST): how well each player's moves have done in playouts,
 * wherever they were played. A move has a slot, which it may share with another move.
 */
final class Mast {
  /** The slot of every chance move. */
  static final int NO_MOVE = 0;

  private static final int BITS = 12;
  private static final int SLOTS = (2 << BITS) + 2;

  static final long BYTES = (long) SLOTS * (Float.BYTES + Integer.BYTES);

  /** The weight of the latest playout in a move's average. */
  private static final float RATE = 0.02f;

  private static final int MOST_DRAWS = 12;

  /** How far below the best value a playout's move may be: at least 0.2, and then exponential. */
  private static final float[] SLACK = new float[256];

  static {
    for (int i = 0; i < SLACK.length; i++) {
      SLACK[i] = (float) (0.2 - 0.4 * StrictMath.log((i + 0.5) / SLACK.length));
    }
  }

  private final float[] values = new float[SLOTS];
  private float bestValue;

  // Each playout stamps its slots with new marks, so that the old ones need no clearing.
  private final int[] marks = new int[SLOTS];
  private int mark;

  /** Even for MAX, and odd for MIN. */
  static int slot(int code, int side) {
    return side == 0
        ? NO_MOVE
        : 2 + (((code * 0x9E3779B9) >>> (Integer.SIZE - BITS)) << 1 | side >>> 31);
  }

  /** The average advantage of the latest playouts that had this move, for its player. */
  float value(int slot) {
    return values[slot];
  }

  /**
   * Draws moves until one is good enough, and returns the place of the best drawn. Where no move
   * stands out any will do, which keeps playouts quick and varied in games that MAST does not help.
   */
  int choose(Walk walk, MoveList moves, int side, SeededRandom random) {
    long bits = random.nextLong();
    float enough = bestValue - SLACK[(int) bits & (SLACK.length - 1)];
    int best = (int) (((bits >>> Integer.SIZE) * moves.size()) >>> Integer.SIZE);
    float most = values[slot(walk.code(moves.get(best)), side)];
    for (int draws = Math.min(moves.size(), MOST_DRAWS); most < enough && draws > 1; draws--) {
      int index = random.nextInt(moves.size());
      float value = values[slot(walk.code(moves.get(index)), side)];
      if (value > most) {
        best = index;
        most = value;
      }
    }
    return best;
  }

  /**
   * Takes in a playout's moves, and its advantage for MAX. A move counts once, or a piece that goes
   * to and fro would take all the credit.
   */
  void learn(int[] slots, int plies, float advantage) {
    int learned = mark + 1;
    mark += 2;
    float best = bestValue * (1 - RATE);
    for (int ply = 0; ply < plies; ply++) {
      int slot = slots[ply];
      if (slot != NO_MOVE && marks[slot] != learned) {
        marks[slot] = learned;
        values[slot] += (advantage * (1 - 2 * (slot & 1)) - values[slot]) * RATE;
        best = Math.max(best, values[slot]);
      }
    }
    bestValue = best;
  }

  /** For RAVE: marks a move of the playout that was last learned. */
  void markPlayed(int slot) {
    marks[slot] = mark;
  }

  /** 1 if the move is {@linkplain #markPlayed marked}, or else 0. */
  int timesPlayed(int slot) {
    int difference = marks[slot] ^ mark;
    return 1 - ((difference | -difference) >>> 31); // A branch here could not be predicted.
  }

  void clear() {
    Arrays.fill(values, 0);
    bestValue = 0;
  }
}
