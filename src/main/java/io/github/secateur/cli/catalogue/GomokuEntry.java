package io.github.secateur.cli.catalogue;

import io.github.secateur.Evaluator;
import io.github.secateur.games.Gomoku;
import io.github.secateur.learned.Inputs;

/** Gomoku: the cells played, such as {@code h8 i9} or {@code h8i9}. */
final class GomokuEntry implements PositionEntry<Gomoku> {
  @Override
  public String name() {
    return "gomoku";
  }

  @Override
  public Gomoku parse(String position) {
    return Notation.afterAll(this, new Gomoku(), Notation.cells(position));
  }

  @Override
  public Evaluator<Gomoku> evaluator() {
    return Gomoku::evaluate;
  }

  @Override
  public Inputs<Gomoku> grid(Gomoku state) {
    return state.grid();
  }

  @Override
  public String moveName(Integer move) {
    return Gomoku.moveName(move);
  }
}
