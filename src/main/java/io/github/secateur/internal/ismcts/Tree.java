package io.github.secateur.internal.ismcts;

import io.github.secateur.internal.table.MemoryPool;
import io.github.secateur.tabletop.TabletopGame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What each seat has learned about its moves, over all deals. Each seat follows its own path, by
 * the moves that it sees (multiple-observer ISMCTS), so nobody can answer a move that was hidden
 * from them. Seats that have seen the same moves share their nodes.
 */
final class Tree {
  /** The weight of exploration, in mean deviations of the seat's payoff. */
  private static final double EXPLORATION = 2.5;

  /** How many times as much the playout rule's move is explored. */
  private static final double TRUST = 5;

  /** A node, its part of its parent's table, and a small move. */
  private static final int NODE_BYTES = 128;

  private static final int NODES_AT_A_TIME = 64;

  /** Stands for any move that a seat does not see. */
  private static final Object UNSEEN = "unseen";

  private final Branch top = new Branch(0, UNSEEN, 0);
  private final MemoryPool.Account<?> memory;
  private final Branch[] positionOf;
  private final List<Branch> chosen = new ArrayList<>();
  private final double[] meanPayoff;
  private final double[] deviation;
  private @Nullable Branch[] options = new Branch[0];
  private long playouts;
  private long bytesLeft;
  private int nodesReserved;

  Tree(int seats, MemoryPool.Account<?> memory, long bytes) {
    this.memory = memory;
    this.bytesLeft = bytes;
    this.positionOf = new Branch[seats];
    this.meanPayoff = new double[seats];
    this.deviation = new double[seats];
  }

  void begin() {
    Arrays.fill(positionOf, top);
    chosen.clear();
  }

  /**
   * Picks the index of a move by PUCT, counting only the visits in which the move was available. An
   * untried move is taken to be average, so a long list is widened gradually.
   *
   * @param advised the playout rule's move, or -1
   * @param any a random index, which breaks ties
   */
  int select(int seat, List<?> moves, int advised, int any) {
    Branch position = positionOf[seat];
    int count = moves.size();
    if (options.length < count) {
      options = new Branch[2 * count];
    }
    double sum = 0;
    double visits = 0;
    for (int i = 0; i < count && position.choices > 0; i++) {
      Branch option = position.find(seat, moves.get(i));
      options[i] = option;
      if (option != null) {
        option.available++;
        sum += option.sum;
        visits += option.visits;
      }
    }
    position.choices++;
    int best = advised >= 0 ? advised : any;
    if (visits == 0) {
      return best;
    }
    double average = sum / visits;
    double weight = (EXPLORATION * deviation[seat] + Double.MIN_NORMAL) / Math.sqrt(count);
    double untried = weight * Math.sqrt((double) position.choices);
    double bestValue = Double.NEGATIVE_INFINITY;
    for (int step = 0, i = best; step < count; step++, i = i + 1 == count ? 0 : i + 1) {
      Branch option = options[i];
      double value = option == null ? untried : weight * Math.sqrt((double) option.available);
      value *= i == advised ? TRUST : 1;
      if (option != null) {
        value = (value + (option.sum - option.visits * average)) / (option.visits + 1);
      }
      if (value > bestValue) {
        best = i;
        bestValue = value;
      }
    }
    return best;
  }

  /** Moves every seat on, before {@code move} is played. Returns false on leaving the tree. */
  <M> boolean follow(TabletopGame<?, M> game, int mover, M move) {
    boolean isKnown = true;
    Branch from = top;
    Object seen = null;
    Branch to = null;
    for (int seat = 0; seat < positionOf.length; seat++) {
      Object sees = seat == mover || game.isSeenBy(move, seat) ? move : UNSEEN;
      if (to == null || positionOf[seat] != from || isOther(sees, seen)) {
        from = positionOf[seat];
        seen = sees;
        to = from.find(mover, sees);
        if (to == null) {
          if (!reserveNode()) {
            return false;
          }
          to = from.add(mover, sees);
          isKnown &= mover != TabletopGame.CHANCE;
        }
      }
      positionOf[seat] = to;
      if (seat == mover) {
        chosen.add(to);
        isKnown = to.visits > 0;
      }
    }
    return isKnown;
  }

  @SuppressWarnings("ReferenceEquality") // Each is the one move or the one stand-in.
  private static boolean isOther(Object sees, @Nullable Object seen) {
    return sees != seen;
  }

  private boolean reserveNode() {
    if (nodesReserved == 0) {
      int nodes = (int) Math.min(NODES_AT_A_TIME, bytesLeft / NODE_BYTES);
      if (nodes == 0 || !memory.reserve((long) nodes * NODE_BYTES)) {
        return false;
      }
      bytesLeft -= (long) nodes * NODE_BYTES;
      nodesReserved = nodes;
    }
    nodesReserved--;
    return true;
  }

  /** Credits each move since {@link #begin} with the payoff of the seat that made it. */
  void backUp(double[] payoffs) {
    for (int i = 0; i < chosen.size(); i++) {
      Branch branch = chosen.get(i);
      branch.visits++;
      branch.sum += payoffs[branch.seat];
    }
    double share = 1.0 / ++playouts;
    for (int seat = 0; seat < payoffs.length; seat++) {
      meanPayoff[seat] += (payoffs[seat] - meanPayoff[seat]) * share;
      deviation[seat] += (Math.abs(payoffs[seat] - meanPayoff[seat]) - deviation[seat]) * share;
    }
  }
}
