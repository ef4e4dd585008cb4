package io.github.secateur.arena;

import io.github.secateur.GameCursor;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;

/** Runs a match for two: each opening from both sides, until the test has a verdict. */
final class Referee<S, M> {
  // Repeats add no evidence, so a test that gets nothing else would never end.
  private static final int MOST_REPEATED_PAIRS = 500;

  private final Settings settings;
  private final Openings<S, M> openings;
  private final Contestant<S, M> first;
  private final Contestant<S, M> second;
  private final Tally tally = new Tally();

  Referee(
      GameCursor<S, M> start, Settings settings, Contestant<S, M> first, Contestant<S, M> second) {
    this.settings = settings;
    this.first = Objects.requireNonNull(first, "first");
    this.second = Objects.requireNonNull(second, "second");
    openings = new Openings<>(start, settings.openingPlies, settings.seed);
  }

  /** Plays the opening of a game, and leaves the rest for any thread. Numbers may not go down. */
  Match.Game<PlayedGame<M>> prepare(int number) {
    var opening = openings.get(number / 2);
    boolean mayRepeat = openings.mayRepeat();
    String title = "game " + number + " of seed " + settings.seed;
    var game = new TwoPlayerPlaythrough<>(title, opening.position, opening.moves());
    return calledOff -> game.blaming("The game", () -> play(game, number, mayRepeat, calledOff));
  }

  private Optional<PlayedGame<M>> play(
      TwoPlayerPlaythrough<S, M> game, int number, boolean mayRepeat, BooleanSupplier calledOff) {
    long firstSeed = Seeds.FIRST_PLAYER.of(settings.seed, number);
    long secondSeed = Seeds.SECOND_PLAYER.of(settings.seed, number);
    var one = game.new Seat("The first player, '" + first + "',", first, firstSeed, mayRepeat);
    var two = game.new Seat("The second player, '" + second + "',", second, secondSeed, mayRepeat);
    int openingMoves = game.moves().size();
    game.beginFingerprint();
    SplittableRandom dice = new SplittableRandom(Seeds.DICE.of(settings.seed, number / 2));
    game.playChance(dice);
    for (int ply = 0; ply < settings.maxPlies && !game.isOver(); ply++) {
      game.playTurnOf(game.position.player() == PlayedGame.sideIn(number) ? one : two);
      // Asked after the move, since an interrupt cuts a search short and so spoils the game.
      if (calledOff.getAsBoolean()) {
        return Optional.empty();
      }
      game.playChance(dice);
    }
    boolean capped = !game.isOver();
    double value = capped ? 0 : game.position.outcome().value();
    return Optional.of(
        new PlayedGame<>(
            number,
            game.moves(),
            openingMoves,
            value,
            capped,
            game.fingerprint(),
            one.nanos,
            two.nanos));
  }

  /** Adds a game to the standings, reports them, and says whether they end the match. */
  boolean count(PlayedGame<M> game, BiConsumer<? super PlayedGame<M>, ? super Standings> listener) {
    tally.add(game);
    Standings standings = tally.standings();
    listener.accept(game, standings);
    return settings.sprt != null
        && (settings.sprt.verdict(standings) != Sprt.Verdict.UNDECIDED
            || tally.repeatsRunning() == MOST_REPEATED_PAIRS);
  }
}
