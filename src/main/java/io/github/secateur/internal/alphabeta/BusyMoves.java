package io.github.secateur.internal.alphabeta;

import io.github.secateur.internal.table.Hashes;

/**
 * The moves that some thread is searching now, so that the others take different ones first
 * (simplified ABDADA). It only changes the order of moves, so races on it do no harm.
 */
final class BusyMoves {
  /** From this many nodes under a position, its moves are worth sharing out. */
  static final int FROM_WORK = 32;

  private static final int BITS = 12;

  private final long[] marks = new long[1 << BITS];

  /** Marks a move as being searched, and returns whether it already was. */
  boolean enter(long position, int index) {
    long move = Hashes.derive(position, index);
    boolean taken = marks[slot(move)] == move;
    marks[slot(move)] = move;
    return taken;
  }

  void leave(long position, int index) {
    long move = Hashes.derive(position, index);
    if (marks[slot(move)] == move) {
      marks[slot(move)] = 0;
    }
  }

  private static int slot(long move) {
    return (int) (move >>> (Long.SIZE - BITS));
  }
}
