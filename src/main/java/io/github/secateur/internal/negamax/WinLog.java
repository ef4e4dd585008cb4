package io.github.secateur.internal.negamax;

import io.github.secateur.internal.game.Scores;
import io.github.secateur.internal.table.Hashes;
import java.util.Arrays;

/**
 * The positions that winning moves lead to, each with the plies within which the win comes. Unlike
 * a table, it loses nothing until it is full. It then drops the wins of earlier searches and the
 * shortest ones, which are the cheapest to find again.
 */
public final class WinLog {
  private static final int MOST_SLOTS = 4096;

  /** The most memory that one takes. */
  public static final int BYTES = 2 * MOST_SLOTS * Long.BYTES;

  private long[] keys = new long[4];

  /** For each slot: the number of the search in the high half, and the plies in the low. */
  private long[] worths = new long[4];

  private int size;
  private long search;
  private volatile int droppedPlies;

  /** Makes all entries so far the first to be dropped. */
  public synchronized void beginSearch() {
    search += 1L << Integer.SIZE;
    droppedPlies = 0;
  }

  /** Logs the frame's position if these bounds, for its mover, show that the move to it wins. */
  public void note(Frame node, long hash, long lower, long upper) {
    Frame parent = node.parent;
    if (parent != null && !parent.isChance) {
      long score = node.side == parent.side ? lower : -upper;
      if (Scores.isWin(score) && Scores.plies(score) - node.ply > droppedPlies) {
        add(hash, parent.side, Scores.plies(score) - node.ply);
      }
    }
  }

  /** Logs that the side {@code winner} wins within so many plies from this position. */
  public synchronized void add(long hash, int winner, int plies) {
    add(Hashes.derive(hash, winner), plies);
  }

  private void add(long key, int plies) {
    if (4 * size >= 3 * keys.length) {
      makeRoom();
    }
    put(key, search | plies);
  }

  /** Takes in the other's wins of up to so many plies, as if a new search had found them. */
  public synchronized void addAll(WinLog other, int mostPlies) {
    beginSearch();
    for (int slot = 0; slot < other.keys.length; slot++) {
      int plies = (int) other.worths[slot];
      if (plies > 0 && plies <= mostPlies) {
        add(other.keys[slot], plies);
      }
    }
    droppedPlies = Math.max(droppedPlies, other.droppedPlies);
  }

  /** The plies within which {@code winner} wins from this position, or 0 if it is not logged. */
  public synchronized int plies(long hash, int winner) {
    return (int) worths[slotOf(Hashes.derive(hash, winner))];
  }

  /** The longest win of this search that there was no room for, or 0. */
  public int droppedPlies() {
    return droppedPlies;
  }

  private void put(long key, long worth) {
    int slot = slotOf(key);
    int oldPlies = (int) worths[slot];
    size += oldPlies == 0 ? 1 : 0;
    keys[slot] = key;
    worths[slot] = oldPlies == 0 || (int) worth < oldPlies ? worth : search | oldPlies;
  }

  private int slotOf(long key) {
    int mask = keys.length - 1;
    int slot = (int) (key >>> Integer.SIZE) & mask;
    while (worths[slot] != 0 && keys[slot] != key) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  /** Doubles the slots, or once there are enough, drops at least a third of the entries. */
  private void makeRoom() {
    long[] oldKeys = keys;
    long[] oldWorths = worths;
    long dropsUpTo = 0;
    if (keys.length == MOST_SLOTS) {
      long[] sorted = worths.clone();
      Arrays.sort(sorted);
      dropsUpTo = sorted[MOST_SLOTS / 2];
      droppedPlies = Math.max(droppedPlies, dropsUpTo > search ? (int) dropsUpTo : 0);
    }
    keys = new long[Math.min(MOST_SLOTS, 2 * keys.length)];
    worths = new long[keys.length];
    size = 0;
    for (int slot = 0; slot < oldKeys.length; slot++) {
      if (oldWorths[slot] > dropsUpTo) {
        put(oldKeys[slot], oldWorths[slot]);
      }
    }
  }
}
