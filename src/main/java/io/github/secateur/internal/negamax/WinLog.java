package io.github.secateur.internal.negamax;

import io.github.secateur.internal.game.Scores;
import io.github.secateur.internal.table.Hashes;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * The positions that winning moves lead to, each with the plies within which the win comes. Unlike
 * a table, it loses nothing until it is full. It then drops the wins of earlier searches and the
 * shortest ones, which are the cheapest to find again.
 */
public final class WinLog {
  private static final int MOST_WINS = 3072;

  /** About the most memory that one takes. */
  public static final int BYTES = 80 * MOST_WINS;

  /** What each win is worth keeping: the number of its search in the high half, then its plies. */
  private final Map<Long, Long> worths = new HashMap<>();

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
    put(Hashes.derive(hash, winner), plies);
  }

  /** Takes in the other's wins of up to so many plies, as if a new search had found them. */
  public synchronized void addAll(WinLog other, int mostPlies) {
    beginSearch();
    droppedPlies = other.droppedPlies;
    for (Map.Entry<Long, Long> win : other.worths.entrySet()) {
      if (win.getValue().intValue() <= mostPlies) {
        put(win.getKey(), win.getValue().intValue());
      }
    }
  }

  /** The plies within which {@code winner} wins from this position, or 0 if it is not logged. */
  public synchronized int plies(long hash, int winner) {
    return worths.getOrDefault(Hashes.derive(hash, winner), 0L).intValue();
  }

  /** The longest win of this search that there was no room for, or 0. */
  public int droppedPlies() {
    return droppedPlies;
  }

  private void put(long key, int plies) {
    Long old = worths.get(key);
    worths.put(key, search | (old == null ? plies : Math.min(plies, old.intValue())));
    if (worths.size() == MOST_WINS) {
      Long[] sorted = worths.values().toArray(new Long[0]);
      Arrays.sort(sorted);
      long dropsUpTo = sorted[MOST_WINS / 3];
      worths.values().removeIf(worth -> worth <= dropsUpTo);
      droppedPlies = Math.max(droppedPlies, dropsUpTo > search ? (int) dropsUpTo : 0);
    }
  }
}
