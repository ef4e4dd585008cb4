package io.github.secateur.internal.negamax;

import io.github.secateur.internal.table.Hashes;

/**
 * The moves that some thread is searching now, so that the others take different ones first
 * (simplified ABDADA). It only changes the order of moves, so races on it do no harm.
 */
public final class BusyMoves {
  /** From this many nodes under a position, its moves are worth sharing out. */
  public static final int FROM_WORK = 64;

  private static final int BITS = 12;

  // A mark is a move's hash, with the number of its thread in the low bits.
  private static final long THREAD_MASK = 0xFF;

  private final long[] marks = new long[1 << BITS];

  /**
   * Returns whether another thread is searching this move, and if not, marks it as this one's. A
   * thread that was interrupted may find its own marks still there.
   */
  public boolean enter(long position, int index, int thread) {
    long move = hash(position, index);
    long mark = marks[slot(move)];
    boolean taken = (mark & ~THREAD_MASK) == move && mark != (move | thread);
    if (!taken) {
      marks[slot(move)] = move | thread;
    }
    return taken;
  }

  public void leave(long position, int index) {
    long move = hash(position, index);
    if ((marks[slot(move)] & ~THREAD_MASK) == move) {
      marks[slot(move)] = 0;
    }
  }

  private static long hash(long position, int index) {
    return Hashes.derive(position, index) & ~THREAD_MASK;
  }

  private static int slot(long move) {
    return (int) (move >>> (Long.SIZE - BITS));
  }
}
