package io.github.secateur;

/** The named strengths of an {@link Opponent}. Each beats the one before it clearly. */
public enum Level {
  /** Looks 1 ply ahead, and plays any move that looks good at first sight. */
  BEGINNER(0.2),
  /** Looks 2 plies ahead, and often slips, but always stops a win in one. */
  EASY(0.4),
  /** Looks up to 5 plies ahead, and sometimes slips. */
  MEDIUM(0.6),
  /** Looks up to 10 plies ahead, and seldom slips. */
  HARD(0.8),
  /** As strong as its searcher. It never slips, and varies only among equal moves. */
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
