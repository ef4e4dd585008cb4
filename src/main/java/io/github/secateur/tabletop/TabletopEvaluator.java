package io.github.secateur.tabletop;

/**
 * Estimates an unfinished game, so that a playout need not reach its end.
 *
 * @param <G> the game's class
 */
@FunctionalInterface
public interface TabletopEvaluator<G> {
  /**
   * Returns the {@linkplain TabletopGame#payoff payoff} that {@code seat} can expect: a finite
   * number on the same scale. The game is one of the search's copies, so it may read every hand.
   *
   * <p>It is never called on a finished game or at chance, and must leave the game as it was.
   */
  double evaluate(G game, int seat);
}
