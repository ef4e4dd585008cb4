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
 * The moves that a weaker player could mistake for the best one, since they look good to a
 * shallower search. That is measured from the median move to the best, and so holds on any scale of
 * scores. Where one move is obvious, as in a race, it leaves no other.
 *
 * @param care how far from the median move to the best a move must look, from 0 to 1
 */
record PlausibleMoves(Player mover, double care) {
  /** The care for a move that does not improve the position at first sight. */
  private static final double CARE_WITHOUT_PROGRESS = 0.5;

  /** A few playouts misjudge enough by themselves. */
  private static final double CARE_WITH_PLAYOUTS = 0.75;

  /**
   * The lines of {@code result}, best first, that look good in all the {@code shallower} answers.
   * They must look good in {@code result} itself if none of those tells the moves apart, or if it
   * comes from playouts, where a shallower answer is only noisier.
   */
  <M> List<Line<M>> of(Result<M> result, List<Result<M>> shallower) {
    List<Result<M>> views = new ArrayList<>(shallower);
    views.removeIf(view -> Effort.isByPlayouts(view) || isFlat(view));
    if (views.isEmpty() || Effort.isByPlayouts(result)) {
      views.add(result);
    }
    Line<M> best = result.ranking().get(0);
    List<Line<M>> lines = scored(result);
    lines.remove(best);
    for (Result<M> view : views) {
      Set<M> good = lookGood(view, best.move());
      lines.removeIf(line -> !good.contains(line.move()));
    }
    lines.add(0, best);
    return lines;
  }

  private static boolean isFlat(Result<?> answer) {
    return scored(answer).stream().map(Line::score).distinct().count() < 2;
  }

  /** The lines with a number: not lost, and not left without a playout. */
  private static <M> List<Line<M>> scored(Result<M> answer) {
    boolean hasVisits = Effort.isByPlayouts(answer);
    List<Line<M>> lines = new ArrayList<>(answer.ranking());
    lines.removeIf(
        line -> Double.isInfinite(line.score().value()) || (hasVisits && line.visits() == 0));
    return lines;
  }

  /** The moves that look good beside {@code best} in one answer. */
  <M> Set<M> lookGood(Result<M> view, M best) {
    List<Line<M>> lines = scored(view);
    double[] values = sortedValues(lines);
    Set<M> good = new HashSet<>();
    if (values.length == 0) {
      return good;
    }
    double median = median(values);
    double lead = 0;
    for (Line<M> line : lines) {
      lead = line.move().equals(best) ? Math.max(0, value(line.score()) - median) : lead;
    }
    double least = Effort.isByPlayouts(view) ? Math.max(care, CARE_WITH_PLAYOUTS) : care;
    for (Line<M> line : lines) {
      double value = value(line.score());
      boolean isIdle = !view.searched() && value <= value(view.score());
      double bar = median + lead * (isIdle ? Math.max(least, CARE_WITHOUT_PROGRESS) : least);
      if (value > bar || value == values[values.length - 1]) {
        good.add(line.move());
      }
    }
    return good;
  }

  /**
   * Whether the second move of {@code result} is nearly as good as the first: within two median
   * absolute deviations of the scores at first sight.
   */
  boolean isCloseCall(Result<?> result, Result<?> firstLook) {
    double[] values = sortedValues(scored(firstLook));
    if (result.ranking().size() < 2 || values.length == 0) {
      return false;
    }
    double median = median(values);
    double spread = median(Arrays.stream(values).map(v -> Math.abs(v - median)).sorted().toArray());
    double gap = value(result.ranking().get(0).score()) - value(result.ranking().get(1).score());
    return gap <= 2 * spread;
  }

  private double[] sortedValues(List<? extends Line<?>> lines) {
    return lines.stream().mapToDouble(line -> value(line.score())).sorted().toArray();
  }

  private static double median(double[] sorted) {
    return sorted[(sorted.length - 1) / 2] / 2 + sorted[sorted.length / 2] / 2;
  }

  private double value(Score score) {
    return score.seenBy(mover).value();
  }
}
