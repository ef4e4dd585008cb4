package io.github.secateur.arena;

import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;

/** Runs one game for two players: asks for moves, checks them, and rolls the dice. */
final class Referee<S, M> {
  private final Playthrough<S, M> game;
  private final int number;
  private final long seed;

  Referee(Playthrough<S, M> opening, int number, long seed) {
    this.game = opening;
    this.number = number;
    this.seed = seed;
  }

  /**
   * Plays the game, unless it is {@code calledOff} on the way.
   *
   * @throws Fault if a player or the game fails
   */
  Optional<GameLog<M>> run(
      Contestant<S, M> first, Contestant<S, M> second, int maxPlies, BooleanSupplier calledOff) {
    try {
      Seat<S, M> one = seat("first", first, Seeds.FIRST_PLAYER);
      Seat<S, M> two = seat("second", second, Seeds.SECOND_PLAYER);
      int openingMoves = game.moves().size();
      game.beginFingerprint();
      SplittableRandom dice = new SplittableRandom(Seeds.DICE.of(seed, number / 2));
      game.roll(dice);
      for (int ply = 0; ply < maxPlies && !game.isOver(); ply++) {
        game.playTurnOf(game.position().player() == PlayedGame.sideIn(number) ? one : two);
        // Asked after the move, since an interrupt cuts a search short and so spoils the game.
        if (calledOff.getAsBoolean()) {
          return Optional.empty();
        }
        game.roll(dice);
      }
      double value = game.isOver() ? game.position().outcome().value() : 0;
      var played = new PlayedGame<>(number, game.moves(), openingMoves, value, !game.isOver());
      return Optional.of(new GameLog<>(played, game.fingerprint(), one.nanos(), two.nanos()));
    } catch (Throwable e) {
      throw Fault.threw("The game", place(), e);
    }
  }

  private Seat<S, M> seat(String which, Contestant<S, M> contestant, Seeds seeds) {
    return new Seat<>(
        "The " + which + " player, '" + contestant + "',",
        this::place,
        () -> contestant.factory.forGame(number, seeds.of(seed, number)));
  }

  private String place() {
    return " in game " + number + " of seed " + seed + ", " + Moves.place(game.moves());
  }
}
