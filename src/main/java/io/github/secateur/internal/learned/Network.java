package io.github.secateur.internal.learned;

import io.github.secateur.GameState;
import io.github.secateur.Player;
import io.github.secateur.learned.Inputs;

/**
 * An n-tuple network: the sum of one weight for each of its {@link Tuples}.
 *
 * <p>A search evaluates positions that differ little, so each thread keeps the last one and looks
 * up only the tuples that changed. The weights are whole numbers, so that sum never drifts.
 */
public final class Network {
  /** The last position that a thread evaluated with one side to move. */
  private static final class Accumulator {
    final int[] kinds;
    final int[] indexes;
    int blanks;
    int bank;
    int sum;

    Accumulator(Tuples tuples) {
      kinds = new int[tuples.digits.length];
      indexes = tuples.tables.clone();
      blanks = tuples.blank == 0 ? kinds.length : 0;
    }
  }

  /** Its layout. */
  public final Tuples tuples;

  /** The weights, as whole numbers of steps. */
  public final short[][] banks;

  /** What a weight of 1 is worth. */
  public final double step;

  @SuppressWarnings("ThreadLocalUsage") // The sums are those of this network's weights.
  private final ThreadLocal<Accumulator[]> accumulators = new ThreadLocal<>();

  /** Keeps the arrays. */
  public Network(Tuples tuples, short[][] banks, double step) {
    this.tuples = tuples;
    this.banks = banks;
    this.step = step;
  }

  /** 0 if MAX is to move, and 1 for MIN. */
  public static int side(Object game) {
    Player mover = ((GameState) game).player();
    if (mover == Player.CHANCE) {
      throw new IllegalArgumentException(
          "A grid is evaluated with MAX or MIN to move. Search a chance position for its value.");
    }
    return mover == Player.MAX ? 0 : 1;
  }

  <S> double sum(S game, Inputs<S> inputs) {
    int side = side(game);
    Accumulator last = accumulators()[side];
    int[] kinds = last.kinds;
    int rows = inputs.rows();
    int columns = inputs.columns();
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        int kind = inputs.kind(game, row, column);
        if (kind != kinds[row * columns + column]) {
          change(last, row * columns + column, kind);
        }
      }
    }
    int bank = tuples.bank(side, last.blanks);
    if (bank != last.bank) {
      recount(last, bank);
    }
    return step * last.sum;
  }

  private Accumulator[] accumulators() {
    Accumulator[] own = accumulators.get();
    if (own == null) {
      own = new Accumulator[] {new Accumulator(tuples), new Accumulator(tuples)};
      recount(own[0], 0);
      recount(own[1], 1);
      accumulators.set(own);
    }
    return own;
  }

  private void change(Accumulator last, int cell, int kind) {
    int old = last.kinds[cell];
    last.kinds[cell] = kind;
    last.blanks += (kind == tuples.blank ? 1 : 0) - (old == tuples.blank ? 1 : 0);
    short[] weights = banks[last.bank];
    int[] indexes = last.indexes;
    int[] digits = tuples.digits[cell];
    int gain = 0;
    for (int i = 0; i < digits.length; i += 2) {
      int before = indexes[digits[i]];
      int after = before + (kind - old) * digits[i + 1];
      indexes[digits[i]] = after;
      gain += weights[after] - weights[before];
    }
    last.sum += gain;
  }

  private void recount(Accumulator last, int bank) {
    short[] weights = banks[bank];
    int sum = 0;
    for (int index : last.indexes) {
      sum += weights[index];
    }
    last.bank = bank;
    last.sum = sum;
  }
}
