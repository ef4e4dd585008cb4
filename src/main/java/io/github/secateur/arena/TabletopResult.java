package io.github.secateur.arena;

import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.ToDoubleFunction;

/**
 * The deals of a tabletop match, and the mean payoffs over them. Contestants are numbered from 0,
 * in the order in which they were given. Immutable, and serializable if the moves are.
 *
 * <p>The games of one deal are not independent, so each deal is one sample. If all deals went
 * alike, they are one sample together, and the intervals are infinite.
 *
 * @param <M> the type of a move
 */
public final class TabletopResult<M> implements Serializable {
  private static final long serialVersionUID = 1;

  private final ArrayList<String> names;
  private final long seed;
  private final ArrayList<PlayedDeal<M>> deals;

  TabletopResult(List<String> names, long seed, List<PlayedDeal<M>> deals) {
    this.names = new ArrayList<>(names);
    this.seed = seed;
    this.deals = new ArrayList<>(deals);
  }

  /** The contestants' names. */
  public List<String> names() {
    return Collections.unmodifiableList(names);
  }

  /** The deals that were played from every seat, by number. */
  public List<PlayedDeal<M>> deals() {
    return Collections.unmodifiableList(deals);
  }

  /** A contestant's mean payoff for one seat in one game. */
  public Estimate payoff(int contestant) {
    check(contestant);
    DoubleSummaryStatistics seen = payoffsSeen();
    return estimate(deal -> deal.payoff(contestant), seen.getMin(), seen.getMax());
  }

  /**
   * How much more {@code contestant} gets than {@code other}, deal by deal. If the whole interval
   * is above 0, it is very likely the stronger.
   */
  public Estimate lead(int contestant, int other) {
    check(contestant);
    check(other);
    DoubleSummaryStatistics seen = payoffsSeen();
    double widest = seen.getMax() - seen.getMin();
    return estimate(deal -> deal.payoff(contestant) - deal.payoff(other), -widest, widest);
  }

  /** The time that a contestant took over its moves, in all its seats. */
  public Duration time(int contestant) {
    check(contestant);
    return Duration.ofNanos(deals.stream().mapToLong(deal -> deal.nanos(contestant)).sum());
  }

  /**
   * This part of a match together with another, in either order.
   *
   * @throws IllegalArgumentException if the names or seeds differ, or a deal is in both
   */
  public TabletopResult<M> plus(TabletopResult<M> other) {
    if (!names.equals(other.names) || seed != other.seed) {
      throw new IllegalArgumentException(
          "Only parts of one match add up, not " + identity() + " and " + other.identity());
    }
    List<PlayedDeal<M>> all = new ArrayList<>(deals);
    all.addAll(other.deals);
    all.sort(Comparator.comparingInt(PlayedDeal::number));
    for (int i = 1; i < all.size(); i++) {
      if (all.get(i).number() == all.get(i - 1).number()) {
        throw new IllegalArgumentException(
            "Deal " + all.get(i).number() + " would be counted twice");
      }
    }
    return new TabletopResult<>(names, seed, all);
  }

  private String identity() {
    return names + " with seed " + seed;
  }

  private void check(int contestant) {
    if (contestant < 0 || contestant >= names.size()) {
      throw new IllegalArgumentException(
          "The contestants are 0 to " + (names.size() - 1) + ", not " + contestant);
    }
  }

  private DoubleSummaryStatistics payoffsSeen() {
    return deals.stream()
        .flatMap(deal -> deal.games().stream())
        .flatMap(game -> game.payoffs().stream())
        .mapToDouble(Double::doubleValue)
        .summaryStatistics();
  }

  private Estimate estimate(ToDoubleFunction<PlayedDeal<M>> sample, double least, double most) {
    double[] samples = deals.stream().mapToDouble(sample).toArray();
    return dealsDiffer() ? Estimate.of(samples, least, most) : Estimate.unbounded(samples);
  }

  private boolean dealsDiffer() {
    return deals.stream().anyMatch(deal -> !deal.course().equals(deals.get(0).course()));
  }

  /**
   * Such as {@code 50 deals: new -4.52 (-5.10 to -3.94), old -7.16 (-7.35 to -6.97); lead 2.64
   * (1.87 to 3.41)}. The lead is given for two contestants.
   */
  @Override
  public String toString() {
    String count = deals.size() + (deals.size() == 1 ? " deal" : " deals");
    String alike = deals.size() > 1 && !dealsDiffer() ? " that all went alike" : "";
    StringJoiner text =
        new StringJoiner(
            ", ", count + alike + ": ", names.size() == 2 ? "; lead " + lead(0, 1) : "");
    for (int i = 0; i < names.size(); i++) {
      text.add(names.get(i) + " " + payoff(i));
    }
    return text.toString();
  }
}
