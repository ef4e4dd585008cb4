package io.github.secateur.internal.negamax;

import io.github.secateur.Player;
import io.github.secateur.Range;
import io.github.secateur.internal.game.Scores;
import java.util.Arrays;

/**
 * Averages the chance node at one ply, pruning after Ballard. Every outcome lies within the game's
 * range, which bounds the average before all are known (Star1). Where one player answers every
 * outcome, a cheap first pass looks for answers that are good enough (Star2).
 *
 * <p>An outcome's window is only worked out roughly. A cutoff is taken only if it follows from
 * minimax's own sum, in minimax's order, with bounds in place of the unknown values. Rounding is
 * monotonic, so that holds to the last bit.
 */
public final class ChanceNode {
  private final Worker worker;
  private final Frame node;
  private final Range range;

  // For each outcome: its weight, and what is known of its value.
  private double[] weights = {};
  private double[] least = {};
  private double[] most = {};

  /** For each outcome, its score if that is known to be exactly a win or a loss, or else 0. */
  private long[] decided = {};

  private int count;
  private double total;
  private int holdsFrom;

  // Until an outcome shows otherwise, all may be wins for MAX, or all losses.
  private boolean mayAllWin;
  private boolean mayAllLose;

  // Running sums of weight times bound: rough, since they are not added in order.
  private double leastSum;
  private double mostSum;

  ChanceNode(Worker worker, Frame node) {
    this.worker = worker;
    this.node = node;
    this.range = worker.guard.rangeForChance();
  }

  /**
   * The fail-soft value for MAX of the outcomes that were last {@linkplain Worker#weigh weighed}.
   */
  public Value average(int depth, long alpha, long beta) {
    double floorSum = Scores.toDouble(alpha) * total;
    double ceilingSum = Scores.toDouble(beta) * total;
    if (depth > 0 && worker.isLargeSearch()) {
      probe(depth, floorSum, ceilingSum);
    }
    for (int i = 0; i < count; i++) {
      double floor = most[i] + (floorSum - mostSum) / weights[i];
      double ceiling = least[i] + (ceilingSum - leastSum) / weights[i];
      search(i, depth, floor, ceiling);
      if (least[i] != most[i]) {
        if (averageOf(most) <= alpha || averageOf(least) >= beta) {
          break;
        }
        search(i, depth, least[i], most[i]); // Rounding made the first window too narrow.
      }
    }
    long upper = averageOf(most);
    long score = upper <= alpha ? upper : averageOf(least);
    // A bound on the average is one on the value, unless the value is a win or a loss beyond it.
    if (mayAllWin && score < beta) {
      score = unlessCertain(1, depth, score);
    }
    if (mayAllLose && score > alpha) {
      score = unlessCertain(-1, depth, score);
    }
    return node.value.is(score, holdsFrom);
  }

  /** The farthest win if every outcome is a win for {@code side}, or else {@code average}. */
  private long unlessCertain(int side, int depth, long average) {
    long low = side > 0 ? Scores.INFINITY : -Scores.OPEN;
    long high = side > 0 ? Scores.OPEN : -Scores.INFINITY;
    long farthest = Scores.OPEN;
    for (int i = 0; i < count && Scores.isWin(farthest); i++) {
      farthest =
          Math.min(
              farthest, side * (decided[i] != 0 ? decided[i] : searchOutcome(i, depth, low, high)));
    }
    return Scores.isWin(farthest) ? side * farthest : average;
  }

  /** Asks of each outcome only that it does its share towards a cutoff, which one move can show. */
  private void probe(int depth, double floorSum, double ceilingSum) {
    Player player = worker.playerAfter(node, 0);
    boolean raises = player == Player.MAX;
    double wanted = raises ? ceilingSum : floorSum;
    if (player == Player.CHANCE || player != worker.playerAfter(node, count - 1)) {
      return;
    }
    double rest = total;
    for (int i = 0; i < count && range.contains(wanted / rest); i++) {
      search(i, depth, raises ? range.min() : wanted / rest, raises ? wanted / rest : range.max());
      wanted -= weights[i] * (raises ? least[i] : most[i]);
      rest -= weights[i];
    }
  }

  /** Narrows what is known of one outcome, unless that already lies outside the window. */
  private void search(int i, int depth, double floor, double ceiling) {
    if (floor >= most[i] || ceiling <= least[i] || least[i] == most[i]) {
      return;
    }
    long low = Scores.of(Math.max(floor, least[i]));
    long high = Math.max(low + 1, Scores.of(Math.min(ceiling, most[i])));
    long score = searchOutcome(i, depth, low, high);
    double value = Math.max(least[i], Math.min(most[i], Scores.toDouble(score)));
    if (score > low) {
      leastSum += weights[i] * (value - least[i]);
      least[i] = value;
    }
    if (score < high) {
      mostSum += weights[i] * (value - most[i]);
      most[i] = value;
    }
  }

  private long searchOutcome(int i, int depth, long alpha, long beta) {
    Value outcome = worker.valueAfter(node, i, depth, alpha, beta);
    holdsFrom = Math.max(holdsFrom, outcome.holdsFrom);
    mayAllWin &= outcome.score >= beta || Scores.isWin(outcome.score);
    mayAllLose &= outcome.score <= alpha || Scores.isLoss(outcome.score);
    boolean endsGame = Math.abs(outcome.score) == Scores.WIN - node.ply - 1;
    boolean isWithin = outcome.score > alpha && outcome.score < beta;
    if (Scores.isDecisive(outcome.score)
        && (isWithin
            || (endsGame && (outcome.score > 0 ? outcome.score > alpha : outcome.score < beta)))) {
      decided[i] = outcome.score;
    }
    return outcome.score;
  }

  private long averageOf(double[] values) {
    double sum = 0;
    for (int i = 0; i < count; i++) {
      sum += weights[i] * values[i];
    }
    return Scores.of(range.clamp(sum / total));
  }

  ChanceNode weigh() {
    count = node.moves.size();
    if (weights.length < count) {
      weights = new double[count];
      least = new double[count];
      most = new double[count];
      decided = new long[count];
    }
    total = 0;
    for (int i = 0; i < count; i++) {
      weights[i] = worker.guard.weight(node.moves.get(i), total);
      least[i] = range.min();
      most[i] = range.max();
      decided[i] = 0;
      total += weights[i];
    }
    leastSum = total * range.min();
    mostSum = total * range.max();
    holdsFrom = 0;
    mayAllWin = true;
    mayAllLose = true;
    return this;
  }

  /** How likely the outcome at this index is. */
  public double chanceOf(int index) {
    return weights[index] / total;
  }

  public double[] weights() {
    return Arrays.copyOf(weights, count);
  }
}
