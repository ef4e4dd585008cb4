package io.github.secateur.learned;

/**
 * Shows a position as a grid.
 *
 * @param <S> the game's class
 */
@FunctionalInterface
public interface Cells<S> {
  /**
   * What is on a cell: a kind of piece, or a count. Kinds, rows and columns all count from 0. It is
   * asked of the same positions as an evaluator is, for every cell, so it should be quick.
   */
  int kind(S game, int row, int column);
}
