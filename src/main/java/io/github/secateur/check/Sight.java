package io.github.secateur.check;

import org.jspecify.annotations.Nullable;

/**
 * What one seat sees of a tabletop game and what it does not, as you tell it to {@link GameCheck}.
 * The rules alone cannot show that: a hand that is never dealt anew plays just like an open one.
 *
 * <p>Parts are compared by {@code equals} or by their text. If the order of a hand means nothing,
 * pass it as a set or sorted.
 */
public interface Sight {
  /**
   * Tells a sight about one seat's view of a game.
   *
   * @param <G> the game's class
   */
  @FunctionalInterface
  interface Of<G> {
    /** Calls {@link #visible} and {@link #hidden}, each part with a name of its own. */
    void describe(G game, int seat, Sight sight);
  }

  /** The seat sees this part, so every copy for the seat must keep it. */
  void visible(String name, @Nullable Object part);

  /** The seat can neither see nor work out this part, so some copy for the seat must change it. */
  void hidden(String name, @Nullable Object part);
}
