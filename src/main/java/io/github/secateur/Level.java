package io.github.secateur;

/** The named strengths of an {@link Opponent}. Each beats the one before it clearly. */
public enum Level {
  /** Looks 1 ply ahead, and seldom plays the best move. */
  BEGINNER(0.2),
  /** Looks 2 plies ahead, and plays the best move 4 times in 10. */
  EASY(0.4),
  /** Looks up to 4 plies ahead, and slips 1 time in 3. */
  MEDIUM(0.6),
  /** Looks up to 8 plies ahead, and seldom slips. */
  HARD(0.8),
  /** As strong as its searcher, and varies only among equal moves. */
  BEST(1);

  private final double strength;

  Level(double strength) {
    this.strength = strength;
  }

  /** Its place on the scale from 0, random play, to 1. */
  public double strength() {
    return strength;
  }
}
