package io.github.secateur.internal.alphabeta;

import io.github.secateur.GameState;
import io.github.secateur.Position;
import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.game.GameGuard;
import io.github.secateur.internal.run.Meter;
import io.github.secateur.internal.table.Hashes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thread's place in the tree, and the type by which all else knows the {@code Kernel}, whose
 * class is copied for each game. Nothing here is on the hot path.
 */
abstract class AbstractKernel {
  static final long NO_HASH = GameState.NO_KEY;

  private static final int SMALL_SEARCH_NODES = 4096;

  final Game<?> game;
  final Setup setup;
  final Mode mode;
  final int thread;
  final Position position;
  final Meter meter;
  final GameGuard guard;
  final Frame root = new Frame(null);
  @Nullable ObserverFeed<?> feed;

  /** The depth of the search under way, from the root. */
  int rootDepth;

  /** The count of nodes at which to ask {@link #isOvertaken} next. */
  long nextLook;

  private @Nullable Transpositions table;

  AbstractKernel(Game<?> game, Setup setup, int thread) {
    this.game = game;
    this.setup = setup;
    this.thread = thread;
    this.mode = setup.mode();
    this.position = game.position();
    this.meter = setup.budget().newMeter();
    this.guard = new GameGuard(game, this::path, setup.budget()::stopIfDeepEnough);
  }

  /**
   * The value of the current position to {@code depth}, for {@code side}. A result inside the
   * window is exact; one at or below {@code alpha} is an upper bound, and one at or above {@code
   * beta} a lower bound. An observer knows the position by {@code index}.
   */
  abstract Value visit(int index, Frame node, int side, int depth, long alpha, long beta);

  /** The value, for the mover at {@code node}, of the position after one of its moves. */
  abstract Value valueAfter(Frame node, int index, int depth, long alpha, long beta);

  /** At the horizon, the mover takes the {@code evaluation} or plays a noisy move. */
  abstract Value quiesce(Frame node, int depth, long alpha, long beta, long evaluation);

  /** The evaluation of the current position, for the frame's side. */
  abstract long evaluate(Frame node);

  /** The index of the next move to search from the frame's queue, or {@link MoveOrder#NONE}. */
  abstract int nextMove(Frame node);

  /** The current position's place in the table, or {@link #NO_HASH}. */
  abstract long hash(Frame node);

  /** Lists the current position's moves, and returns all their indexes in the order to try them. */
  final int[] orderedMoves(Frame node, int depth) {
    node.setPlayer(position.player());
    if (node.ply == 0) {
      game.listRootMoves(node.moves);
    } else {
      node.moves.clear();
      position.moves(node.moves);
      guard.checkMoves(node.moves.size());
    }
    int[] indexes = new int[node.moves.size()];
    node.order.putAll(indexes.length);
    long hash = mode == Mode.TEXTBOOK ? NO_HASH : hash(node);
    if (hash != NO_HASH) {
      node.order.prefer(table().probe(node, hash, depth).move);
    }
    for (int i = 0; i < indexes.length; i++) {
      indexes[i] = nextMove(node);
    }
    return indexes;
  }

  /** Made on first use, since a small tree with no keys needs none. */
  final Transpositions table() {
    Transpositions known = table;
    return known != null ? known : openTable();
  }

  private Transpositions openTable() {
    Transpositions opened = new Transpositions(setup, thread, guard.allowsChance());
    table = opened;
    opened.growIfFull();
    meter.onMilestone(opened::growIfFull);
    return opened;
  }

  final Frame childOf(Frame node) {
    Frame child = node.child;
    if (child == null) {
      guard.checkLength(node.ply);
      child = new Frame(node);
      node.child = child;
    }
    return child;
  }

  /** Whether another thread has settled a position on the line that this one is searching. */
  final boolean isOvertaken() {
    for (Frame node = root; node != null && node.isPlaying; node = node.child) {
      if (node.isShared && table().isSettled(node)) {
        return true;
      }
    }
    return false;
  }

  /** Takes back the moves that an exception or a stop left played. */
  final void backUpToRoot() {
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

  /** Whether to use what pays only in a large search. Small trees prune as in a textbook. */
  final boolean isLargeSearch() {
    return mode != Mode.TEXTBOOK && meter.nodes() > SMALL_SEARCH_NODES;
  }

  /** Stands in for a key: the moves from the root, hashed. */
  final long pathHash(Frame node) {
    Frame parent = node.parent;
    if (parent == null) {
      return Hashes.derive(Hashes.GOLDEN, setup.era());
    }
    long before = parent.pathHash != NO_HASH ? parent.pathHash : pathHash(parent);
    return Hashes.derive(
        before, parent.isSkipping ? Long.MIN_VALUE : game.pathCode(parent.ply, parent.move));
  }

  private List<?> path() {
    List<Object> moves = new ArrayList<>();
    for (Frame at = root; at != null && at.isPlaying; at = at.child) {
      moves.add(at.isSkipping ? "(skipped)" : game.userMove(at.ply, at.move));
    }
    return moves;
  }
}
