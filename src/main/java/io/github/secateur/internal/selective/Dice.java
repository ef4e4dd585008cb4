package io.github.secateur.internal.selective;

import io.github.secateur.Player;
import io.github.secateur.Range;
import io.github.secateur.internal.game.Scores;
import io.github.secateur.internal.negamax.ChanceNode;
import io.github.secateur.internal.negamax.Frame;
import io.github.secateur.internal.negamax.MoveOrder;
import io.github.secateur.internal.negamax.Value;
import io.github.secateur.internal.negamax.Worker;
import io.github.secateur.internal.table.Hashes;

/**
 * What one thread leaves out where chance moves between the players' turns, as backgammon programs
 * do. The first chance node on a line is searched in full. Below it the errors of many positions
 * average out, so a sample of the outcomes and the likeliest moves are enough.
 */
final class Dice {
  /** Says that a chance node needs a full search. */
  private static final long NO_MEAN = -Scores.OPEN;

  private static final int SAMPLES_A_PLY = 4;
  private static final int EVERY_OUTCOME = 0;

  private final Worker worker;
  private final Pruning pruning;

  Dice(Worker worker, Pruning pruning) {
    this.worker = worker;
    this.pruning = pruning;
  }

  /** The value for MAX of a chance node, by sparse sampling if that is allowed. */
  Value average(Frame node, int depth, long alpha, long beta) {
    worker.listMoves(node);
    if (depth <= 0 && pruning.takesOneOutcome()) {
      long score = worker.valueAfter(node, 0, depth, -Scores.OPEN, Scores.OPEN).score;
      if (!Scores.isDecisive(score)) {
        return node.value.is(score, Value.ONE_DEPTH);
      }
    }
    ChanceNode chance = worker.weigh(node);
    int samples = SAMPLES_A_PLY * Math.max(1, depth);
    long luck = 2 * samples < node.moves.size() ? earlierOutcomes(node) : 0;
    long mean =
        luck != 0
            ? mean(chance, node, depth, samples, (luck >>> 11) * 0x1p-53)
            : depth <= 0 ? mean(chance, node, depth, EVERY_OUTCOME, 0) : NO_MEAN;
    return mean != NO_MEAN
        ? node.value.is(mean, Value.ONE_DEPTH)
        : chance.average(depth, alpha, beta);
  }

  /**
   * Systematic sampling: the outcomes lie side by side, each as wide as it is likely. They are hit
   * by evenly spaced points, which begin at {@code offset}.
   */
  private long mean(ChanceNode chance, Frame node, int depth, int samples, double offset) {
    Range range = worker.guard.rangeForChance();
    int last = node.moves.size() - 1;
    double sum = 0;
    double edge = 0;
    int hit = 0;
    long least = Scores.OPEN;
    long most = -Scores.OPEN;
    for (int index = 0; index <= last && (hit < samples || samples == EVERY_OUTCOME); index++) {
      edge += chance.chanceOf(index);
      int hits =
          (index == last ? samples : Math.min(samples, (int) Math.ceil(edge * samples - offset)))
              - hit;
      hit += hits;
      if (hits > 0 || samples == EVERY_OUTCOME) {
        long score = worker.valueAfter(node, index, depth, -Scores.OPEN, Scores.OPEN).score;
        double share = hits > 0 ? (double) hits / samples : chance.chanceOf(index);
        sum += share * range.clamp(Scores.toDouble(score));
        least = Math.min(least, score);
        most = Math.max(most, score);
      }
    }
    if (depth <= 0) {
      pruning.recordOutcomes(least != most);
    }
    // Only a full search can prove that every outcome wins.
    return Scores.isWin(least) || Scores.isLoss(most) ? NO_MEAN : Scores.of(range.clamp(sum));
  }

  /**
   * A hash of what chance has done on this line, or 0 if it has not moved. Sampling by it gives the
   * same luck to moves that are being compared.
   */
  private static long earlierOutcomes(Frame node) {
    long hash = 0;
    for (Frame at = node.parent; at != null; at = at.parent) {
      hash = at.isChance ? Hashes.derive(hash, at.move) : hash;
    }
    return hash;
  }

  /** Whether the frame's queue is worth filtering: it is long, with chance before and after it. */
  boolean filters(Frame node, int depth) {
    return depth > 1
        && followsChance(node)
        && node.order.size() > 2
        && worker.playerAfter(node, node.order.indexAt(0)) == Player.CHANCE;
  }

  static boolean followsChance(Frame node) {
    return node.parent != null && node.parent.isChance;
  }

  /**
   * The move filter: ranks the queue by a search of one ply, and searches only the first few moves
   * to the full depth. The mover's other choices are worth {@code others}.
   */
  long bestOfFiltered(Frame node, int depth, long alpha, long beta, long others) {
    MoveOrder order = node.order;
    for (int place = 0; place < order.size(); place++) {
      long score =
          worker.valueAfter(node, order.indexAt(place), 0, -Scores.OPEN, Scores.OPEN).score;
      order.rank(place, (int) (score >> Integer.SIZE), 0);
    }
    long best = others;
    for (int place = 0; place < order.size() && best < beta; place++) {
      if (place > 0 && !Scores.isLoss(best) && pruning.filtersFrom(place)) {
        break;
      }
      long floor = Math.max(alpha, best);
      long score = worker.valueAfter(node, order.next(), depth - 1, floor, beta).score;
      pruning.recordFiltered(place, score > floor);
      best = Math.max(best, score);
    }
    return best;
  }
}
