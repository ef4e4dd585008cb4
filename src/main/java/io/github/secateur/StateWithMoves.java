package io.github.secateur;

import java.util.List;

/**
 * What a {@link Node} and a {@link MutableBoard} have in common: moves of the game's own type.
 * Implement one of those two. All but {@link #moves} is optional.
 *
 * @param <M> the type of a move
 */
public interface StateWithMoves<M> extends GameState {
  /**
   * The legal moves. Keep their order steady: of equally good moves, the first is chosen. Called
   * only while the game is undecided.
   */
  List<M> moves();

  /**
   * A hint: how good {@code move} looks for the mover. Higher is searched sooner. Moves of equal
   * promise keep the game's order, except that 0 means no opinion: the search orders those by what
   * it has learned. A wrong guess never changes an exact answer.
   */
  default int promise(M move) {
    return 0;
  }

  /**
   * A hint that rules a move out: the opponent can force a win within this many plies, counting
   * {@code move} itself, with no chance move on the way. It must be true; 0 says nothing.
   */
  default int losesWithin(M move) {
    return 0;
  }

  /** For chance: how likely {@code move} is, relative to the others. Positive and finite. */
  default double weight(M move) {
    return 1;
  }

  /**
   * For quiescence: those of the {@link #moves} that are still searched past the horizon, such as
   * captures. They must run out.
   *
   * @param pliesPastHorizon 0 at the horizon itself
   */
  default List<M> noisyMoves(int pliesPastHorizon) {
    return List.of();
  }

  /**
   * A hint for {@link Selective}: the only moves worth searching past the horizon where the mover
   * {@linkplain #mayStandPat may not stand pat}, such as those that block a threat. None means all.
   */
  default List<M> forcedReplies(int pliesPastHorizon) {
    return List.of();
  }

  /**
   * A hint for {@link Selective}: whether {@code move} leaves the opponent few replies, as a check
   * does. Such a move is never reduced, and on the best line is searched more deeply.
   */
  default boolean isForcing(M move) {
    return false;
  }
}
