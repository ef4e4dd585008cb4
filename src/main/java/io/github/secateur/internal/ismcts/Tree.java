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
  private static final double EXPLORATION = 1.6;

  /**
   * Forced playouts: each root move gets at least this part of an even share. A move that needs the
   * right follow-up looks bad until the tree below it has grown.
   */
  private static final double FORCED_SHARE = 0.5;

  /** How many times as much the playout rule's move is explored. */
  private static final double TRUST = 5;

  /** Less at the root, where the move with the most visits is the answer. */
  private static final double TRUST_AT_ROOT = 1.25;

  /** The bonus of a move that has always ended the game with the best payoff known. */
  private static final double DECISIVE = 8;

  /** Until a node has had so many playouts they leave the tree there, which saves time. */
  private static final int VISITS_TO_EXPAND = 4;

  /** After a deal or a roll results vary more, so a node needs this times its ply squared. */
  private static final long VISITS_WITH_LUCK = 12;

  /** A node, its part of its parent's map, and a small move. */
  private static final long NODE_BYTES = 192;

  private static final int NODES_AT_A_TIME = 64;

  /** Stands for any move that a seat does not see. */
  private static final Object UNSEEN = new Object();

  private final Branch top = new Branch(0);
  private final Branch[] rootMoves;
  private final MemoryPool.Account<?> memory;
  private final long mostNodes;
  private final boolean hidesCards;
  private final Branch[] positionOf;
  private final Scale[] scaleOf;
  private final List<Branch> path = new ArrayList<>();
  private boolean hasLuck;
  private long playouts;
  private long nodes;

  /** One seat's payoffs so far. */
  private static final class Scale {
    double mean;
    double deviation;
    double best = Double.NEGATIVE_INFINITY;

    void add(double payoff, double share) {
      mean += (payoff - mean) * share;
      deviation += (Math.abs(payoff - mean) - deviation) * share;
      best = Math.max(best, payoff);
    }
  }

  Tree(Root<?, ?> root, MemoryPool.Account<?> memory, long bytes) {
    this.memory = memory;
    this.mostNodes = bytes / NODE_BYTES;
    this.hidesCards = root.hidesCards();
    this.rootMoves = new Branch[root.moves().size()];
    Arrays.setAll(rootMoves, move -> top.add(root.seat(), root.moves().get(move)));
    this.positionOf = new Branch[root.seats()];
    this.scaleOf = new Scale[root.seats()];
    Arrays.setAll(scaleOf, seat -> new Scale());
  }

  /** Puts every seat back at the root. */
  void begin() {
    Arrays.fill(positionOf, top);
    path.clear();
    hasLuck = hidesCards;
  }

  /**
   * Picks the index of a move by PUCT, counting only the choices in which the move was available.
   * An untried move is taken to be average, so a long list is widened gradually.
   *
   * @param advised the playout rule's move, or -1
   * @param any a random index, which breaks ties
   */
  int select(int seat, List<?> moves, int advised, int any) {
    Branch position = positionOf[seat];
    @Nullable Branch[] options = position == top ? rootMoves : position.findAll(seat, moves);
    double average = position.countChoice(options);
    Scale scale = scaleOf[seat];
    int count = options.length;
    double weight = (EXPLORATION * scale.deviation + Double.MIN_NORMAL) / Math.sqrt(count);
    double trust = position == top ? TRUST_AT_ROOT : TRUST;
    double untried = weight * Math.sqrt((double) position.choices);
    int best = advised >= 0 ? advised : any;
    double bestValue = Double.NEGATIVE_INFINITY;
    for (int step = 0, i = best; step < count; step++, i = i + 1 == count ? 0 : i + 1) {
      Branch option = options[i];
      double value = option == null ? untried : weight * Math.sqrt((double) option.available);
      value *= i == advised ? trust : 1;
      if (option != null) {
        if (position == top && option.tries < FORCED_SHARE * position.choices / count) {
          return i;
        }
        value = (value + option.visits * (option.mean - average)) / (option.tries + 1);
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

  /** Moves every seat on, before {@code move} is played. Returns false on leaving the tree. */
  <M> boolean follow(TabletopGame<?, M> game, int mover, M move) {
    Branch from = positionOf[Math.max(mover, 0)]; // A move of chance is counted on seat 0's path.
    Branch to = child(from, mover, move);
    if (to == null) {
      return false;
    }
    path.add(to);
    to.tries++;
    hasLuck |= mover == TabletopGame.CHANCE;
    if (to.visits < (hasLuck ? VISITS_WITH_LUCK * path.size() * path.size() : VISITS_TO_EXPAND)) {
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
    return child == null && reserveNode() ? parent.add(mover, move) : child;
  }

  private boolean reserveNode() {
    boolean fits =
        nodes < mostNodes
            && (nodes % NODES_AT_A_TIME != 0 || memory.reserve(NODES_AT_A_TIME * NODE_BYTES));
    nodes += fits ? 1 : 0;
    return fits;
  }

  /**
   * Credits each move since {@link #begin} with the payoff of the seat that made it.
   *
   * @param end the number of moves after which the game was over, or -1 if it was evaluated
   */
  synchronized void backUp(double[] payoffs, int end) {
    for (int i = 0; i < path.size(); i++) {
      Branch branch = path.get(i);
      double payoff = branch.seat == TabletopGame.CHANCE ? 0 : payoffs[branch.seat];
      branch.record(1, payoff, i + 1 == end ? payoff : Branch.GOES_ON);
    }
    double share = 1.0 / ++playouts;
    for (int seat = 0; seat < payoffs.length; seat++) {
      scaleOf[seat].add(payoffs[seat], share);
    }
  }

  long triesOf(int rootMove) {
    return rootMoves[rootMove].tries;
  }

  /** Adds a root move's results to {@code total}. Another thread may call this at any time. */
  synchronized void addTo(Branch total, int rootMove) {
    Branch branch = rootMoves[rootMove];
    total.record(branch.visits, branch.mean, branch.surePayoff);
  }
}
