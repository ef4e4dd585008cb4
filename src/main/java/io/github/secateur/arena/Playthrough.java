package io.github.secateur.arena;

import io.github.secateur.GameException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A game in progress in either arena: its moves, its seats, and who is to blame for a fault. */
abstract class Playthrough<S, M> {
  private static final int MOST_MOVES_SHOWN = 1000;

  private final String title;
  private final List<M> moves = new ArrayList<>();

  /** The {@code title} says which game this is, for errors. */
  Playthrough(String title) {
    this.title = title;
  }

  /** One player in this game. It keeps the player's time, and blames it for what it throws. */
  final class Seat {
    private final String who;
    private final TabletopPlayer<S, M> player;
    long nanos;

    Seat(String who, Contestant<S, M> contestant, long seed, boolean mayRepeat) {
      this.who = who;
      player = blaming(who, () -> contestant.players.create(seed, mayRepeat));
    }

    /** Asks for a move, which may be an illegal one. */
    M move(S state) {
      long began = System.nanoTime();
      M move = blaming(who, () -> player.move(state));
      nanos += System.nanoTime() - began;
      if (move == null) {
        throw illegal(null);
      }
      return move;
    }

    void tell(Consumer<TabletopPlayer<S, M>> news) {
      try {
        news.accept(player);
      } catch (Throwable e) {
        throw blame(who, e);
      }
    }

    Fault illegal(@Nullable M move) {
      return fault("played the illegal move " + text(move));
    }

    Fault fault(String deed) {
      return new Fault(who + " " + deed + place(), null);
    }
  }

  List<M> moves() {
    return moves;
  }

  <T> T blaming(String who, Supplier<T> work) {
    try {
      return work.get();
    } catch (Throwable e) {
      throw blame(who, e);
    }
  }

  /** Blames {@code who} for {@code cause}, unless that is a fault with its own culprit. */
  Fault blame(String who, Throwable cause) {
    return cause instanceof Fault fault
        ? fault
        : new Fault(who + " threw" + place() + ": " + cause, cause);
  }

  private String place() {
    // No stream: this may run on a full heap, where a class that fails to load stays broken.
    StringBuilder place = new StringBuilder(" in " + title);
    place.append(moves.isEmpty() ? ", at the start" : ", after the moves");
    for (int i = 0; i < Math.min(moves.size(), MOST_MOVES_SHOWN); i++) {
      place.append(' ').append(text(moves.get(i)));
    }
    int more = moves.size() - MOST_MOVES_SHOWN;
    return more > 0 ? place + " and " + more + " more" : place.toString();
  }

  /** A move for an error. An array shows its elements. */
  static String text(@Nullable Object move) {
    String inBrackets = Arrays.deepToString(new Object[] {move});
    return inBrackets.substring(1, inBrackets.length() - 1);
  }

  /** Picks the index of one of {@code count} chance moves, each as often as its weight says. */
  static int roll(int count, IntToDoubleFunction weights, SplittableRandom dice) {
    double[] totals = new double[count];
    double total = 0;
    for (int i = 0; i < count; i++) {
      double weight = weights.applyAsDouble(i);
      total += weight;
      totals[i] = total;
      if (!(weight > 0 && Double.isFinite(total))) {
        throw new GameException(
            "A chance move has the weight " + weight + ". Weights must be positive and finite.");
      }
    }
    double drawn = dice.nextDouble() * total;
    int index = 0;
    while (index < count - 1 && totals[index] <= drawn) {
      index++;
    }
    return index;
  }
}
