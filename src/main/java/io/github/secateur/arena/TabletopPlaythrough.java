package io.github.secateur.arena;

import io.github.secateur.GameException;
import io.github.secateur.tabletop.TabletopGame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Runs one tabletop game. It holds the true game, and hands each player only what its seat sees.
 * The dice and the seats' random numbers depend on the deal alone, so they cancel between its
 * games.
 */
final class TabletopPlaythrough<G extends TabletopGame<G, M>, M> extends Playthrough<G, M> {
  // Far more than real games take. An unfinished game has no payoffs, so it cannot be scored.
  private static final int MAX_MOVES = 100_000;

  private final LongFunction<G> dealer;
  private final long dealSeed;
  private final List<Seat> seats = new ArrayList<>();
  private final List<Random> redeals = new ArrayList<>();
  private G game;
  // Whether copyAsSeenBy has returned the game itself, as only an immutable game may.
  private boolean isOwnCopy;

  TabletopPlaythrough(String title, LongFunction<G> dealer, long dealSeed) {
    super(title);
    this.dealer = dealer;
    this.dealSeed = dealSeed;
    try {
      game = dealer.apply(dealSeed);
      if (game.isOver()) {
        throw new GameException("The game is over as soon as it is dealt.");
      }
    } catch (Throwable e) {
      throw blame("The dealer", e);
    }
  }

  /** Each seat's team, with the teams numbered from 0 in the order of their first seats. */
  int[] teams() {
    int[] names =
        blaming("The game", () -> IntStream.range(0, game.seats()).map(game::team).toArray());
    List<Integer> inOrder = Arrays.stream(names).distinct().boxed().collect(Collectors.toList());
    return Arrays.stream(names).map(inOrder::indexOf).toArray();
  }

  /**
   * Plays the game, unless it is {@code calledOff} on the way.
   *
   * @param seating for each seat, the index of its contestant
   * @throws Fault if a player or the game fails
   */
  Optional<PlayedDeal.Game<M>> play(
      List<Contestant<G, M>> contestants, int[] seating, BooleanSupplier calledOff) {
    List<Fault> faults = new ArrayList<>();
    Optional<PlayedDeal.Game<M>> played = Optional.empty();
    try {
      for (int contestant : seating) {
        sitDown(contestants.get(contestant));
      }
      played = playOut(calledOff) ? Optional.of(score(seating)) : Optional.empty();
    } catch (Throwable e) {
      faults.add(blame("The game", e));
    }
    for (Seat seat : seats) {
      try {
        seat.tell(TabletopPlayer::end);
      } catch (Fault fault) {
        faults.add(fault);
      }
    }
    if (!faults.isEmpty()) {
      throw faults.get(0);
    }
    return played;
  }

  private void sitDown(Contestant<G, M> contestant) {
    int seat = seats.size();
    long seed = Seeds.FIRST_PLAYER.of(dealSeed, seat);
    redeals.add(new Random(Seeds.VIEWS.of(dealSeed, seat)));
    String who = "The player '" + contestant + "' in seat " + seat;
    seats.add(new Seat(who, contestant, seed, /* mayRepeat= */ true));
    G view = viewOf(seat);
    seats.get(seat).tell(player -> player.begin(seat, view));
  }

  private boolean playOut(BooleanSupplier calledOff) {
    SplittableRandom dice = new SplittableRandom(Seeds.DICE.of(dealSeed, 0));
    while (!game.isOver()) {
      if (moves().size() == MAX_MOVES) {
        throw new GameException("The game has not ended after " + MAX_MOVES + " moves.");
      }
      int mover = game.seatToMove();
      List<M> legal = List.copyOf(game.moves());
      if (legal.isEmpty()) {
        throw new GameException("The game is not over but has no moves. List a pass as a move.");
      }
      M move =
          mover == TabletopGame.CHANCE
              ? legal.get(roll(legal.size(), i -> game.weight(legal.get(i)), dice))
              : ask(mover, legal);
      // Asked after the move, since an interrupt cuts a search short and so spoils the game.
      if (calledOff.getAsBoolean()) {
        return false;
      }
      playAndTell(mover, move);
    }
    return true;
  }

  /** Asks a seat for its move, and returns the true game's own form of it. */
  private M ask(int mover, List<M> legal) {
    if (mover < 0 || mover >= seats.size()) {
      throw new GameException(
          "seatToMove() is " + mover + ", but the seats are 0 to " + (seats.size() - 1) + ".");
    }
    G view = viewOf(mover);
    List<M> seen = List.copyOf(view.moves());
    M move = seats.get(mover).move(view);
    if (legal.contains(move)) {
      return legal.get(legal.indexOf(move));
    }
    if (!legal.containsAll(seen)) {
      throw new GameException(
          "The move "
              + text(move)
              + " of seat "
              + mover
              + " equals none of the game's. Moves need equals, and copyAsSeenBy must keep the"
              + " seat's own moves.");
    }
    throw seats.get(mover).illegal(move);
  }

  @SuppressWarnings("ReferenceEquality") // A mutable game is known by returning itself.
  private void playAndTell(int mover, M move) {
    List<Optional<M>> seen = new ArrayList<>();
    for (int seat = 0; seat < seats.size(); seat++) {
      seen.add(seat == mover || game.isSeenBy(move, seat) ? Optional.of(move) : Optional.empty());
    }
    G next = game.play(move);
    if (next == game && moves().isEmpty() && dealer.apply(dealSeed) == game) {
      throw new GameException(
          "The dealer returns one game again and again, and play() changes it. Deal a new one.");
    }
    if (next == game && isOwnCopy) {
      throw new GameException(
          "copyAsSeenBy returns the game itself, and play() changes it. Return a new one.");
    }
    game = next;
    moves().add(move);
    for (int seat = 0; seat < seats.size(); seat++) {
      Optional<M> news = seen.get(seat);
      seats.get(seat).tell(player -> player.moved(mover, news));
    }
  }

  @SuppressWarnings("ReferenceEquality")
  private G viewOf(int seat) {
    // A generator of its own, since a view may keep it and draw from it later.
    G view = game.copyAsSeenBy(seat, new Random(redeals.get(seat).nextLong()));
    isOwnCopy |= view == game;
    return view;
  }

  private PlayedDeal.Game<M> score(int[] seating) {
    double[] payoffs = new double[seats.size()];
    for (int seat = 0; seat < payoffs.length; seat++) {
      payoffs[seat] = game.payoff(seat);
      if (!Double.isFinite(payoffs[seat])) {
        throw new GameException(
            "The payoff of seat " + seat + " is " + payoffs[seat] + ". It must be finite.");
      }
    }
    long[] nanos = seats.stream().mapToLong(seat -> seat.nanos).toArray();
    return new PlayedDeal.Game<>(seating, moves(), payoffs, nanos);
  }
}
