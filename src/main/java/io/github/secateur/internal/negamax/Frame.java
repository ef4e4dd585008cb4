package io.github.secateur.internal.negamax;

import io.github.secateur.GameState;
import io.github.secateur.MoveList;
import io.github.secateur.Player;
import io.github.secateur.internal.table.Entry;
import org.jspecify.annotations.Nullable;

/** What a worker keeps about the position at one ply. Frames are reused, never reallocated. */
public final class Frame {
  public final int ply;
  public final @Nullable Frame parent;
  public final MoveList moves = new MoveList();
  public final MoveOrder order = new MoveOrder();
  public final Value value = new Value();

  /** What the tables know of the position at the depth being searched, for its mover. */
  public final Entry cached = new Entry();

  public @Nullable Frame child;

  public boolean isChance;

  /** 1 or -1: what turns a score for MAX into one for the mover. Chance counts as MAX. */
  public int side = 1;

  /** The move being searched, while {@link #isPlaying}. */
  public int move;

  public boolean isPlaying;

  /** Whether, while {@link #isPlaying}, the turn was skipped and no move made. */
  public boolean isSkipping;

  /** The index in {@link #moves} of the best move, now or last time, or {@link MoveOrder#NONE}. */
  public int best;

  /** The hash of the moves that led here, if it was needed, or else {@link GameState#NO_KEY}. */
  public long pathHash;

  /** The last move to cause a cutoff at this ply. */
  public int killer;

  /** A running average of the nodes that searches at this ply have taken. */
  public long usualWork = 256;

  /** Whether threads are sharing out this position's moves. If so, what is asked of it follows. */
  public boolean isShared;

  public long hash;
  public int depth;
  public long alpha;
  public long beta;

  /** Made when a chance node is first met at this ply. */
  @Nullable ChanceNode chance;

  public Frame(@Nullable Frame parent) {
    this.parent = parent;
    this.ply = parent == null ? 0 : parent.ply + 1;
  }

  public void setPlayer(Player player) {
    side = player == Player.MIN ? -1 : 1;
    isChance = player == Player.CHANCE;
  }

  public void played(int move) {
    this.move = move;
    isPlaying = true;
  }

  public void undone() {
    isPlaying = false;
  }

  /** Takes the nodes of one more search into {@link #usualWork}. */
  public void took(long work) {
    usualWork += (work - usualWork) >> 2;
  }

  public void share(long hash, int depth, long alpha, long beta) {
    this.isShared = true;
    this.hash = hash;
    this.depth = depth;
    this.alpha = alpha;
    this.beta = beta;
  }
}
