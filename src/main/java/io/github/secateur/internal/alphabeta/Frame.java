package io.github.secateur.internal.alphabeta;

import io.github.secateur.GameState;
import io.github.secateur.MoveList;
import io.github.secateur.Player;
import io.github.secateur.internal.game.Scores;
import io.github.secateur.internal.table.Entry;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What the kernel keeps about the position at one ply. Frames are reused, never reallocated. */
final class Frame {
  static final int[] NO_LINE = {};

  final int ply;
  final @Nullable Frame parent;
  final MoveList moves = new MoveList();
  final MoveOrder order = new MoveOrder();
  final Value value = new Value();

  /** What the tables know of the position at the depth being searched, for its mover. */
  final Entry cached = new Entry();

  @Nullable Frame child;

  boolean isChance;

  /** 1 or -1: what turns a score for MAX into one for the mover. Chance counts as MAX. */
  int side = 1;

  /** The move being searched, while {@link #isPlaying}. */
  int move;

  boolean isPlaying;

  /** Whether, while {@link #isPlaying}, the turn was skipped and no move made. */
  boolean isSkipping;

  /** In a selective search: the mover's evaluation, or {@code -Scores.OPEN} if it is no guide. */
  long evaluation = -Scores.OPEN;

  // In a selective search: the cases in its lessons of this position, and of the move being tried.
  int positionCase;
  int moveCase;

  /** The index in {@link #moves} of the best move, now or last time, or {@link MoveOrder#NONE}. */
  int best;

  /** The hash of the moves that led here, if it was needed, or else {@link GameState#NO_KEY}. */
  long pathHash;

  /** The last move to cause a cutoff at this ply. */
  int killer;

  /** A running average of the nodes that searches at this ply have taken. */
  long usualWork = 256;

  /** Whether threads are sharing out this position's moves. If so, what is asked of it follows. */
  boolean isShared;

  long hash;
  int depth;
  long alpha;
  long beta;

  private int[] line = NO_LINE;
  private int lineLength;

  Frame(@Nullable Frame parent) {
    this.parent = parent;
    this.ply = parent == null ? 0 : parent.ply + 1;
  }

  void setPlayer(Player player) {
    side = player == Player.MIN ? -1 : 1;
    isChance = player == Player.CHANCE;
  }

  void played(int move) {
    this.move = move;
    isPlaying = true;
  }

  void undone() {
    isPlaying = false;
  }

  /** Takes the nodes of one more search into {@link #usualWork}. */
  void took(long work) {
    usualWork += (work - usualWork) >> 2;
  }

  void share(long hash, int depth, long alpha, long beta) {
    this.isShared = true;
    this.hash = hash;
    this.depth = depth;
    this.alpha = alpha;
    this.beta = beta;
  }

  void forgetLine() {
    lineLength = 0;
  }

  /** Makes the best line {@link #move}, followed by {@code child}'s. */
  void extendLine(Frame child) {
    lineLength = child.lineLength + 1;
    if (line.length < lineLength) {
      line = new int[2 * lineLength];
    }
    line[0] = move;
    System.arraycopy(child.line, 0, line, 1, child.lineLength);
  }

  /** The start of the best line from here, if the last search of this position was exact. */
  int[] line() {
    return lineLength == 0 ? NO_LINE : Arrays.copyOf(line, lineLength);
  }
}
