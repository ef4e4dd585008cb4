package io.github.secateur.check;

import io.github.secateur.check.Playout.Turn;
import io.github.secateur.tabletop.TabletopGame;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/**
 * Checks a tabletop game by playing each random game three times, from equal copies of the root.
 * The first makes a record. The second must match it, or copies are not equal or not separate. The
 * third must match it too, though copies are taken and played on at every turn.
 */
final class TabletopCheck<G extends TabletopGame<G, M>, M> {
  private static final String SHARING =
      "A copy may share nothing mutable, and making it may change nothing: clone arrays and lists,"
          + " nested ones too, and give it a generator of its own.";
  private static final int LONGEST_GAME = 10_000;
  // A copy is stuck only if it outlasts the game itself by far, since random games vary in length.
  private static final int STUCK_FACTOR = 50;
  private static final int PLAYOUTS_PER_GAME = 16;
  private static final int PLIES_IF_ENDLESS = 20;

  private final G root;
  private final SplittableRandom random;
  private final RedealCheck<G, M> redeals;
  private final int seats;
  private final Set<List<?>> moveTypesChecked = new HashSet<>();
  private Playout<G, M> current;
  private int longestThatEnded = -1;
  private long effortLeft;

  TabletopCheck(G root, RedealCheck<G, M> redeals, long seed) {
    this.root = root;
    this.redeals = redeals;
    random = new SplittableRandom(seed);
    seats = root.seats();
    current = new Playout<>(root, seats);
  }

  /** Returns what it could not test. */
  List<String> run(int effort) {
    effortLeft = effort;
    try {
      if (seats < 1) {
        throw new Fault("seats() is " + seats, "A game has at least one seat.");
      }
      checkListing(current.turn());
      if (!root.isOver()) {
        checkCopies(current.turn(), 1); // The root is the one game that no copy has gone into.
      }
      for (int game = 0; effortLeft > 0 && !root.isOver(); game++) {
        checkGame(game % seats, Playout.anyDeal(random));
      }
      current = new Playout<>(root, seats);
      List<String> untested = new ArrayList<>(redeals.conclude());
      if (longestThatEnded < 0 && !root.isOver()) {
        checkRootIsEndlessToo();
        untested.add(
            "how the game ends: no random game did in "
                + LONGEST_GAME
                + " moves. Start nearer the end, and give the search an evaluator.");
      }
      return untested;
    } catch (RuntimeException | StackOverflowError thrown) {
      throw Fault.thrown(thrown).report(current.place());
    }
  }

  private void checkGame(int seat, int deal) {
    Playout<G, M> first = beginWithCopy(seat, deal);
    String rootBefore = appearanceOf(root);
    List<Turn<M>> turns = first.playOut(LONGEST_GAME, random);
    checkSignatures(turns);
    requireUnchanged(root, rootBefore, "Playing on a copy");
    if (first.game().isOver()) {
      longestThatEnded = Math.max(longestThatEnded, first.played.size());
    }

    String difference = beginWithCopy(seat, deal).differenceFrom(turns, first.played);
    if (difference != null) {
      throw new Fault(
          "Two copies made with equal generators went differently: " + difference,
          "Either they share something mutable, or the game draws random numbers that do not come"
              + " from the generator that copyAsSeenBy is given.");
    }

    beginWithCopy(seat, deal);
    for (int ply = 0; ply < turns.size() && effortLeft > 0; ply++, effortLeft -= seats) {
      Turn<M> turn = current.turn();
      difference = Playout.difference(turns.get(ply), turn);
      if (difference != null) {
        throw new Fault(
            "Copies that were made on the way changed the game: " + difference, SHARING);
      }
      if (ply < first.played.size()) {
        checkListing(turn);
        checkCopies(turn, (double) PLAYOUTS_PER_GAME / turns.size());
        redeals.notePlaying(current.game(), first.played.get(ply), turns.get(ply + 1));
        current.playAsIn(first.played.get(ply));
      }
    }
  }

  private void checkSignatures(List<Turn<M>> turns) {
    for (Turn<M> turn : turns) {
      for (M move : turn.moves()) {
        boolean isChance = turn.mover() == TabletopGame.CHANCE;
        if (moveTypesChecked.add(List.of(move.getClass(), isChance))) {
          SignatureCheck.checkMethodFor(move, "isSeenBy", root);
          if (isChance) {
            SignatureCheck.checkMethodFor(move, "weight", root);
          }
        }
      }
    }
  }

  private Playout<G, M> beginWithCopy(int seat, int deal) {
    current = new Playout<>(root, seats);
    current = Playout.ofCopy(root, seat, deal);
    return current;
  }

  private void checkListing(Turn<M> turn) {
    String difference = Playout.difference(turn, current.turn());
    if (difference != null) {
      throw new Fault(
          "Listing the moves changed them: " + difference, "Only play() may change a game.");
    }
    List<M> moves = current.moves();
    for (int i = 0;
        turn.mover() >= 0 && turn.moves().size() < moves.size() && i < moves.size();
        i++) {
      int twin = moves.indexOf(moves.get(i));
      if (!Look.text(moves.get(twin)).equals(Look.text(moves.get(i)))) {
        checkEqualMovesDoTheSame(turn.mover(), moves.get(twin), moves.get(i));
        return;
      }
    }
  }

  /** Two equal cards may well be listed, but then it must not matter which one is played. */
  private void checkEqualMovesDoTheSame(int mover, M one, M other) {
    int deal = Playout.anyDeal(random);
    Playout<G, M> first = afterPlaying(one, mover, deal);
    Playout<G, M> second = afterPlaying(other, mover, deal);
    String difference =
        second.differenceFrom(first.playOut(PLIES_IF_ENDLESS, random), first.played);
    if (difference != null) {
      throw new Fault(
          ("The moves " + Look.text(one) + " and " + Look.text(other) + " are equal,")
              + (" but lead to different games: " + difference),
          "A move's equals must cover all that play() reads of it.");
    }
  }

  private Playout<G, M> afterPlaying(M move, int mover, int deal) {
    return new Playout<>(Playout.ofCopy(current.game(), mover, deal).game().play(move), seats);
  }

  /** Copies the current game for every seat, and with this chance plays one copy to its end. */
  private void checkCopies(Turn<M> turn, double chanceOfPlayout) {
    G game = current.game();
    String before = appearanceOf(game);
    int playedOut = random.nextDouble() < chanceOfPlayout ? random.nextInt(seats) : -1;
    for (int seat = 0; seat < seats; seat++) {
      Playout<G, M> copy = Playout.ofCopy(game, seat, Playout.anyDeal(random));
      requireUnchanged(game, before, "copyAsSeenBy(" + seat + ")");
      Turn<M> seen = inCopy(copy, copy::turn);
      String difference = seat == turn.mover() ? Playout.difference(turn, seen) : null;
      if (difference != null) {
        throw new Fault(
            "The copy for seat " + seat + " changed that seat's own moves: " + difference,
            "copyAsSeenBy must keep all that the seat sees, and a seat sees what it may do.");
      }
      redeals.compare(game, turn, seat, copy.game(), seen, random);
      if (seat == playedOut) {
        try {
          inCopy(copy, () -> playToEnd(copy));
        } finally { // Sharing comes first, since it may be why the copy failed.
          requireUnchanged(game, before, "Playing on the copy for seat " + seat);
        }
      }
    }
  }

  private Playout<G, M> playToEnd(Playout<G, M> copy) {
    boolean mustEnd = longestThatEnded >= 0 && longestThatEnded <= LONGEST_GAME / STUCK_FACTOR;
    copy.playOut(longestThatEnded < 0 ? PLIES_IF_ENDLESS : LONGEST_GAME, random);
    if (mustEnd && !copy.game().isOver()) {
      throw neverEnds();
    }
    return copy;
  }

  /** No copy ended. If playing leaves a game as it was, the root can show whether it would. */
  @SuppressWarnings("ReferenceEquality") // A mutable game is known by returning itself.
  private void checkRootIsEndlessToo() {
    Playout<G, M> trial = Playout.ofCopy(root, 0, 0);
    G copy = trial.game();
    String before = appearanceOf(copy);
    trial.playOut(PLIES_IF_ENDLESS, random);
    if (trial.game() != copy && before.equals(appearanceOf(copy))) {
      Playout<G, M> real = new Playout<>(root, seats);
      real.playOut(LONGEST_GAME / STUCK_FACTOR, random);
      if (real.game().isOver()) {
        throw neverEnds();
      }
    }
  }

  private static Fault neverEnds() {
    return new Fault(
        "A copy has not ended after " + LONGEST_GAME + " random moves, though the game itself ends",
        "copyAsSeenBy must keep every card and every counter.");
  }

  private <T> T inCopy(Playout<G, M> copy, Supplier<T> step) {
    return Fault.placing(() -> "Further on, " + copy.place(), step);
  }

  private void requireUnchanged(G game, String before, String cause) {
    String after =
        Fault.placing(
            () -> cause + " broke the original, so they share state", () -> appearanceOf(game));
    if (!before.equals(after)) {
      throw new Fault(
          cause + " changed the original from " + Look.shown(before) + " to " + Look.shown(after),
          SHARING);
    }
  }

  private String appearanceOf(G game) {
    return game.isOver()
        ? "a finished game"
        : "seat " + game.seatToMove() + " with " + sorted(game.moves()) + " in " + Look.text(game);
  }

  private static String sorted(List<?> moves) {
    return Look.text(moves.stream().map(Look::text).sorted().toArray());
  }
}
