package io.github.secateur.games;

import io.github.secateur.Node;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.learned.Inputs;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Tic-tac-toe: the plainest kind of {@link Node}, with no key and no hints. A move is a cell from 1
 * (top left) to 9, and X is MAX.
 *
 * @param crosses X's cells: bit 0 is cell 1
 * @param noughts O's cells
 */
public record TicTacToe(int crosses, int noughts) implements Node<TicTacToe, Integer> {
  /** The empty board. */
  public static final TicTacToe START = new TicTacToe(0, 0);

  // In octal, a digit is a row.
  private static final int[] LINES = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};
  private static final int FULL = 0777;

  @Override
  public Player player() {
    return Integer.bitCount(crosses) == Integer.bitCount(noughts) ? Player.MAX : Player.MIN;
  }

  @Override
  public List<Integer> moves() {
    return IntStream.rangeClosed(1, 9).filter(cell -> mark(cell) == '.').boxed().toList();
  }

  @Override
  public TicTacToe play(Integer cell) {
    return player() == Player.MAX
        ? new TicTacToe(crosses | bit(cell), noughts)
        : new TicTacToe(crosses, noughts | bit(cell));
  }

  @Override
  public Outcome outcome() {
    for (int line : LINES) {
      if ((crosses & line) == line || (noughts & line) == line) {
        return Outcome.winFor(player().opponent());
      }
    }
    return (crosses | noughts) == FULL ? Outcome.draw() : Outcome.undecided();
  }

  /** The board as a tuner sees it: 0 for an empty cell, 1 for X and 2 for O. */
  public Inputs<TicTacToe> grid() {
    return Inputs.grid(3, 3, 3, TicTacToe::cell);
  }

  private int cell(int row, int column) {
    return ".XO".indexOf(mark(3 * row + column + 1));
  }

  /** The lines that X could still complete, less those that O could. */
  public double evaluate() {
    return linesFreeOf(noughts) - linesFreeOf(crosses);
  }

  private static int linesFreeOf(int cells) {
    return (int) IntStream.of(LINES).filter(line -> (line & cells) == 0).count();
  }

  private static int bit(int cell) {
    return 1 << (cell - 1);
  }

  private char mark(int cell) {
    return (crosses & bit(cell)) != 0 ? 'X' : (noughts & bit(cell)) != 0 ? 'O' : '.';
  }

  /** The board, with each free cell's number. */
  @Override
  public String toString() {
    Object[] cells =
        IntStream.rangeClosed(1, 9)
            .mapToObj(cell -> mark(cell) == '.' ? String.valueOf(cell) : String.valueOf(mark(cell)))
            .toArray();
    return "%s %s %s\n%s %s %s\n%s %s %s".formatted(cells);
  }
}
