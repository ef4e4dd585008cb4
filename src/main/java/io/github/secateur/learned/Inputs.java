package io.github.secateur.learned;

import io.github.secateur.GameException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * What a learned evaluator sees of a position: a grid, named features, or both. Immutable.
 *
 * @param <S> the game's class
 */
public final class Inputs<S> {
  private static final int MOST_CELLS = 4096;
  private static final int MOST_KINDS = 65_536;
  private static final int MOST_KINDS_ON_ALL_CELLS = 1_000_000;
  private static final int MOST_FEATURES = 2000;
  // Sums of their squares must still be finite.
  private static final double LARGEST_FEATURE = 1e100;

  private record Group<S>(List<String> names, Function<? super S, double[]> values) {}

  private final int rows;
  private final int columns;
  private final int kinds;
  private final Cells<? super S> cells;
  private final List<Group<S>> groups;
  private final List<String> names;

  private Inputs(int rows, int columns, int kinds, Cells<? super S> cells, List<Group<S>> groups) {
    this.rows = rows;
    this.columns = columns;
    this.kinds = kinds;
    this.cells = cells;
    this.groups = groups;
    List<String> all = new ArrayList<>();
    for (Group<S> group : groups) {
      all.addAll(group.names());
    }
    Set<String> seen = new HashSet<>();
    for (String name : all) {
      require(seen.add(name), "Two features are named '" + name + "'");
    }
    require(
        all.size() <= MOST_FEATURES,
        "There can be at most " + MOST_FEATURES + " features, not " + all.size());
    names = List.copyOf(all);
  }

  /**
   * A grid whose cells each hold a number from 0 to {@code kinds - 1}. It may have up to 4,096
   * cells and 65,536 kinds, and cells times kinds may come to a million.
   */
  public static <S> Inputs<S> grid(int rows, int columns, int kinds, Cells<? super S> cells) {
    Objects.requireNonNull(cells, "cells");
    require(
        rows >= 1 && columns >= 1 && (long) rows * columns <= MOST_CELLS,
        "A grid must have from 1 to " + MOST_CELLS + " cells, not " + rows + " by " + columns);
    int mostKinds = Math.min(MOST_KINDS, MOST_KINDS_ON_ALL_CELLS / (rows * columns));
    require(
        kinds >= 2 && kinds <= mostKinds,
        "A grid of this size must have from 2 to " + mostKinds + " kinds, not " + kinds);
    return new Inputs<>(rows, columns, kinds, cells, List.of());
  }

  /** A number on any scale that depends on the position alone, such as MAX's lead in pieces. */
  public static <S> Inputs<S> feature(String name, ToDoubleFunction<? super S> value) {
    Objects.requireNonNull(value, "value");
    return features(List.of(name), game -> new double[] {value.applyAsDouble(game)});
  }

  /** Features that are worked out together: one value for each name. At most 2,000 in all. */
  public static <S> Inputs<S> features(List<String> names, Function<? super S, double[]> values) {
    Group<S> group = new Group<>(List.copyOf(names), Objects.requireNonNull(values, "values"));
    return new Inputs<>(0, 0, 0, (game, row, column) -> 0, List.of(group));
  }

  /** These inputs, and then the others. Only one of the two may have a grid. */
  public Inputs<S> and(Inputs<S> others) {
    require(rows == 0 || others.rows == 0, "There can be only one grid");
    Inputs<S> grid = rows == 0 ? others : this;
    List<Group<S>> all = new ArrayList<>(groups);
    all.addAll(others.groups);
    return new Inputs<>(grid.rows, grid.columns, grid.kinds, grid.cells, all);
  }

  /** The grid's rows, or 0 if there is no grid. */
  public int rows() {
    return rows;
  }

  /** The grid's columns, or 0 if there is no grid. */
  public int columns() {
    return columns;
  }

  /** The grid's kinds, or 0 if there is no grid. */
  public int kinds() {
    return kinds;
  }

  /**
   * What is on a cell.
   *
   * @throws GameException if it is not one of the declared kinds
   */
  public int kind(S game, int row, int column) {
    int kind = cells.kind(game, row, column);
    if (kind < 0 || kind >= kinds) {
      throw strangeKind(game, row, column, kind);
    }
    return kind;
  }

  private GameException strangeKind(S game, int row, int column, int kind) {
    return fault(
        "The cell at row " + row + ", column " + column + " holds " + kind,
        game,
        "The grid has " + kinds + " kinds, so give each cell a number from 0 to " + (kinds - 1));
  }

  /** The features' names, in the order that they were listed. */
  public List<String> names() {
    return names;
  }

  /**
   * The features' values, in the order of their names.
   *
   * @throws GameException if one is missing, or is not a finite number
   */
  public double[] values(S game) {
    double[] all = new double[names.size()];
    int next = 0;
    for (Group<S> group : groups) {
      double[] values = group.values().apply(game);
      if (values.length != group.names().size()) {
        throw featureFault("s " + group.names() + " have " + values.length + " values", game);
      }
      for (double value : values) {
        if (!(Math.abs(value) <= LARGEST_FEATURE)) {
          throw featureFault(" '" + names.get(next) + "' is " + value, game);
        }
        all[next++] = value;
      }
    }
    return all;
  }

  private GameException featureFault(String cause, S game) {
    return fault("The feature" + cause, game, "Give each name one number from -1e100 to 1e100");
  }

  private GameException fault(String cause, S game, String advice) {
    return new GameException(cause + " (position: " + game + "). " + advice + ".");
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new IllegalArgumentException(otherwise);
    }
  }
}
