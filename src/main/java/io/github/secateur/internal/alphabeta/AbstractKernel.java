package io.github.secateur.internal.alphabeta;

import io.github.secateur.SearchObserver;
import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.negamax.Frame;
import io.github.secateur.internal.negamax.MoveOrder;
import io.github.secateur.internal.negamax.Setup;
import io.github.secateur.internal.negamax.Value;
import io.github.secateur.internal.negamax.Worker;
import org.jspecify.annotations.Nullable;

/**
 * The type by which all else knows the {@code Kernel}, whose class is copied for each game. Nothing
 * here is on the hot path.
 */
abstract class AbstractKernel extends Worker {
  /** The index that stands for the root itself. */
  static final int ROOT = SearchObserver.ROOT;

  final Mode mode;
  @Nullable ObserverFeed<?> feed;

  private @Nullable Transpositions table;

  AbstractKernel(Game<?> game, Setup setup, Mode mode, int thread) {
    super(game, setup, thread);
    this.mode = mode;
  }

  static AbstractKernel create(Game<?> game, Setup setup, Mode mode, int thread) {
    return game.newHot(
        Kernel.class, () -> new Kernel(game, setup, mode, thread), game, setup, mode, thread);
  }

  /** As {@link #valueAfter}, for the current position, which an observer knows by {@code index}. */
  abstract Value visit(int index, Frame node, int side, int depth, long alpha, long beta);

  /** The current position's place in the table, or {@link #NO_HASH}. */
  abstract long hash(Frame node);

  @Override
  protected final Value searchRootMove(int index, int depth, long alpha, long beta) {
    if (index != ROOT) {
      return super.searchRootMove(index, depth, alpha, beta);
    }
    Value value = visit(ROOT, root, 1, depth, alpha, beta);
    return new Value().is(value.score, value.holdsFrom);
  }

  @Override
  protected final int tableMove(Frame node, int depth) {
    long hash = mode == Mode.TEXTBOOK ? NO_HASH : hash(node);
    return hash == NO_HASH ? MoveOrder.NONE : table().probe(node, hash, depth).move;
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

  @Override
  protected final boolean isOvertaken() {
    for (Frame node = root; node != null && node.isPlaying; node = node.child) {
      if (node.isShared && table().isSettled(node)) {
        return true;
      }
    }
    return false;
  }

  @Override
  protected final boolean isLargeSearch() {
    return mode != Mode.TEXTBOOK && super.isLargeSearch();
  }
}
