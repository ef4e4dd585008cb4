package io.github.secateur.check;

import io.github.secateur.tabletop.TabletopGame;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A tabletop game that is being played, with the rules that hold at every position checked. */
final class Playout<G extends TabletopGame<G, M>, M> {
  /** All that the rules tell of one position: who may do what, or the payoffs once it is over. */
  record Turn<M>(int mover, Set<M> moves, List<Double> payoffs) {
    @Override
    public String toString() {
      if (!payoffs.isEmpty()) {
        return "the payoffs " + payoffs;
      }
      String who = mover == TabletopGame.CHANCE ? "chance" : "seat " + mover;
      return who + " with the moves " + Look.shown(sortedTexts(moves));
    }
  }

  static final String EQUALS =
      "The search knows a move by its value. Make it a record of values, with no array in it, or"
          + " write equals and hashCode.";

  final List<M> played = new ArrayList<>();
  private final int seats;
  // The call that made the game, or null if it is the user's own.
  private final @Nullable String origin;
  private G game;
  private List<M> moves = List.of();

  Playout(G game, int seats) {
    this(game, seats, null);
  }

  private Playout(G game, int seats, @Nullable String origin) {
    this.game = game;
    this.seats = seats;
    this.origin = origin;
  }

  /** Begins on a copy. Its reports name the call that made it, so that a user can repeat it. */
  static <G extends TabletopGame<G, M>, M> Playout<G, M> ofCopy(G game, int seat, int deal) {
    String call = "copyAsSeenBy(" + seat + ", new Random(" + deal + "))";
    G copy =
        Fault.placing(
            "In " + call, () -> Fault.refuseNull(game.copyAsSeenBy(seat, new Random(deal)), "It"));
    return new Playout<>(copy, game.seats(), call);
  }

  /** A seed for {@link #ofCopy}. */
  static int anyDeal(SplittableRandom random) {
    return random.nextInt(Integer.MAX_VALUE);
  }

  G game() {
    return game;
  }

  /** The moves that the last {@link #turn} found. */
  List<M> moves() {
    return moves;
  }

  Turn<M> turn() {
    if (game.seats() != seats) {
      throw new Fault(
          "seats() went from " + seats + " to " + game.seats(),
          "It must stay the same, in copies too, even when a player is out.");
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

  void play(M move) {
    int hash = move.hashCode();
    for (int seat = 0; seat < seats; seat++) {
      game.isSeenBy(move, seat); // It may say anything, but must not throw.
    }
    played.add(move);
    game = Fault.refuseNull(game.play(move), "play()");
    if (move.hashCode() != hash) {
      throw new Fault("play() changed the hashCode of the move " + Look.text(move), EQUALS);
    }
  }

  /**
   * Plays at random until the end, or for {@code most} moves, and returns every turn on the way.
   */
  List<Turn<M>> playOut(int most, SplittableRandom random) {
    List<Turn<M>> turns = new ArrayList<>(List.of(turn()));
    while (!moves.isEmpty() && turns.size() <= most) {
      play(moves.get(random.nextInt(moves.size())));
      turns.add(turn());
    }
    return turns;
  }

  /** Plays this game's own move that equals {@code move}. Call {@link #turn} first. */
  void playAsIn(M move) {
    play(moves.get(moves.indexOf(move)));
  }

  /** Plays the {@code line} of another game, and stops at the first turn that differs. */
  boolean follows(List<Turn<M>> turns, List<M> line) {
    for (int i = 0; turns.get(i).equals(turn()); i++) {
      if (i == line.size()) {
        return true;
      }
      playAsIn(line.get(i));
    }
    return false;
  }

  /** Follows a {@code line} that must go alike, and says how it first differs, if it does. */
  @Nullable String differenceFrom(List<Turn<M>> turns, List<M> line) {
    return follows(turns, line) ? null : difference(turns.get(played.size()), turn());
  }

  /** How two turns differ, or null. Moves that print alike but are not equal are a fault. */
  static <M> @Nullable String difference(Turn<M> one, Turn<M> other) {
    if (one.equals(other)) {
      return null;
    }
    if (!one.moves().equals(other.moves())
        && sortedTexts(one.moves()).equals(sortedTexts(other.moves()))) {
      List<M> listed = new ArrayList<>(one.moves());
      String lacking = listed.containsAll(other.moves()) ? "hashCode" : "equals";
      throw new Fault(
          "The moves " + Look.shown(sortedTexts(one.moves())) + " have no usable " + lacking,
          EQUALS);
    }
    return one + " became " + other;
  }

  private static List<String> sortedTexts(Set<?> moves) {
    return moves.stream().map(Look::text).sorted().collect(Collectors.toList());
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

  /** The moves so far, for a report. */
  String place() {
    String line = played.isEmpty() ? "" : ", after the moves " + Look.line(played);
    return origin == null ? "at the start" + line : "in " + origin + line;
  }
}
