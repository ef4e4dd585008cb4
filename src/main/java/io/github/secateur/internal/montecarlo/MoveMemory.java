package io.github.secateur.internal.montecarlo;

import java.util.Arrays;

/**
 * What the playouts have shown about each player's moves, wherever they were played. A move has a
 * slot, which it may share with another: all of this is only a guide.
 */
final class MoveMemory {
  /** The slot of every chance move, and of the move before the root. */
  static final int NO_MOVE = 0;

  private static final int BITS = 12;
  private static final int SLOTS = (2 << BITS) + 2;

  static final long BYTES = 3L * SLOTS * Integer.BYTES;

  final Tune tune;
  private final float[] merits = new float[SLOTS];
  private final int[] replies = new int[SLOTS];
  private final int[] lastSeen = new int[SLOTS];
  private int playout;

  MoveMemory(Tune tune) {
    this.tune = tune;
  }

  /** Even for MAX, and odd for MIN. */
  static int slot(int code, int side) {
    return 2 + (((code * 0x9E3779B9) >>> (Integer.SIZE - BITS)) << 1 | side >>> 31);
  }

  /** By how much the playouts with this move have lately beaten the others, for its player. */
  float merit(int slot) {
    return merits[slot];
  }

  int reply(int slot) {
    return replies[slot];
  }

  /** Takes in a playout's moves, and by how much it beat the usual result for MAX. */
  void learn(int[] slots, int[] codes, int plies, float advantage) {
    playout++;
    float rate = (float) tune.rate;
    for (int ply = 0; ply < plies; ply++) {
      int slot = slots[ply];
      float own = advantage * (1 - 2 * (slot & 1));
      merits[slot] += (own - merits[slot]) * rate;
      if (tune.reply > 0 && ply > 0) {
        int before = slots[ply - 1];
        replies[before] =
            own > 0 ? codes[ply] : replies[before] == codes[ply] ? -1 : replies[before];
      }
    }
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
    Arrays.fill(replies, 0);
  }
}
