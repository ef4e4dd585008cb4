package io.github.secateur.games;

/**
 * What a Gomoku stone makes along its two best lines together, from worst to best. The worths are
 * fitted to the results of self-play, where a lead of 300 is odds of e to 1.
 */
enum Threat {
  NONE(Shape.DEAD, Shape.DEAD, 0, 0, 0),
  THREE(Shape.THREE, Shape.DEAD, 12, 7, 0),
  TWO_TWOS(Shape.OPEN_TWO, Shape.OPEN_TWO, 29, 25, 4),
  THREE_AND_TWO(Shape.THREE, Shape.OPEN_TWO, 38, 35, 6),
  OPEN_THREE(Shape.OPEN_THREE, Shape.DEAD, 63, 49, 0),
  OPEN_THREE_AND_TWO(Shape.OPEN_THREE, Shape.OPEN_TWO, 95, 81, 20),
  TWO_OPEN_THREES(Shape.OPEN_THREE, Shape.OPEN_THREE, 70, 75, 100),
  FOUR(Shape.FOUR, Shape.DEAD, 86, 78, 0),
  FOUR_AND_TWO(Shape.FOUR, Shape.OPEN_TWO, 161, 158, 20),
  FOUR_AND_OPEN_THREE(Shape.FOUR, Shape.OPEN_THREE, 297, 341, 300),
  /** An open four, or two fours: five can be completed in two places. */
  TWO_FOURS(Shape.FOUR, Shape.FOUR, 300, 293, 1000),
  FIVE(Shape.FIVE, Shape.DEAD, 0, 0, 10_000);

  private final int bestShape;
  private final int secondShape;

  /** What an empty cell with this threat is worth to the side to move. */
  final int worthToMover;

  /** The same for the other side. */
  final int worthToWaiter;

  /** How much more a move promises than its lines do one by one. */
  final int bonus;

  Threat(int bestShape, int secondShape, int worthToMover, int worthToWaiter, int bonus) {
    this.bestShape = bestShape;
    this.secondShape = secondShape;
    this.worthToMover = worthToMover;
    this.worthToWaiter = worthToWaiter;
    this.bonus = bonus;
  }

  static Threat of(int bestShape, int secondShape) {
    Threat best = bestShape == Shape.OPEN_FOUR ? TWO_FOURS : NONE;
    for (Threat threat : values()) {
      if (bestShape >= threat.bestShape && secondShape >= threat.secondShape) {
        best = best.isAtLeast(threat) ? best : threat;
      }
    }
    return best;
  }

  boolean isAtLeast(Threat other) {
    return compareTo(other) >= 0;
  }
}
