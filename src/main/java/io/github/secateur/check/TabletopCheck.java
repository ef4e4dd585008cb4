package io.github.secateur.check;

import io.github.secateur.check.Playout.Turn;
import io.github.secateur.tabletop.TabletopGame;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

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
  private static final int SHORT_GAME = LONGEST_GAME / 50;
  private static final double PLAYOUTS_PER_GAME = 16;
  private static final int FEW_PLIES = 20;

  private final Playout<G, M> root;
  private final SplittableRandom random;
  private final RedealCheck<G, M> redeals;
  private final SignatureCheck signatures = new SignatureCheck();
  private int longestThatEnded = -1;
  private long effortLeft;

  TabletopCheck(G root, Sight.@Nullable Of<G> sight, long seed) {
    this.random = new SplittableRandom(seed);
    this.root = new Playout<>(root, random);
    this.redeals = new RedealCheck<>(root, sight, random);
  }

  /** Returns what it could not test. */
  List<String> run(int effort) {
    effortLeft = effort;
    if (root.game().isOver()) {
      return redeals.conclude();
    }
    inspect(root, 1); // The root is the one game that no copy has gone into.
    for (int game = 0; effortLeft > 0; game++, effortLeft -= root.seats) {
      checkGame(game % root.seats, Playout.anyDeal(random));
    }
    List<String> untested = redeals.conclude();
    if (longestThatEnded < 0) {
      checkRootIsEndlessToo();
      untested.add(
          ("how the game ends: no random game did in " + LONGEST_GAME + " moves.")
              + " Start nearer the end, and give the search an evaluator.");
    }
    return untested;
  }

  private void checkGame(int seat, int deal) {
    Playout<G, M> first = root.copyFor(seat, deal);
    String text = Text.of(root.game());
    first.playOut(LONGEST_GAME);
    Fault.placing(first, () -> requireUnchanged(root, text, "Playing on a copy"));
    if (first.game().isOver()) {
      longestThatEnded = Math.max(longestThatEnded, first.played.size());
    }

    Playout<G, M> second = root.copyFor(seat, deal);
    second.repeat(
        first,
        ply -> {},
        "Two copies made with equal generators went differently",
        "Either they share something mutable, or the game draws random numbers that do not come"
            + " from the generator that copyAsSeenBy is given.");

    Playout<G, M> third = root.copyFor(seat, deal);
    third.repeat(
        first,
        ply -> {
          if (effortLeft > 0) {
            effortLeft -= root.seats;
            inspect(third, PLAYOUTS_PER_GAME / first.turns.size());
            redeals.notePlaying(third, first.played.get(ply), first.turns.get(ply + 1));
          }
        },
        "Copies that were made on the way changed the game",
        SHARING);
  }

  /** Copies an unfinished game for every seat, and with this chance plays one copy to its end. */
  private void inspect(Playout<G, M> game, double chanceOfPlayout) {
    checkMoves(game);
    String text = Text.of(game.game());
    int playedOut = random.nextDouble() < chanceOfPlayout ? random.nextInt(game.seats) : -1;
    for (int seat = 0; seat < game.seats; seat++) {
      Playout<G, M> copy = game.copyFor(seat);
      requireUnchanged(game, text, "copyAsSeenBy(" + seat + ")");
      redeals.compare(game, seat, copy);
      if (seat == playedOut) {
        try {
          playToEnd(copy);
        } finally { // Sharing comes first, since it may be why the copy failed.
          requireUnchanged(game, text, "Playing on the copy for seat " + seat);
        }
      }
    }
  }

  private void checkMoves(Playout<G, M> game) {
    Turn<M> turn = game.turn();
    turn.require(game.look(), "Listing the moves changed them", "Only play() may change a game.");
    List<M> moves = game.moves();
    boolean isChance = turn.mover() == TabletopGame.CHANCE;
    for (M move : moves) {
      signatures.checkMethodFor(move, "isSeenBy", game.game());
      if (isChance) {
        signatures.checkMethodFor(move, "weight", game.game());
      }
    }
    for (int i = 0; !isChance && turn.moves().size() < moves.size() && i < moves.size(); i++) {
      M twin = moves.get(moves.indexOf(moves.get(i)));
      if (!Text.of(twin).equals(Text.of(moves.get(i)))) {
        checkEqualMovesDoTheSame(game, twin, moves.get(i));
        return;
      }
    }
  }

  /** Two equal cards may well be listed, but then it must not matter which one is played. */
  private void checkEqualMovesDoTheSame(Playout<G, M> game, M one, M other) {
    int deal = Playout.anyDeal(random);
    Playout<G, M> first = game.copyFor(game.turn().mover(), deal).play(one);
    Playout<G, M> second = game.copyFor(game.turn().mover(), deal).play(other);
    second.repeat(
        first.playOut(FEW_PLIES),
        ply -> {},
        ("The moves " + Text.of(one) + " and " + Text.of(other))
            + " are equal, but lead to different games",
        "A move's equals must cover all that play() reads of it.");
  }

  private void playToEnd(Playout<G, M> copy) {
    copy.playOut(longestThatEnded < 0 ? FEW_PLIES : LONGEST_GAME);
    if (longestThatEnded >= 0 && longestThatEnded <= SHORT_GAME && !copy.game().isOver()) {
      throw neverEnds().at(copy);
    }
  }

  /** No copy ended. If playing leaves a game as it was, the root can show whether it would. */
  @SuppressWarnings("ReferenceEquality") // A mutable game is known by returning itself.
  private void checkRootIsEndlessToo() {
    Playout<G, M> copy = root.copyFor(0, 0);
    G start = copy.game();
    String text = Text.of(start);
    boolean isImmutable =
        copy.playOut(FEW_PLIES).game() != start
            && text.equals(Text.of(start))
            && copy.turns.get(0).equals(new Playout<>(start, random).turn());
    if (isImmutable && root.playOut(SHORT_GAME).game().isOver()) {
      throw neverEnds();
    }
  }

  private static Fault neverEnds() {
    return new Fault(
        "A copy has not ended after " + LONGEST_GAME + " random moves, though the game itself ends",
        "copyAsSeenBy must keep every card and every counter.");
  }

  /** Requires that a game still has its turn, and the text that it had before. */
  private void requireUnchanged(Playout<G, M> game, String text, String cause) {
    Turn<M> turn = Fault.prefixing(cause + " broke the original, so they share state", game::look);
    game.turn().require(turn, cause + " changed the original", SHARING);
    String later = Text.of(game.game());
    if (!text.equals(later)) {
      throw new Fault(cause + " changed the original " + Text.change(text, later), SHARING);
    }
  }
}
