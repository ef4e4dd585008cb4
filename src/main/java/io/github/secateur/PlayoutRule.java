package io.github.secateur;

import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Picks moves in the playouts of a Monte Carlo search. A few lines of what every player knows make
 * playouts more like real games, and the search much stronger.
 *
 * @param <S> the game's class
 * @param <M> the type of a move
 */
@FunctionalInterface
public interface PlayoutRule<S, M> {
  /**
   * Returns one of {@code moves}, or null to let the search pick as usual. Anything else ends the
   * search with a {@link GameException}.
   *
   * <p>It is called for the moves of players, never for chance, and from all of a search's threads.
   * It must leave its arguments as they were, and not keep them.
   *
   * @param moves the legal moves, of which there is at least one
   * @param random the search's own generator: draw on no other, so that a seed repeats a search
   */
  @Nullable M choose(S state, List<M> moves, Random random);
}
