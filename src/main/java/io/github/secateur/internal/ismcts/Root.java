package io.github.secateur.internal.ismcts;

import io.github.secateur.GameException;
import io.github.secateur.internal.run.SeededRandom;
import io.github.secateur.tabletop.TabletopGame;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;

/**
 * All that a search knows of the real game. The real game serves only to check the first copy.
 *
 * @param view a copy as the seat sees it, from which every deal is made
 * @param moves the seat's moves, each once
 */
record Root<G extends TabletopGame<G, M>, M>(G view, int seat, int seats, List<M> moves) {
  static <G extends TabletopGame<G, M>, M> Root<G, M> of(G game, long seed) {
    int seat = game.seatToMove();
    if (seat < 0 || seat >= game.seats()) {
      throw new GameException(noSuchSeat(seat, game.seats()) + ", at the root");
    }
    Root<G, M> real = new Root<>(game, seat, game.seats(), distinctMoves(game, seat));
    if (!new HashSet<>(game.moves()).containsAll(real.moves)) {
      throw new GameException(
          ("The moves of seat " + seat + ", " + real.moves + ", are not equal to the same moves")
              + " listed again. Give a move equals and hashCode, or make it a record.");
    }
    // The moves are taken from the copy, since the real game's order may betray a secret.
    G view = real.copy(seed).view;
    return new Root<>(view, seat, real.seats, distinctMoves(view, seat));
  }

  /** One that shares no game with this, for another thread. */
  Root<G, M> copy(long seed) {
    G copy = deal(new SeededRandom(seed));
    check(copy);
    return new Root<>(copy, seat, seats, moves);
  }

  G deal(Random random) {
    G copy = view.copyAsSeenBy(seat, random);
    if (copy == null) {
      throw new GameException("copyAsSeenBy(" + seat + ") returned null");
    }
    return copy;
  }

  /** Whether a copy draws on its generator. */
  boolean hidesCards() {
    Random random = new SeededRandom(0);
    deal(random);
    return random.nextLong() != new SeededRandom(0).nextLong();
  }

  /** Throws unless a copy offers the seat the same choice. */
  void check(G copy) {
    if (copy.isOver()) {
      throw changed("the game is over");
    }
    if (copy.seatToMove() != seat) {
      throw changed("seat " + copy.seatToMove() + " is to move");
    }
    List<M> listed = copy.moves();
    if (listed == null
        || !(moves.equals(listed) || new HashSet<>(moves).equals(new HashSet<>(listed)))) {
      throw changed("they are " + listed);
    }
  }

  private GameException changed(String change) {
    return new GameException(
        ("Seat " + seat + " has the moves " + moves + ", but in copyAsSeenBy(" + seat + ") ")
            + (change + ". A copy must keep all that the seat sees, and share nothing mutable."));
  }

  private static <M> List<M> distinctMoves(TabletopGame<?, M> game, int seat) {
    List<M> listed = game.moves();
    if (listed == null || listed.isEmpty()) {
      throw new GameException(noMoves(seat) + ", at the root");
    }
    List<M> moves = new ArrayList<>(new LinkedHashSet<>(listed));
    if (moves.contains(null)) {
      throw new GameException("Seat " + seat + " has null among its moves " + moves);
    }
    return moves;
  }

  static String noMoves(int seat) {
    return (seat == TabletopGame.CHANCE ? "Chance" : "Seat " + seat)
        + " has no moves, but the game is not over (a pass must be a move)";
  }

  static String noSuchSeat(int seat, int seats) {
    return "Seat " + seat + " is to move, but the seats are from 0 to " + (seats - 1);
  }
}
