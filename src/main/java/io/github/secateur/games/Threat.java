package io.github.secateur.games;

/** What a Gomoku stone makes along its two best lines together, from worst to best. */
enum Threat {
  NONE(Shape.DEAD, Shape.DEAD, 0, 0, 0),
  TWO(Shape.OPEN_TWO, Shape.DEAD, 2, 2, 0),
  THREE(Shape.THREE, Shape.DEAD, 3, 2, 0),
  TWO_TWOS(Shape.OPEN_TWO, Shape.OPEN_TWO, 8, 6, 4),
  THREE_AND_TWO(Shape.THREE, Shape.OPEN_TWO, 12, 8, 6),
  OPEN_THREE(Shape.OPEN_THREE, Shape.DEAD, 16, 10, 0),
  OPEN_THREE_AND_TWO(Shape.OPEN_THREE, Shape.OPEN_TWO, 40, 20, 20),
  TWO_OPEN_THREES(Shape.OPEN_THREE, Shape.OPEN_THREE, 150, 40, 100),
  FOUR(Shape.FOUR, Shape.DEAD, 20, 12, 0),
  FOUR_AND_TWO(Shape.FOUR, Shape.OPEN_TWO, 60, 25, 20),
  FOUR_AND_OPEN_THREE(Shape.FOUR, Shape.OPEN_THREE, 300, 50, 300),
  /** An open four, or two fours: five can be completed in two places. */
  TWO_FOURS(Shape.FOUR, Shape.FOUR, 300, 40, 1000),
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
