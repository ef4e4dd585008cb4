package io.github.secateur.internal.negamax;

import io.github.secateur.GameState;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Position;
import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.game.GameGuard;
import io.github.secateur.internal.game.Scores;
import io.github.secateur.internal.run.Meter;
import io.github.secateur.internal.table.Hashes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thread of an alpha-beta search: its position, and a {@link Frame} for each ply of the line
 * that it is on. A subclass has the search loop.
 */
public abstract class Worker {
  public static final long NO_HASH = GameState.NO_KEY;

  private static final int SMALL_SEARCH_NODES = 4096;

  public final Game<?> game;
  public final Position position;
  public final Meter meter;
  public final GameGuard guard;
  public final Frame root = new Frame(null);
  public final Setup setup;
  public final int thread;

  protected Worker(Game<?> game, Setup setup, int thread) {
    this.game = game;
    this.setup = setup;
    this.thread = thread;
    this.position = game.position();
    this.meter = setup.budget().newMeter();
    this.guard = new GameGuard(game, this::path, setup.budget()::stopIfDeepEnough);
  }

  /**
   * The value, for the mover at {@code node}, of the position after one of its moves. A result
   * inside the window is exact; one at or below {@code alpha} is an upper bound, and one at or
   * above {@code beta} a lower bound.
   */
  public abstract Value valueAfter(Frame node, int index, int depth, long alpha, long beta);

  /** The index of the next move to search from the frame's queue, or {@link MoveOrder#NONE}. */
  protected abstract int nextMove(Frame node);

  /** The index of the current position's best move in the table, or {@link MoveOrder#NONE}. */
  protected abstract int tableMove(Frame node, int depth);

  /** Searches the root's move at {@code index}, to {@code depth} in all. The value is a new one. */
  protected Value searchRootMove(int index, int depth, long alpha, long beta) {
    if (root.moves.size() == 0) {
      orderedMoves(root, depth);
    }
    Value after = valueAfter(root, index, depth - 1, alpha, beta);
    Value value = new Value().is(after.score, after.holdsFrom + 1);
    value.extendLine(root.move, after);
    return value;
  }

  /** Whether another thread has settled a position on the line that this one is searching. */
  protected boolean isOvertaken() {
    return false;
  }

  /** Whether to use what pays only in a large search. Small trees prune as in a textbook. */
  protected boolean isLargeSearch() {
    return meter.nodes() > SMALL_SEARCH_NODES;
  }

  /** Lists the current position's moves, and returns all their indexes in the order to try them. */
  public final int[] orderedMoves(Frame node, int depth) {
    listMoves(node);
    int[] indexes = new int[node.moves.size()];
    node.order.putAll(indexes.length);
    node.order.prefer(tableMove(node, depth));
    for (int i = 0; i < indexes.length; i++) {
      indexes[i] = nextMove(node);
    }
    return indexes;
  }

  /** Fills in the frame's player and moves. */
  public final void listMoves(Frame node) {
    node.setPlayer(position.player());
    if (node.ply == 0) {
      game.listRootMoves(node.moves);
    } else {
      node.moves.clear();
      position.moves(node.moves);
      guard.checkMoves(node.moves.size());
    }
  }

  public final Frame childOf(Frame node) {
    Frame child = node.child;
    if (child == null) {
      guard.checkLength(node.ply);
      child = new Frame(node);
      node.child = child;
    }
    return child;
  }

  /** Plays the frame's move at {@code index}, and returns the next frame. Not for the hot path. */
  public final Frame play(Frame node, int index) {
    Frame child = childOf(node);
    position.play(node.moves.get(index));
    node.played(node.moves.get(index));
    return child;
  }

  public final void undo(Frame node) {
    node.undone();
    position.undo(node.move);
  }

  /** Who moves after the frame's move at {@code index}. The end of the game counts as chance. */
  public final Player playerAfter(Frame node, int index) {
    position.play(node.moves.get(index));
    try {
      return position.outcome().isOver() ? Player.CHANCE : position.player();
    } finally {
      position.undo(node.moves.get(index));
    }
  }

  /** Begins on the outcomes that are listed in the frame of a chance node. */
  public final ChanceNode weigh(Frame node) {
    if (node.chance == null) {
      node.chance = new ChanceNode(this, node);
    }
    return node.chance.weigh();
  }

  /** Counts a game that has ended at this ply, and returns its score for MAX. */
  protected final long ending(Outcome outcome, int ply) {
    long score =
        outcome.isWinFor(Player.MAX)
            ? Scores.WIN - ply
            : outcome.isWinFor(Player.MIN) ? ply - Scores.WIN : Scores.of(guard.points(outcome));
    meter.countEnding();
    return score;
  }

  /** The current position's place in the table: from its key, or else from the moves to it. */
  public final long hash(Frame node, long key) {
    if (key == GameState.NO_KEY) {
      node.pathHash = pathHash(node);
      return node.pathHash;
    }
    node.pathHash = NO_HASH;
    // With the player, so that a key which forgets whose turn it is still does no harm.
    return Hashes.mix(key) + (node.isChance ? 0 : node.side) * Hashes.GOLDEN;
  }

  private long pathHash(Frame node) {
    Frame parent = node.parent;
    if (parent == null) {
      return setup.tables().rootPathHash();
    }
    long before = parent.pathHash != NO_HASH ? parent.pathHash : pathHash(parent);
    // A move may have any code, so a skipped turn is told apart by the hash before it.
    return parent.isSkipping
        ? Hashes.derive(~before, 0)
        : Hashes.derive(before, game.pathCode(parent.ply, parent.move));
  }

  /** Takes back the moves that an exception or a stop left played. */
  public final void backUpToRoot() {
    Frame deepest = root;
    while (deepest.isPlaying && deepest.child != null) {
      deepest = deepest.child;
    }
    backUpFrom(deepest.parent);
  }

  private void backUpFrom(@Nullable Frame deepest) {
    for (Frame node = deepest; node != null; node = node.parent) {
      node.undone();
      node.isShared = false;
      try {
        if (node.isSkipping) {
          node.isSkipping = false;
          position.undoSkipTurn();
        } else {
          position.undo(node.move);
        }
      } catch (Throwable thrown) {
        backUpFrom(node.parent);
        throw thrown;
      }
    }
  }

  private List<?> path() {
    List<Object> moves = new ArrayList<>();
    for (Frame at = root; at != null && at.isPlaying; at = at.child) {
      moves.add(at.isSkipping ? "(skipped)" : game.userMove(at.ply, at.move));
    }
    return moves;
  }
}
