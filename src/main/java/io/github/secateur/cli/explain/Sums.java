package io.github.secateur.cli.explain;

import io.github.secateur.Player;
import io.github.secateur.Range;
import io.github.secateur.Score;
import io.github.secateur.trace.Interval;
import io.github.secateur.trace.Step;
import io.github.secateur.trace.Trace;
import io.github.secateur.trace.TraceNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Writes out the weighted sums behind a chance node's bounds, and behind the alpha and beta of its
 * outcomes. It follows one textbook trace, a step at a time.
 */
final class Sums {
  private static final int MOST_TERMS = 8;
  private static final double TOLERANCE = 1e-9;

  private final Map<TraceNode<?>, Interval> known = new HashMap<>();
  private final Map<TraceNode<?>, Interval> windows = new HashMap<>();
  private final Range range;
  private final boolean hasChance;

  /** The end of an interval or of the range. */
  private enum End {
    LOW,
    HIGH;

    Optional<Score> of(Interval interval) {
      return this == LOW ? interval.atLeast() : interval.atMost();
    }

    double of(Range range) {
      return this == LOW ? range.min() : range.max();
    }
  }

  private record Sum(String terms, double total) {
    @Override
    public String toString() {
      return terms + " = " + Labels.number(total);
    }
  }

  Sums(Trace<?> trace, Range range) {
    this.range = range;
    this.hasChance = trace.steps().stream().anyMatch(step -> isChance(step.node()));
  }

  boolean hasChance() {
    return hasChance;
  }

  /** The sums along the path of the next step, deepest first. */
  <M> List<String> after(Step<M> step) {
    if (!hasChance) {
      return List.of();
    }
    List<Step.Fact<M>> path = step.path();
    path.forEach(fact -> known.put(fact.node(), fact.value()));
    windows.put(step.node(), new Interval(step.alpha(), step.beta()));
    List<String> lines = new ArrayList<>();
    for (int ply = path.size() - 1; ply >= 0; ply--) {
      TraceNode<M> node = path.get(ply).node();
      if (isChance(node)) {
        lines.addAll(bounds(node));
        if (ply + 1 < path.size() && step.action() != Step.Action.CHOOSE) {
          limit(node, path.get(ply + 1).node(), End.LOW).ifPresent(lines::add);
          limit(node, path.get(ply + 1).node(), End.HIGH).ifPresent(lines::add);
        }
      }
    }
    return lines;
  }

  private List<String> bounds(TraceNode<?> node) {
    Interval value = known(node);
    if (value.exact().filter(Score::isDecisive).isPresent()) {
      return List.of(node + " is a " + value.exact().get() + ": so is every outcome, or sooner.");
    }
    if (value.exact().isPresent()) {
      return List.of(node + " = " + sum(node, End.LOW, Map.of()));
    }
    List<String> lines = new ArrayList<>();
    for (End end : End.values()) {
      Score bound = end.of(value).orElse(null);
      String start = node + (end == End.LOW ? " >= " : " <= ");
      if (bound != null && bound.isDecisive()) {
        lines.add(
            start + bound + ", as every outcome may be a " + (bound.isWin() ? "win." : "loss."));
      } else if (bound != null) {
        lines.add(start + sum(node, end, Map.of()));
      }
    }
    return lines;
  }

  /** Explains an outcome's alpha, with all the rest at their best; or its beta, at their worst. */
  private Optional<String> limit(TraceNode<?> node, TraceNode<?> outcome, End end) {
    Score limit = end.of(windows.getOrDefault(outcome, Interval.UNKNOWN)).orElse(null);
    if (limit == null || Double.isInfinite(limit.value()) || outcome.player().isEmpty()) {
      return Optional.empty();
    }
    String name = end == End.LOW ? "alpha" : "beta";
    String start = "At " + outcome + ", " + name + " is " + Labels.number(limit.value());
    Sum sum = sum(node, end == End.LOW ? End.HIGH : End.LOW, Map.of(outcome, limit));
    Optional<Score> above = end.of(windows.getOrDefault(node, Interval.UNKNOWN));
    if (isAbout(limit.value(), end.of(range))) {
      return Optional.of(start + ", the " + (end == End.LOW ? "bottom" : "top") + " of the range.");
    }
    return above
        .filter(target -> isAbout(sum.total(), target.value()))
        .map(target -> start + ", as " + sum + ", which is " + name + " at " + node + ".");
  }

  /** The outcomes of which nothing is known yet share the last term. */
  private Sum sum(TraceNode<?> node, End end, Map<TraceNode<?>, Score> supposed) {
    double weights = node.children().stream().mapToDouble(TraceNode::weight).sum();
    List<String> terms = new ArrayList<>();
    double total = 0;
    double rest = 0;
    for (TraceNode<?> outcome : node.children()) {
      double odds = outcome.weight() / weights;
      Optional<Score> bound =
          Optional.ofNullable(supposed.get(outcome)).or(() -> end.of(known(outcome)));
      double value = range.clamp(bound.map(Score::value).orElse(end.of(range)));
      total += odds * value;
      if (bound.isEmpty()) {
        rest += odds;
      } else if (terms.size() < MOST_TERMS) {
        terms.add(term(odds, value));
      } else {
        terms.set(MOST_TERMS - 2, "...");
        terms.set(MOST_TERMS - 1, term(odds, value));
      }
    }
    if (rest > 0) {
      terms.add(term(rest, end.of(range)));
    }
    return new Sum(String.join(" + ", terms), total);
  }

  private static String term(double odds, double value) {
    return Labels.odds(odds) + " * " + Labels.number(value);
  }

  private Interval known(TraceNode<?> node) {
    return known.getOrDefault(node, Interval.UNKNOWN);
  }

  private boolean isAbout(double one, double other) {
    return Math.abs(one - other) <= TOLERANCE * (range.max() - range.min());
  }

  private static boolean isChance(TraceNode<?> node) {
    return node.player().equals(Optional.of(Player.CHANCE)) && !node.children().isEmpty();
  }
}
