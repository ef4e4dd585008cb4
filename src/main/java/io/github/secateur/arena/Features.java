package io.github.secateur.arena;

import io.github.secateur.GameException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** An author's named measures of a position. Immutable. */
final class Features<S> {
  private static final int MOST = 2000;
  // Sums of their squares must still be finite.
  private static final double LARGEST = 1e100;

  private record Group<S>(List<String> names, Function<? super S, double[]> values) {}

  private final List<Group<S>> groups;
  private final List<String> names = new ArrayList<>();

  Features() {
    this(List.of());
  }

  private Features(List<Group<S>> groups) {
    this.groups = groups;
    groups.forEach(group -> names.addAll(group.names()));
    Set<String> seen = new HashSet<>();
    for (String name : names) {
      if (!seen.add(name)) {
        throw new IllegalArgumentException("Two features are named '" + name + "'");
      }
    }
    if (names.size() > MOST) {
      throw new IllegalArgumentException(
          "There can be at most " + MOST + " features, not " + names.size());
    }
  }

  Features<S> and(List<String> names, Function<? super S, double[]> values) {
    List<Group<S>> more = new ArrayList<>(groups);
    more.add(new Group<>(List.copyOf(names), values));
    return new Features<>(more);
  }

  List<String> names() {
    return names;
  }

  /** The values, in the order of the names. */
  double[] of(S state) {
    double[] all = new double[names.size()];
    int next = 0;
    for (Group<S> group : groups) {
      double[] values = group.values().apply(state);
      if (values.length != group.names().size()) {
        throw fault("The features " + group.names() + " have " + values.length + " values", state);
      }
      for (double value : values) {
        if (!(Math.abs(value) <= LARGEST)) {
          throw fault("The feature '" + names.get(next) + "' is " + value, state);
        }
        all[next++] = value;
      }
    }
    return all;
  }

  private GameException fault(String cause, S state) {
    return new GameException(
        cause + " (position: " + state + "). Give each name one number from -1e100 to 1e100.");
  }
}
