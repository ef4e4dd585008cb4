package io.github.secateur.internal.alphabeta;

import io.github.secateur.internal.game.Scores;
import io.github.secateur.internal.negamax.Frame;
import io.github.secateur.internal.negamax.Setup;
import io.github.secateur.internal.negamax.Value;
import io.github.secateur.internal.negamax.WinLog;
import io.github.secateur.internal.table.Entry;
import io.github.secateur.internal.table.OwnTable;
import io.github.secateur.internal.table.SharedTable;
import io.github.secateur.internal.table.Tables;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * One thread's use of the {@link Tables}: it decides which table a position goes in. Wins are
 * stored as plies from the position, which may be met again at another ply.
 */
final class Transpositions {
  /** From this many nodes under a position, the shared table saves more than it costs. */
  private static final int SHARED_FROM_WORK = 64;

  private final Tables tables;
  private final int thread;
  private final OwnTable own;
  private final SharedTable shared;
  private final LongPredicate canSpare;
  private final @Nullable WinLog wins;
  private final int era;

  private final int sharedFromWork;
  private final Entry glimpse = new Entry();

  /** With chance, lines cross so often and so little is pruned that every position is shared. */
  Transpositions(Setup setup, int thread, boolean chance) {
    this.tables = setup.tables();
    this.thread = thread;
    this.own = tables.own(thread);
    this.shared = tables.shared();
    this.canSpare = setup.budget()::canSpare;

    this.wins = setup.wins();
    this.era = tables.era();
    this.sharedFromWork = chance ? 0 : SHARED_FROM_WORK;
  }

  /** What earlier searches proved of the frame's position at this depth. */
  Entry probe(Frame node, long hash, int depth) {
    Entry found = node.cached;
    found.clear(Scores.OPEN);
    own.probe(hash, depth, era, found);
    if (isForAll(node, node.usualWork)) {
      shared.probe(hash, depth, era, found);
    }
    found.lower = Scores.sooner(found.lower, -node.ply);
    found.upper = Scores.sooner(found.upper, -node.ply);
    return found;
  }

  /** Whether the shared table now answers what is asked of a {@linkplain Frame#isShared} frame. */
  boolean isSettled(Frame node) {
    glimpse.clear(Scores.OPEN);
    shared.probe(node.hash, node.depth, era, glimpse);
    long lower = Scores.sooner(glimpse.lower, -node.ply);
    long upper = Scores.sooner(glimpse.upper, -node.ply);
    return lower >= node.beta || upper <= node.alpha || lower == upper;
  }

  /** A move that threads share out must leave its result where all of them find it. */
  private boolean isForAll(Frame node, long work) {
    return work >= sharedFromWork || (node.parent != null && node.parent.isShared);
  }

  /** Adds what a search of {@code work} nodes proved to what the probe before it found. */
  void store(Frame node, long hash, int depth, long lower, long upper, int holdsFrom, long work) {
    // New bounds that hold at greater depths would lose that by merging with old ones that do not.
    Entry old = node.cached;
    boolean merges = old.holdsFrom < Value.ONE_DEPTH || holdsFrom >= Value.ONE_DEPTH;
    long least = Scores.sooner(merges ? Math.max(lower, old.lower) : lower, node.ply);
    long most = Scores.sooner(merges ? Math.min(upper, old.upper) : upper, node.ply);
    int info =
        Entry.info(depth, merges ? Math.max(holdsFrom, old.holdsFrom) : holdsFrom, node.best);
    own.store(hash, least, most, info, era);
    if (isForAll(node, Math.max(work, node.usualWork))) {
      shared.store(hash, depth, least, most, info, era, work);
    }
    if (wins != null) {
      wins.note(node, hash, lower, upper);
    }
    node.took(work);
  }

  void growIfFull() {
    if (thread == 0) {
      tables.growSharedIfFull(canSpare);
    }
    tables.growOwnIfFull(thread);
  }
}
