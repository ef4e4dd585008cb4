package io.github.secateur.internal.opponent;

import io.github.secateur.Line;
import io.github.secateur.Player;
import io.github.secateur.Result;
import io.github.secateur.Score;
import java.util.ArrayList;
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

  /**
   * The lines of {@code result}, best first, that look good in all the {@code shallower} answers.
   * If none of those tells the moves apart, they must look good in {@code result} itself.
   */
  <M> List<Line<M>> of(Result<M> result, List<Result<M>> shallower) {
    List<Result<M>> views = new ArrayList<>(shallower);
    views.removeIf(view -> scored(view).stream().map(Line::score).distinct().count() < 2);
    if (views.isEmpty()) {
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

  /** The lines with a number: not lost, and not left without a playout. */
  private static <M> List<Line<M>> scored(Result<M> answer) {
    boolean hasVisits = !answer.solved() && answer.ranking().get(0).visits() > 0;
    List<Line<M>> lines = new ArrayList<>(answer.ranking());
    lines.removeIf(
        line -> Double.isInfinite(line.score().value()) || (hasVisits && line.visits() == 0));
    return lines;
  }

  /** The moves that look good beside {@code best} in one answer. */
  <M> Set<M> lookGood(Result<M> view, M best) {
    List<Line<M>> lines = scored(view);
    double[] values = lines.stream().mapToDouble(line -> value(line.score())).sorted().toArray();
    Set<M> good = new HashSet<>();
    if (values.length == 0) {
      return good;
    }
    double median = values[(values.length - 1) / 2] / 2 + values[values.length / 2] / 2;
    double lead = 0;
    for (Line<M> line : lines) {
      lead = line.move().equals(best) ? Math.max(0, value(line.score()) - median) : lead;
    }
    for (Line<M> line : lines) {
      double value = value(line.score());
      boolean isIdle = !view.searched() && value <= value(view.score());
      double bar = median + lead * (isIdle ? Math.max(care, CARE_WITHOUT_PROGRESS) : care);
      if (value > bar || value == values[values.length - 1]) {
        good.add(line.move());
      }
    }
    return good;
  }

  private double value(Score score) {
    return score.seenBy(mover).value();
  }
}
