package io.github.secateur.cli.catalogue;

import io.github.secateur.Evaluator;
import io.github.secateur.games.Othello;
import io.github.secateur.learned.Inputs;
import java.util.List;

/** Othello: an OBF line. */
final class OthelloEntry implements PositionEntry<Othello> {
  private static final int SIDE = 8;

  @Override
  public String name() {
    return "othello";
  }

  @Override
  public Othello parse(String position) {
    return position.isEmpty() ? new Othello() : Othello.of(position);
  }

  @Override
  public Evaluator<Othello> evaluator() {
    return Othello::evaluate;
  }

  @Override
  public Inputs<Othello> grid(Othello state) {
    return state.grid();
  }

  @Override
  public String moveName(Integer move) {
    return Othello.moveName(move);
  }

  /** Marks with a star where the mover can play. */
  @Override
  public String draw(Othello state) {
    String squares = state.toString().substring(0, SIDE * SIDE).replace('-', '.');
    List<Integer> moves = moves(state);
    StringBuilder board = new StringBuilder("  A B C D E F G H");
    for (int square = 0; square < squares.length(); square++) {
      if (square % SIDE == 0) {
        board.append('\n').append(square / SIDE + 1);
      }
      board.append(' ').append(moves.contains(square) ? '*' : squares.charAt(square));
    }
    return "%s\nX has %s, O has %s".formatted(board, count(squares, 'X'), count(squares, 'O'));
  }

  private static long count(String squares, char mark) {
    return squares.chars().filter(square -> square == mark).count();
  }
}
