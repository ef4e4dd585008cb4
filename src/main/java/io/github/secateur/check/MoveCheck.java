package io.github.secateur.check;

import io.github.secateur.GameCursor;
import io.github.secateur.MoveList;
import io.github.secateur.Node;
import io.github.secateur.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/** Checks play, undo, copy and a skipped turn, on which all other checks rest. */
record MoveCheck(Exam exam) {
  private static final String UNDO = "undo() must restore all that play() changed.";
  private static final String COPY = "copy() must copy every field that the rules depend on.";
  private static final String SHARING =
      "A copy may share nothing mutable: clone arrays and lists, nested ones and undo stacks too.";
  private static final String IMMUTABLE = "A Node is immutable: play() must copy what it changes.";
  private static final String SKIP =
      "A skipped turn goes to the other player. Once undone or refused, it must leave no trace.";
  private static final String NOT_RESTORED = "undo() did not restore the position after playing ";
  private static final int DETOUR_PLIES = 3;
  private static final int WHOLE_GAMES = 4;

  void run(int effort) {
    new Explorer(exam, this::inspect).run(1);
    try { // Early, since many moves could fill a shared array until no move changes it any more.
      replayWholeGames();
    } finally { // A fault that one position shows is the more telling.
      new Explorer(exam, this::inspect).run(effort);
    }
  }

  @SuppressWarnings("ReferenceEquality") // An equal node may be a new one.
  private void inspect(Trail trail) {
    GameCursor<?, ?> game = replayed(trail);
    Look before = steadyLook(game);
    Trail original = new Trail(game.copy(), trail.parent(), trail.place(), trail.length());
    before.require(look(original.game()), "A copy differs from its original", COPY);
    boolean isStuck = isNode() && !trail.isOver();
    for (int place : exam.sample(before.moves().size())) {
      String name = Text.of(before.moves().get(place));
      Trail next = original.then(place);
      before.require(
          look(original.game()),
          isNode()
              ? "play(" + name + ") changed the position that it was called on"
              : "copy() is shallow, as move " + name + " on a copy changed the original",
          isNode() ? IMMUTABLE : SHARING);
      isStuck &= next.game().state() == original.game().state();
      Look onCopy = Fault.prefixing("One move on, after " + name, () -> look(next.game()));
      int move = Trail.play(game, place);
      if (!onCopy.isLike(look(game))) {
        blame(next, name, onCopy, look(game));
      }
      game.undo(move);
      before.require(look(game), NOT_RESTORED + List.of(name), UNDO);
    }
    if (isStuck) { // One move may well do nothing.
      throw new Fault("play() returned the position that it was called on", IMMUTABLE);
    }
    if (!trail.isOver() && game.player() != Player.CHANCE) {
      skipTurn(game, before);
    }
    Fault.prefixing("Up to " + DETOUR_PLIES + " moves on", () -> detour(game));
  }

  private void skipTurn(GameCursor<?, ?> game, Look before) {
    if (game.trySkipTurn()) {
      Look skipped = Fault.prefixing("After a skipped turn", () -> steadyLook(game));
      if (!skipped.outcome().isOver() && skipped.player() != before.player().opponent()) {
        throw new Fault(
            "After " + before.player() + " skips a turn, " + skipped.player() + " is to move",
            SKIP);
      }
      game.undoSkipTurn();
    }
    before.require(look(game), "Trying to skip a turn left the position changed", SKIP);
  }

  /** Looks at a position, which must look the same every time and have a move unless it is over. */
  private Look steadyLook(GameCursor<?, ?> game) {
    Look first = Look.of(game);
    first.require(
        Look.of(game),
        "Looking at the position changed it",
        "Only play() and undo() may change a position.");
    if (first.moves().isEmpty() && !first.outcome().isOver()) {
      throw new Fault(
          "The game is undecided but has no moves",
          "List a pass as a move, or end the game in outcome().");
    }
    String pure = "An evaluator must depend on the position alone, and leave it unchanged.";
    Look evaluated = look(game);
    first.require(Look.of(game), "The evaluator changed the position", pure);
    evaluated.require(look(game), "The evaluator gave two answers", pure);
    return evaluated;
  }

  /** Finds out why a move gave one position on a copy, and another after moves were undone. */
  private void blame(Trail next, String name, Look onCopy, Look afterUndos) {
    Look fresh = Fault.prefixing("One move on, after " + name, () -> steadyLook(replayed(next)));
    Look again = look(replayed(next));
    requireApart(onCopy, next, "changed this one");
    fresh.require(
        again,
        "Move " + name + " led to two different positions",
        "A move must always lead to the same position. Make dice a chance node.");
    fresh.require(onCopy, "On a copy, move " + name + " leads elsewhere", COPY);
    fresh.require(
        afterUndos, "Once other moves are undone, move " + name + " leads elsewhere", UNDO);
  }

  /**
   * Plays a few moves and takes them back. Then does so again, with other moves on a copy in
   * between, which shows an undo stack that the two share.
   */
  private GameCursor<?, ?> detour(GameCursor<?, ?> game) {
    long seed = exam.random.nextLong();
    for (boolean disturbed : new boolean[] {false, true}) {
      SplittableRandom sameMoves = new SplittableRandom(seed);
      GameCursor<?, ?> twin = game.copy();
      List<Look> looks = new ArrayList<>();
      List<Integer> moves = new ArrayList<>();
      List<String> names = new ArrayList<>();
      while (moves.size() < DETOUR_PLIES && !game.outcome().isOver()) {
        Look look = steadyLook(game);
        int place = sameMoves.nextInt(look.moves().size());
        looks.add(look);
        names.add(Text.of(look.moves().get(place)));
        moves.add(Trail.play(game, place));
      }
      for (int i = 0; disturbed && i < DETOUR_PLIES && MoveList.of(twin).size() > 0; i++) {
        Trail.play(twin, exam.random.nextInt(MoveList.of(twin).size()));
      }
      String cause =
          disturbed ? "copy() is shallow, as moves on a copy spoiled undo()" : NOT_RESTORED + names;
      for (int ply = moves.size() - 1; ply >= 0; ply--) {
        game.undo(moves.get(ply));
        looks.get(ply).require(look(game), cause, disturbed ? SHARING : UNDO);
      }
    }
    return game;
  }

  /**
   * Plays a few random games twice, with another in between. State that positions share may show
   * only when a game is scored, and then the second time differs from the first.
   */
  private void replayWholeGames() {
    for (int seed = 0; seed < WHOLE_GAMES; seed++) {
      List<Look> first = new ArrayList<>();
      playWholeGame(seed, trail -> first.add(look(trail.game())));
      playWholeGame(-1 - seed, trail -> {});
      playWholeGame(
          seed,
          trail ->
              requireApart(first.get(trail.length()), trail, "changed where the same moves lead"));
    }
  }

  private void playWholeGame(long seed, Consumer<Trail> visit) {
    SplittableRandom random = new SplittableRandom(seed);
    exam.start.playOut(trail -> trail.anyPlace(random), visit);
  }

  /** Requires that moves elsewhere have left a position as it was. */
  private void requireApart(Look before, Trail trail, String effect) {
    String cause =
        isNode()
            ? "play() changes what positions share, as moves in another line "
            : "copy() is shallow, as moves on another copy ";
    before.require(look(trail.game()), cause + effect, isNode() ? IMMUTABLE : SHARING);
  }

  private boolean isNode() {
    return exam.start.game().state() instanceof Node;
  }

  /** The position, reached with no copy and no undo on the way. */
  private GameCursor<?, ?> replayed(Trail trail) {
    GameCursor<?, ?> game = exam.start.game().copy();
    trail.places().forEach(place -> Trail.play(game, place));
    return game;
  }

  private Look look(GameCursor<?, ?> game) {
    return Look.of(game, exam::evaluate);
  }
}
