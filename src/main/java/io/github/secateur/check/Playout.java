package io.github.secateur.check;

import io.github.secateur.tabletop.TabletopGame;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/**
 * A tabletop game that is being played, and its record. It checks the rules that hold at every
 * position, and its text is the place for a report: the calls that lead to it.
 */
final class Playout<G extends TabletopGame<G, M>, M> {
  private static final String EQUALS =
      "The search knows a move by its value. Make it a record of values, with no array in it, or"
          + " write equals and hashCode.";

  /** All that the rules tell of one position: who may do what, or the payoffs once it is over. */
  record Turn<M>(int mover, Set<M> moves, List<Double> payoffs) {
    /** Throws a fault, which begins with {@code cause}, if {@code later} is different. */
    void require(Turn<M> later, String cause, String advice) {
      if (!moves.equals(later.moves) && Text.sorted(moves).equals(Text.sorted(later.moves))) {
        String lacking = new ArrayList<>(moves).containsAll(later.moves) ? "hashCode" : "equals";
        throw new Fault(
            "The moves " + Text.shown(Text.sorted(moves)) + " have no usable " + lacking, EQUALS);
      }
      if (!equals(later)) {
        throw new Fault(cause + ": " + this + " became " + later, advice);
      }
    }

    @Override
    public String toString() {
      String who = mover == TabletopGame.CHANCE ? "chance" : "seat " + mover;
      return moves.isEmpty()
          ? "the payoffs " + payoffs
          : who + " with the moves " + Text.shown(Text.sorted(moves));
    }
  }

  final int seats;
  final List<M> played = new ArrayList<>();

  /** The turn before each move, and the one after the last. */
  final List<Turn<M>> turns = new ArrayList<>();

  // The calls that made the game. There are none for the user's own.
  private final Supplier<String> origin;
  private final SplittableRandom random;
  private G game;
  private List<M> moves = List.of();

  Playout(G root, SplittableRandom random) {
    this(root, root.seats(), () -> "", random);
  }

  private Playout(G game, int seats, Supplier<String> origin, SplittableRandom random) {
    this.random = random;
    this.game = game;
    this.seats = seats;
    this.origin = origin;
    Fault.placing(this, () -> turns.add(look()));
  }

  /** A seed for {@link #copyFor}. */
  static int anyDeal(SplittableRandom random) {
    return random.nextInt(Integer.MAX_VALUE);
  }

  Playout<G, M> copyFor(int seat) {
    return copyFor(seat, anyDeal(random));
  }

  Playout<G, M> copyFor(int seat, int deal) {
    String call = "copyAsSeenBy(" + seat + ", new Random(" + deal + "))";
    G copy =
        Fault.prefixing(
            "In " + call, () -> Fault.refuseNull(game.copyAsSeenBy(seat, new Random(deal)), "It"));
    return new Playout<>(
        copy, seats, () -> (origin.get().isEmpty() ? "in " : this + "\nThen in ") + call, random);
  }

  G game() {
    return game;
  }

  Turn<M> turn() {
    return turns.get(played.size());
  }

  /** The legal moves as the game lists them, with any that are equal. */
  List<M> moves() {
    return moves;
  }

  Playout<G, M> play(M move) {
    Fault.placing(this, () -> advance(move));
    return this;
  }

  private void advance(M move) {
    int hash = move.hashCode();
    for (int seat = 0; seat < seats; seat++) {
      game.isSeenBy(move, seat); // It may say anything, but must not throw.
    }
    played.add(move);
    game = Fault.refuseNull(game.play(move), "play()");
    if (move.hashCode() != hash) {
      throw new Fault("play() changed the hashCode of the move " + Text.of(move), EQUALS);
    }
    turns.add(look());
  }

  /** Plays at random until the end, or for {@code most} moves. */
  Playout<G, M> playOut(int most) {
    for (int ply = 0; ply < most && !moves.isEmpty(); ply++) {
      play(moves.get(random.nextInt(moves.size())));
    }
    return this;
  }

  /** Plays the moves of {@code other} while the turns are equal, and says whether all were. */
  boolean follow(Playout<G, M> other, IntConsumer beforePly) {
    for (int ply = played.size(); turn().equals(other.turns.get(ply)); ply++) {
      if (ply == other.played.size()) {
        return true;
      }
      beforePly.accept(ply);
      play(moves.get(moves.indexOf(other.played.get(ply))));
    }
    return false;
  }

  /** Follows a game that must go alike. */
  void repeat(Playout<G, M> other, IntConsumer beforePly, String cause, String advice) {
    Fault.placing(
        this,
        () -> {
          if (!follow(other, beforePly)) {
            other.turns.get(played.size()).require(turn(), cause, advice);
          }
        });
  }

  /** Asks the game anew. */
  Turn<M> look() {
    if (seats < 1 || game.seats() != seats) {
      throw new Fault(
          "seats() is " + game.seats() + (seats < 1 ? "" : ", but began as " + seats),
          "It must be 1 or more and stay the same, in copies too, even when a player is out.");
    }
    if (game.isOver()) {
      moves = List.of();
      return new Turn<>(0, Set.of(), payoffs());
    }
    int mover = game.seatToMove();
    if (mover < TabletopGame.CHANCE || mover >= seats) {
      throw new Fault(
          "seatToMove() is " + mover + " in a game of " + seats + " seats",
          "Seats count from 0, and CHANCE is -1.");
    }
    moves = new ArrayList<>(Fault.refuseNull(game.moves(), "moves()"));
    if (moves.isEmpty()) {
      throw new Fault(
          "The game is not over but has no moves",
          "List a pass as a move, or end the game in isOver(). If only a copy gets stuck, see"
              + " whether copyAsSeenBy keeps every card and the size of every hand.");
    }
    for (M move : moves) {
      Fault.refuseNull(move, "An element of moves()");
      if (mover == TabletopGame.CHANCE) {
        RuleCheck.checkWeight(move, game.weight(move));
      }
    }
    return new Turn<>(mover, new HashSet<>(moves), List.of());
  }

  private List<Double> payoffs() {
    List<Double> payoffs = new ArrayList<>();
    for (int seat = 0; seat < seats; seat++) {
      double payoff = game.payoff(seat) + 0.0; // Makes -0.0 equal to 0.0.
      if (!Double.isFinite(payoff)) {
        throw new Fault(
            "The payoff of seat " + seat + " is " + payoff,
            "Return a finite number; look for a division by 0.");
      }
      for (int partner = 0; partner < seat; partner++) {
        if (game.team(partner) == game.team(seat) && payoffs.get(partner) != payoff) {
          throw new Fault(
              ("Seats " + partner + " and " + seat + " are partners, but their payoffs are ")
                  + (payoffs.get(partner) + " and " + payoff),
              "Partners get the same payoff.");
        }
      }
      payoffs.add(payoff);
    }
    return payoffs;
  }

  @Override
  public String toString() {
    String start = origin.get().isEmpty() ? "at the start" : origin.get();
    return played.isEmpty() ? start : start + ", " + Text.line(played);
  }
}
