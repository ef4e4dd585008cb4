package io.github.secateur.internal.opponent;

import io.github.secateur.Line;
import io.github.secateur.Player;
import io.github.secateur.Result;
import io.github.secateur.Score;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What a search found, and which moves a weaker player could mistake for the best one: those that
 * look good to a shallower search. That is measured from the median move to the best, and so holds
 * on any scale of scores. Where one move is obvious, as in a race, it leaves no other.
 *
 * @param answers the answers on the way to {@code result}, from the first look on
 */
record Findings<M>(Player mover, Result<M> result, List<Result<M>> answers) {
  /** The least care for a move that does not improve the position at first sight. */
  private static final double CARE_WITHOUT_PROGRESS = 0.5;

  /** A few playouts misjudge enough by themselves. */
  private static final double CARE_WITH_PLAYOUTS = 0.75;

  static boolean isByPlayouts(Result<?> answer) {
    return !answer.solved() && answer.ranking().stream().anyMatch(line -> line.visits() > 0);
  }

  /** The plausible lines, from the best down to the one that the plan slips to. */
  List<Line<M>> slipPath(Plan plan) {
    Line<M> best = result.ranking().get(0);
    List<Line<M>> path = new ArrayList<>(List.of(best));
    if (plan.slips > 0 && result.searched()) {
      List<Line<M>> others = scored(result);
      others.remove(best);
      for (Result<M> view : views(plan.sight)) {
        Set<M> good = lookGood(view, best.move(), plan.handicap.care());
        others.removeIf(line -> !good.contains(line.move()));
      }
      path.addAll(
          others.isEmpty() ? others : others.subList(0, 1 + (plan.slips - 1) % others.size()));
    }
    return path;
  }

  /**
   * The answers in which a slip must look good. The result is one of them if no shallower answer
   * tells the moves apart, or if it comes from playouts, where a shallower answer is only noisier.
   */
  private List<Result<M>> views(int sight) {
    List<Result<M>> views = new ArrayList<>(answers);
    views.removeIf(view -> view.depth() > sight || isByPlayouts(view) || isFlat(view));
    if (views.isEmpty() || isByPlayouts(result)) {
      views.add(result);
    }
    return views;
  }

  /**
   * The moves that were best before a loss was seen, latest first. A search that puts off a loss
   * may like an idle move, so they must also look good at first sight.
   */
  List<M> hopes() {
    List<M> hopes = new ArrayList<>();
    for (Result<M> answer : answers) {
      if (!answer.score().seenBy(mover).isLoss()) {
        hopes.add(0, answer.ranking().get(0).move());
      }
    }
    if (!hopes.isEmpty() && !answers.get(0).searched()) {
      hopes.retainAll(lookGood(answers.get(0), hopes.get(hopes.size() - 1), 0));
    }
    return hopes;
  }

  /**
   * Whether the second move is nearly as good as the first: within two median absolute deviations
   * of the scores at first sight.
   */
  boolean isCloseCall() {
    double[] values = answers.isEmpty() ? new double[0] : sortedValues(answers.get(0));
    if (!result.searched() || result.ranking().size() < 2 || values.length == 0) {
      return false;
    }
    double median = median(values);
    double spread = median(Arrays.stream(values).map(v -> Math.abs(v - median)).sorted().toArray());
    double gap = value(result.ranking().get(0).score()) - value(result.ranking().get(1).score());
    return gap <= 2 * spread;
  }

  /** The moves that look good beside {@code best} in one answer. See {@link Handicap#care}. */
  private Set<M> lookGood(Result<M> view, M best, double care) {
    double[] values = sortedValues(view);
    if (values.length == 0) {
      return Set.of();
    }
    double median = median(values);
    double lead = 0;
    for (Line<M> line : scored(view)) {
      lead = line.move().equals(best) ? Math.max(0, value(line.score()) - median) : lead;
    }
    double least = isByPlayouts(view) ? Math.max(care, CARE_WITH_PLAYOUTS) : care;
    Set<M> good = new HashSet<>();
    for (Line<M> line : scored(view)) {
      double value = value(line.score());
      boolean isIdle = !view.searched() && value <= value(view.score());
      double bar = median + lead * (isIdle ? Math.max(least, CARE_WITHOUT_PROGRESS) : least);
      if (value > bar || value == values[values.length - 1]) {
        good.add(line.move());
      }
    }
    return good;
  }

  private boolean isFlat(Result<M> answer) {
    return Arrays.stream(sortedValues(answer)).distinct().count() < 2;
  }

  /** The lines with a number: not lost, and not left without a playout. */
  private List<Line<M>> scored(Result<M> answer) {
    boolean hasVisits = isByPlayouts(answer);
    List<Line<M>> lines = new ArrayList<>(answer.ranking());
    lines.removeIf(
        line -> Double.isInfinite(line.score().value()) || (hasVisits && line.visits() == 0));
    return lines;
  }

  private double[] sortedValues(Result<M> answer) {
    return scored(answer).stream().mapToDouble(line -> value(line.score())).sorted().toArray();
  }

  private static double median(double[] sorted) {
    return sorted[(sorted.length - 1) / 2] / 2 + sorted[sorted.length / 2] / 2;
  }

  private double value(Score score) {
    return score.seenBy(mover).value();
  }
}
