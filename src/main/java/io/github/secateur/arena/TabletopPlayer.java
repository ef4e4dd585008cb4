package io.github.secateur.arena;

import java.util.Objects;
import java.util.Optional;
import java.util.function.LongFunction;

/**
 * Plays one seat for one game in a {@link TabletopArena}, and follows that game as a person at the
 * table would. It suits an outside engine, or a player that remembers. Each view is a copy from
 * {@code copyAsSeenBy}, so what the seat cannot see in it is made up.
 *
 * @param <G> the game's class
 * @param <M> the type of a move
 */
public interface TabletopPlayer<G, M> {
  /** A contestant that makes a player for each of its seats in each game, from a seed. */
  static <G, M> Contestant<G, M> contestant(
      String name, LongFunction<? extends TabletopPlayer<G, M>> players) {
    Objects.requireNonNull(players, "players");
    return new Contestant<>(name, (seed, mayRepeat) -> players.apply(seed));
  }

  /** Told of its seat and the deal, before any move. */
  default void begin(int seat, G view) {}

  /**
   * Told of every move once it is played, its own and chance's too.
   *
   * @param mover a seat, or {@code CHANCE}
   * @param move empty if this player's seat does not see which move it was
   */
  default void moved(int mover, Optional<M> move) {}

  /** Chooses a move. It is asked at each of its turns, even when there is only one move. */
  M move(G view);

  /** Called once at the end, even if the game was stopped or broke off. */
  default void end() {}
}
