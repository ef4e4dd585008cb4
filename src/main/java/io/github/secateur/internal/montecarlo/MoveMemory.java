package io.github.secateur.internal.montecarlo;

import java.util.Arrays;

/**
 * What the playouts have shown about each player's moves, wherever they were played (MAST). A move
 * has a slot, which it may share with another: all of this is only a guide.
 */
final class MoveMemory {
  /** The slot of every chance move. */
  static final int NO_MOVE = 0;

  private static final int BITS = 12;
  private static final int SLOTS = (2 << BITS) + 2;

  static final long BYTES = (long) SLOTS * (Float.BYTES + Integer.BYTES);

  /** The weight of the latest playout in all that is learned here. */
  private static final float RATE = 0.02f;

  /** How far below the best merit a playout's move may be: at least 0.2, and then exponential. */
  private static final float[] SLACK = new float[256];

  static {
    for (int i = 0; i < SLACK.length; i++) {
      SLACK[i] = (float) (0.2 - 0.4 * StrictMath.log((i + 0.5) / SLACK.length));
    }
  }

  private final float[] merits = new float[SLOTS];
  private final int[] lastSeen = new int[SLOTS];
  private int playout;
  private float bestMerit;

  /** Even for MAX, and odd for MIN. */
  static int slot(int code, int side) {
    return 2 + (((code * 0x9E3779B9) >>> (Integer.SIZE - BITS)) << 1 | side >>> 31);
  }

  /** By how much the playouts with this move have lately beaten the others, for its player. */
  float merit(int slot) {
    return merits[slot];
  }

  /**
   * A merit for a playout to settle for. Where no move stands out any will do, which keeps the
   * playouts quick and varied in the games that gain nothing from merits.
   */
  float goodEnough(Dice dice) {
    return bestMerit - SLACK[dice.below(SLACK.length)];
  }

  /**
   * Takes in a playout's moves, and by how much it beat the usual result for MAX. A move counts
   * once, or a piece that goes to and fro would take all the credit.
   */
  void learn(int[] slots, int plies, float advantage) {
    int learned = playout + 1;
    playout += 2;
    float best = bestMerit * (1 - RATE);
    for (int ply = 0; ply < plies; ply++) {
      int slot = slots[ply];
      if (slot != NO_MOVE && lastSeen[slot] != learned) {
        lastSeen[slot] = learned;
        merits[slot] += (advantage * (1 - 2 * (slot & 1)) - merits[slot]) * RATE;
        best = Math.max(best, merits[slot]);
      }
    }
    bestMerit = best;
  }

  /** Notes that the playout that was last learned has this move. */
  void see(int slot) {
    lastSeen[slot] = playout;
  }

  /** 1 if {@link #see} was told of this move, or else 0. */
  int seen(int slot) {
    int difference = lastSeen[slot] ^ playout;
    return 1 - ((difference | -difference) >>> 31); // A branch here could not be predicted.
  }

  void clear() {
    Arrays.fill(merits, 0);
    bestMerit = 0;
  }
}
