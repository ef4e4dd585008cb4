package io.github.secateur;

/**
 * Takes a game's statements about the result of perfect play from one position; see {@link
 * GameState#bounds}. Make as many or as few as you know.
 *
 * <p>The search uses a statement only where it looks deep enough to have found it out for itself,
 * so true statements save time and never change an answer. A game with a finite {@link
 * GameState#range} may have chance, so only {@link #winsWithin} and {@link #endsWithin} are used
 * there.
 */
public interface Bounds {
  /** MAX can make sure of at least these points, or of a win. */
  void atLeast(double points);

  /** MIN can hold MAX to at most these points, or can win. */
  void atMost(double points);

  /** {@code player} can force a win in at most this many plies, with no chance move on the way. */
  void winsWithin(Player player, int plies);

  /** {@code player} cannot force a win in fewer than this many plies. */
  void cannotWinBefore(Player player, int plies);

  /**
   * However it is played, the game is over after at most this many more plies, not counting
   * chance's. Without this, {@link #atLeast} and {@link #atMost} help only searches with no limit.
   */
  void endsWithin(int plies);

  /**
   * For statements that take work: the search wants to know whether MAX can make sure of these
   * points, so {@link #atLeast} as many, or {@link #atMost} fewer, can spare it this position. It
   * is NaN if the search has no such question, or would not use the answer. That depends on {@link
   * #endsWithin}, so say that first.
   */
  default double pointsAsked() {
    return Double.NaN;
  }

  /**
   * For statements that take work: the search wants to know whether {@code player} can force a win
   * within this many plies, so {@link #winsWithin} as many, or {@link #cannotWinBefore} more, can
   * spare it this position. It is 0 if the search has no such question.
   */
  default int winAsked(Player player) {
    return 0;
  }
}
