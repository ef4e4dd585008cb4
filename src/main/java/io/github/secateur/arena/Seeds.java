package io.github.secateur.arena;

import java.util.SplittableRandom;

/** The uses of one seed. Each gets random numbers of its own, unrelated to the others'. */
enum Seeds {
  OPENINGS,
  DICE,
  FIRST_PLAYER,
  SECOND_PLAYER,
  TUNING;

  @SuppressWarnings("EnumOrdinal") // Any number that tells the uses apart would do.
  long of(long seed, int number) {
    return mix(mix(mix(seed) + ordinal()) + number);
  }

  private static long mix(long bits) {
    return new SplittableRandom(bits).nextLong();
  }
}
