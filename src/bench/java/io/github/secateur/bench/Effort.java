package io.github.secateur.bench;

/** How often a piece of work is repeated: the longer it takes, the less often. */
enum Effort {
  MILLISECONDS(2, 30, 10),
  TENTHS(2, 5, 5),
  SECONDS(1, 1, 3),
  /** Long enough that compiling is lost in it. */
  TENS_OF_SECONDS(1, 0, 1);

  final int forks;
  final int warmUps;
  final int runs;

  Effort(int forks, int warmUps, int runs) {
    this.forks = forks;
    this.warmUps = warmUps;
    this.runs = runs;
  }

  @SuppressWarnings("EnumOrdinal") // The efforts are a scale.
  static Effort of(Contender contender, Work work) {
    return values()[
        Math.min(work.effort.ordinal() + contender.slowness, TENS_OF_SECONDS.ordinal())];
  }
}
