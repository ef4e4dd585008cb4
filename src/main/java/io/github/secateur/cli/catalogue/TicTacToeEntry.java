package io.github.secateur.cli.catalogue;

import io.github.secateur.Evaluator;
import io.github.secateur.games.TicTacToe;
import io.github.secateur.learned.Inputs;
import java.util.List;

/** Tic-tac-toe: the cells played, such as {@code 519}. */
final class TicTacToeEntry implements NodeEntry<TicTacToe, Integer> {
  @Override
  public String name() {
    return "tictactoe";
  }

  @Override
  public boolean needsSpaces() {
    return false;
  }

  @Override
  public TicTacToe parse(String position) {
    List<String> cells =
        String.join("", Notation.words(position))
            .codePoints()
            .mapToObj(Character::toString)
            .toList();
    return Notation.afterAll(this, TicTacToe.START, cells);
  }

  @Override
  public Evaluator<TicTacToe> evaluator() {
    return TicTacToe::evaluate;
  }

  @Override
  public Inputs<TicTacToe> grid(TicTacToe state) {
    return state.grid();
  }
}
