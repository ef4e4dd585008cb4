package io.github.secateur.internal.montecarlo;

import io.github.secateur.internal.game.Scores;
import io.github.secateur.internal.game.TieOrder;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How the root's moves stand at one moment, in one tree or in several together. All values are the
 * mover's. A chance root counts as MAX's, with itself as its only move.
 */
final class Standings {
  /** What to find out next: where the value of a move lies against a window of MAX's values. */
  record Question(int move, long alpha, long beta) {}

  /** Above all points, and below every win. */
  private static final long UNSETTLED = Scores.INFINITY + 1;

  private final int side;
  final long[] visits;
  private final double[] means;
  private final long[] lower;
  private final long[] upper;
  private final boolean[] isExamined;
  private int horizon;

  /** The standings in one thread's tree, which must have a root. */
  Standings(Memory memory, boolean textbook) {
    Tree tree = memory.tree;
    int block = tree.block(Tree.ROOT);
    boolean isChance = tree.side(block) == 0;
    int count = isChance ? 1 : tree.children(block);
    side = isChance ? 1 : tree.side(block);
    visits = new long[count];
    means = new double[count];
    lower = new long[count];
    upper = new long[count];
    isExamined = new boolean[count];
    horizon = memory.horizon;
    for (int i = 0; i < count; i++) {
      int node = isChance ? Tree.ROOT : Tree.child(block, i);
      visits[i] = tree.visits(node);
      means[i] = side * tree.mean(visits[i] > 0 ? node : Tree.ROOT);
      lower[i] = Scores.sooner(tree.atLeast(node, side), isChance ? 0 : -1);
      upper[i] = Scores.sooner(tree.atMost(node, side), isChance ? 0 : -1);
      isExamined[i] = textbook || tree.block(node) != 0; // Plain UCT goes by visits alone.
    }
  }

  /** Adds another thread's playouts and proofs to these. */
  void add(Standings other) {
    horizon = Math.max(horizon, other.horizon);
    for (int i = 0; i < visits.length; i++) {
      visits[i] += other.visits[i];
      means[i] += (other.means[i] - means[i]) * ((double) other.visits[i] / Math.max(1, visits[i]));
      lower[i] = Math.max(lower[i], other.lower[i]);
      upper[i] = Math.min(upper[i], other.upper[i]);
      isExamined[i] |= other.isExamined[i];
    }
  }

  /** See {@link Memory#horizon}. */
  int horizon() {
    return horizon;
  }

  /** The move's value for MAX: certain if it is a win or a loss, and otherwise as expected. */
  long value(int move) {
    if (Scores.isWin(lower[move]) || Scores.isLoss(upper[move])) {
      return side * (Scores.isWin(lower[move]) ? lower[move] : upper[move]);
    }
    return side * Math.max(lower[move], Math.min(upper[move], Scores.of(means[move])));
  }

  /** What keeps the best {@code ranked} moves from being minimax's, or null if nothing does. */
  @Nullable Question openQuestion(int ranked, TieOrder ties) {
    Integer[] order = byProof(ties);
    int last = order[Math.min(ranked, order.length) - 1];
    for (int rank = 0; rank < order.length; rank++) {
      int move = order[rank];
      long bar = rank < ranked ? lower[move] : lower[last] - (ties.compare(move, last) < 0 ? 1 : 0);
      if (upper[move] > bar) {
        return side > 0
            ? new Question(move, bar, upper[move])
            : new Question(move, -upper[move], -bar);
      }
    }
    return null;
  }

  /** The moves by what they are sure to get, the best first. */
  Integer[] byProof(TieOrder ties) {
    return sorted(
        Comparator.<Integer>comparingLong(move -> -lower[move]).thenComparing(ties::compare));
  }

  /**
   * The moves to play, the best first: wins, then moves by their visits, then those that are known
   * to be no better than another, losses last. But sure points go before a move that looks worse.
   */
  Integer[] byEstimate(TieOrder ties) {
    int safest = byProof(ties)[0];
    Integer[] order =
        sorted(
            Comparator.<Integer>comparingLong(move -> -certainty(move, safest))
                .thenComparingLong(move -> -visits[move])
                .thenComparingLong(move -> -side * value(move))
                .thenComparing(ties::compare));
    List<Integer> ranking = Arrays.asList(order);
    int best = firstExamined(order, safest);
    boolean takesTheSureThing =
        !Scores.isLoss(lower[safest]) && lower[safest] >= side * value(best);
    Collections.rotate(
        ranking.subList(0, ranking.indexOf(takesTheSureThing ? safest : best) + 1), 1);
    return order;
  }

  /**
   * A move that was never examined might lose at once, so it leads only if the others are worse.
   */
  private int firstExamined(Integer[] order, int safest) {
    for (int move : order) {
      if (isExamined[move] && certainty(move, safest) == certainty(order[0], safest)) {
        return move;
      }
    }
    return order[0];
  }

  /** Orders wins and outdone moves by their bounds, and is the same for all the others. */
  private long certainty(int move, int safest) {
    if (Scores.isWin(lower[move])) {
      return lower[move];
    }
    boolean isOutdone = move != safest && upper[move] <= lower[safest];
    return Scores.isLoss(upper[move]) || isOutdone ? Math.min(upper[move], UNSETTLED) : UNSETTLED;
  }

  private Integer[] sorted(Comparator<Integer> bestFirst) {
    Integer[] order = new Integer[visits.length];
    Arrays.setAll(order, move -> move);
    Arrays.sort(order, bestFirst);
    return order;
  }
}
