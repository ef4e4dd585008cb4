package io.github.secateur.arena;

import io.github.secateur.arena.Contestant.Mover;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One player in one game. It keeps the player's time, and blames it for what it throws. */
final class Seat<S, M> {
  private final String who;
  private final Supplier<String> place;
  private final Mover<S, M> mover;
  private long nanos;

  /** Makes the player. {@code who} and {@code place} are for errors. */
  Seat(String who, Supplier<String> place, Supplier<Mover<S, M>> player) {
    this.who = who;
    this.place = place;
    try {
      mover = player.get();
    } catch (Throwable e) {
      throw Fault.threw(who, place.get(), e);
    }
  }

  /** Asks for a move, which may be an illegal one. */
  M move(S state, List<M> legal) {
    long began = System.nanoTime();
    M move;
    try {
      move = mover.move(state, legal);
    } catch (Throwable e) {
      throw Fault.threw(who, place.get(), e);
    }
    nanos += System.nanoTime() - began;
    if (move == null) {
      throw illegal(null);
    }
    return move;
  }

  /** Passes news on, if the player follows the game. */
  void tell(Consumer<TabletopPlayer<S, M>> news) {
    try {
      mover.tell(news);
    } catch (Throwable e) {
      throw Fault.threw(who, place.get(), e);
    }
  }

  Fault illegal(@Nullable M move) {
    return fault("played the illegal move " + Moves.text(move));
  }

  Fault fault(String deed) {
    return new Fault(who + " " + deed + place.get(), null);
  }

  long nanos() {
    return nanos;
  }
}
