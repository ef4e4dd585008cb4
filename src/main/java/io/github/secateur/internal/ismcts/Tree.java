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
 *
 * <p>Bonuses are in mean deviations of a seat's payoff, so they suit any scale.
 */
final class Tree {
  private static final double EXPLORATION = 1.2;

  /** How many times as much the playout rule's move is explored. */
  private static final double TRUST = 5;

  /** The bonus of a move that has always ended the game with the best payoff known. */
  private static final double DECISIVE = 8;

  /** Until a node has had so many playouts they leave the tree there, which saves time. */
  private static final int VISITS_TO_EXPAND = 4;

  /**
   * After a deal or a roll, playouts say less about a move. A node needs this many for each ply.
   */
  private static final int VISITS_A_PLY_WITH_LUCK = 14;

  /** A node, its part of its parent's table, and a small move. */
  private static final int NODE_BYTES = 128;

  private static final int NODES_AT_A_TIME = 64;

  /** Stands for any move that a seat does not see. */
  private static final Object UNSEEN = new Object();

  private final Branch top = new Branch(0, UNSEEN, 0);
  private final MemoryPool.Account<?> memory;
  private final Branch[] positionOf;
  private final Scale[] scaleOf;
  private final List<Branch> path = new ArrayList<>();
  private @Nullable Branch[] options = new Branch[0];
  private long playouts;
  private long bytesLeft;
  private int nodesReserved;

  /** One seat's payoffs so far. */
  private static final class Scale {
    double mean;
    double deviation;
    double best = Double.NEGATIVE_INFINITY;

    void add(double payoff, double share) {
      mean += (payoff - mean) * share;
      deviation += (Math.abs(payoff - mean) - deviation) * share;
      best = payoff > best ? payoff : best;
    }
  }

  Tree(int seats, MemoryPool.Account<?> memory, long bytes) {
    this.memory = memory;
    this.bytesLeft = bytes;
    this.positionOf = new Branch[seats];
    this.scaleOf = new Scale[seats];
    Arrays.setAll(scaleOf, seat -> new Scale());
  }

  void begin() {
    Arrays.fill(positionOf, top);
    path.clear();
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
    position.choices++;
    int count = moves.size();
    double average = findOptions(position, seat, moves);
    int best = advised >= 0 ? advised : any;
    if (Double.isNaN(average)) {
      return best;
    }
    Scale scale = scaleOf[seat];
    double weight = (EXPLORATION * scale.deviation + Double.MIN_NORMAL) / Math.sqrt(count);
    double untried = weight * Math.sqrt((double) position.choices);
    double bestValue = Double.NEGATIVE_INFINITY;
    for (int step = 0, i = best; step < count; step++, i = i + 1 == count ? 0 : i + 1) {
      Branch option = options[i];
      double value = option == null ? untried : weight * Math.sqrt((double) option.available);
      value *= i == advised ? TRUST : 1;
      if (option != null) {
        value = (value + (option.sum - option.visits * average)) / (option.visits + 1);
        if (option.surePayoff == scale.best && option.surePayoff > average) {
          value += DECISIVE * scale.deviation;
        }
      }
      if (value > bestValue) {
        best = i;
        bestValue = value;
      }
    }
    return best;
  }

  /** Puts each move's node in {@link #options}, and returns their mean payoff: NaN if none. */
  private double findOptions(Branch position, int seat, List<?> moves) {
    int count = moves.size();
    if (options.length < count) {
      options = new Branch[2 * count];
    }
    double sum = 0;
    long visits = 0;
    for (int i = 0; i < count; i++) {
      Branch option = position.find(seat, moves.get(i));
      options[i] = option;
      if (option != null) {
        option.available++;
        sum += option.sum;
        visits += option.visits;
      }
    }
    return sum / visits;
  }

  /** Moves every seat on, before {@code move} is played. Returns false on leaving the tree. */
  <M> boolean follow(TabletopGame<?, M> game, int mover, M move, boolean hasLuck) {
    // A move of chance keeps its count where the first seat would see it.
    Branch from = positionOf[Math.max(mover, 0)];
    Branch to = child(from, mover, move);
    if (to == null) {
      return false;
    }
    path.add(to);
    if (to.visits < (hasLuck ? VISITS_A_PLY_WITH_LUCK * path.size() : VISITS_TO_EXPAND)) {
      return false;
    }
    for (int seat = 0; seat < positionOf.length; seat++) {
      Branch position = positionOf[seat];
      boolean sees = seat == mover || game.isSeenBy(move, seat);
      Branch next = sees && position == from ? to : child(position, mover, sees ? move : UNSEEN);
      if (next == null) {
        return false;
      }
      positionOf[seat] = next;
    }
    return true;
  }

  /** Finds or adds a node. Null if it is new and there is no room. */
  private @Nullable Branch child(Branch parent, int mover, Object move) {
    Branch child = parent.find(mover, move);
    return child != null || !reserveNode() ? child : parent.add(mover, move);
  }

  private boolean reserveNode() {
    if (nodesReserved == 0) {
      int nodes = (int) Math.min(NODES_AT_A_TIME, bytesLeft / NODE_BYTES);
      if (nodes == 0 || !memory.reserve((long) nodes * NODE_BYTES)) {
        bytesLeft = 0;
        return false;
      }
      bytesLeft -= (long) nodes * NODE_BYTES;
      nodesReserved = nodes;
    }
    nodesReserved--;
    return true;
  }

  /**
   * Credits each move since {@link #begin} with the payoff of the seat that made it.
   *
   * @param end the number of moves after which the game was over, or -1 if it was evaluated
   */
  void backUp(double[] payoffs, int end) {
    for (int i = 0; i < path.size(); i++) {
      Branch branch = path.get(i);
      branch.visits++;
      if (branch.seat != TabletopGame.CHANCE) {
        double payoff = payoffs[branch.seat];
        branch.sum += payoff;
        branch.surePayoff =
            i + 1 == end ? Math.min(branch.surePayoff, payoff) : Double.NEGATIVE_INFINITY;
      }
    }
    double share = 1.0 / ++playouts;
    for (int seat = 0; seat < payoffs.length; seat++) {
      scaleOf[seat].add(payoffs[seat], share);
    }
  }
}
