package io.github.secateur.games;

/**
 * Plays out the last few squares of Othello, where a table and sorted moves cost more than they
 * save. Each search asks whether the mover can reach {@code target} points, and returns a bound
 * that shows it: they get at least a result of {@code target} or more, and at most any other.
 */
final class LastDiscs {
  /** The most empty squares for which this is faster than the library's search. */
  static final int MOST_EMPTIES = 6;

  private static final int NO_MOVE = -Discs.SQUARES - 1;

  private LastDiscs() {}

  static int search(long mover, long opponent, int empties, int target) {
    long legal = Discs.legal(mover, opponent);
    if (legal == 0) {
      return Discs.legal(/* mover= */ opponent, /* opponent= */ mover) == 0
          ? Discs.points(mover, opponent)
          : -search(/* mover= */ opponent, /* opponent= */ mover, empties, 1 - target);
    }
    long odd = Discs.oddQuarters(~(mover | opponent));
    int best = NO_MOVE;
    while (legal != 0 && best < target) {
      long disc = Long.lowestOneBit(Bits.prefer(Bits.prefer(legal, odd), Discs.CORNERS));
      legal ^= disc;
      long flips = Discs.flips(mover, opponent, Long.numberOfTrailingZeros(disc));
      long next = opponent ^ flips;
      long own = mover ^ flips ^ disc;
      int reply =
          empties == 3
              ? lastTwo(next, own, 1 - target)
              : search(next, own, empties - 1, 1 - target);
      best = Math.max(best, -reply);
    }
    return best;
  }

  /** Trying two squares is cheaper than finding the legal moves. */
  private static int lastTwo(long mover, long opponent, int target) {
    int best = bestOfTwo(mover, opponent, target);
    if (best != NO_MOVE) {
      return best;
    }
    int reply = bestOfTwo(/* mover= */ opponent, /* opponent= */ mover, 1 - target);
    return reply != NO_MOVE ? -reply : Discs.points(mover, opponent);
  }

  private static int bestOfTwo(long mover, long opponent, int target) {
    long empty = ~(mover | opponent);
    int first = Long.numberOfTrailingZeros(empty);
    int second = Long.numberOfTrailingZeros(empty & (empty - 1));
    long flips = Discs.flips(mover, opponent, first);
    int best = flips == 0 ? NO_MOVE : -last(opponent ^ flips, second);
    if (best >= target) {
      return best;
    }
    flips = Discs.flips(mover, opponent, second);
    return flips == 0 ? best : Math.max(best, -last(opponent ^ flips, first));
  }

  /** The mover's points when only {@code square} is empty. */
  private static int last(long mover, int square) {
    long opponent = ~mover ^ (1L << square);
    long flips = Discs.flips(mover, opponent, square);
    if (flips != 0) {
      return 2 * (Long.bitCount(mover ^ flips) + 1) - Discs.SQUARES;
    }
    flips = Discs.flips(/* mover= */ opponent, /* opponent= */ mover, square);
    return flips != 0
        ? 2 * Long.bitCount(mover ^ flips) - Discs.SQUARES
        : Discs.points(mover, opponent);
  }
}
