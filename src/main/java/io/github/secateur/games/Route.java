package io.github.secateur.games;

/**
 * A draughts move packed in an {@code int}: where it starts, whether it jumps, and which of four
 * ways each of its legs goes. A square is a bit, with one left out after every eighth, so that the
 * neighbours of any square are 4 and 5 bits away.
 */
final class Route {
  private static final int[] OFFSETS = {-5, -4, 4, 5};
  private static final int JUMPS = 1 << 6;
  private static final int LEGS_AT = 7;
  private static final int WAYS_AT = 11; // Room for ten legs, and no move has more than nine.

  private Route() {}

  /** The set of the squares with these numbers, counted from 1. */
  static long squares(int first, int last) {
    long squares = 0;
    for (int index = first - 1; index < last; index++) {
      squares |= 1L << (index + index / 8);
    }
    return squares;
  }

  /** The number of a square, from 1 to 32. */
  static int number(int bit) {
    return bit - bit / 9 + 1;
  }

  /** Ways 0 and 1 lead to lower squares, 2 and 3 to higher. */
  static int offset(int way) {
    return OFFSETS[way];
  }

  /** A capture with no legs yet. The bit alone is such a step. */
  static int jumpingFrom(int bit) {
    return bit | JUMPS;
  }

  static int extended(int route, int way) {
    return route + (1 << LEGS_AT) + (way << (WAYS_AT + 2 * legs(route)));
  }

  static boolean jumps(int route) {
    return (route & JUMPS) != 0;
  }

  static int legs(int route) {
    return (route >>> LEGS_AT) & 15;
  }

  static int from(int route) {
    return route & (JUMPS - 1);
  }

  static int to(int route) {
    return jumps(route) ? after(route, legs(route)) : from(route) + leg(route, 0);
  }

  /** Where the piece stands after this many legs. */
  static int after(int route, int legs) {
    int offset = 0;
    for (int leg = 0; leg < legs; leg++) {
      offset += leg(route, leg);
    }
    return from(route) + (jumps(route) ? 2 * offset : offset);
  }

  static long captured(int route) {
    long captured = 0;
    int at = from(route);
    for (int leg = 0; jumps(route) && leg < legs(route); leg++) {
      captured |= 1L << (at + leg(route, leg));
      at += 2 * leg(route, leg);
    }
    return captured;
  }

  private static int leg(int route, int leg) {
    return OFFSETS[(route >>> (WAYS_AT + 2 * leg)) & 3];
  }
}
