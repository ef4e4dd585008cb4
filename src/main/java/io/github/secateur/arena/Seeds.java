package io.github.secateur.arena;

import java.util.SplittableRandom;

/** The uses of one seed. Each gets random numbers of its own, unrelated to the others'. */
enum Seeds {
  OPENINGS,
  DICE,
  FIRST_PLAYER,
  SECOND_PLAYER,
  TUNING,
  VIEWS,
  SEATING;

  @SuppressWarnings("EnumOrdinal") // Any number that tells the uses apart would do.
  long of(long seed, int number) {
    return mix(mix(mix(seed), ordinal()), number);
  }

  /** A hash of a series, from the hash so far and the next number. */
  static long mix(long hash, long next) {
    return mix(hash + next);
  }

  private static long mix(long bits) {
    return new SplittableRandom(bits).nextLong();
  }
}
