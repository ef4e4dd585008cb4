package io.github.secateur.arena;

import io.github.secateur.arena.Contestant.Mover;
import java.time.Duration;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;

/** Runs one game: asks for moves and checks them, rolls the dice, and keeps the time. */
final class Referee<S, M> {
  /** A game, and how long each contestant thought. */
  record Report<M>(PlayedGame<M> game, Duration firstTime, Duration secondTime) {}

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
  Optional<Report<M>> run(
      Contestant<S, M> first, Contestant<S, M> second, int maxPlies, BooleanSupplier calledOff) {
    try {
      Seat one = new Seat(first, Seeds.FIRST_PLAYER);
      Seat two = new Seat(second, Seeds.SECOND_PLAYER);
      int openingMoves = game.moves().size();
      SplittableRandom dice = new SplittableRandom(Seeds.DICE.of(seed, number / 2));
      game.roll(dice);
      for (int ply = 0; ply < maxPlies && !game.isOver(); ply++) {
        (game.position().player() == PlayedGame.sideIn(number) ? one : two).move();
        // Asked after the move, since an interrupt cuts a search short and so spoils the game.
        if (calledOff.getAsBoolean()) {
          return Optional.empty();
        }
        game.roll(dice);
      }
      double value = game.isOver() ? game.position().outcome().value() : 0;
      var played = new PlayedGame<>(number, game.moves(), openingMoves, value, !game.isOver());
      return Optional.of(new Report<>(played, one.time, two.time));
    } catch (Fault fault) {
      throw fault;
    } catch (Throwable e) {
      throw threw("The game", e);
    }
  }

  private final class Seat {
    private final String who;
    private final Mover<S, M> mover;
    private Duration time = Duration.ZERO;

    Seat(Contestant<S, M> contestant, Seeds seeds) {
      who =
          "The "
              + (seeds == Seeds.FIRST_PLAYER ? "first" : "second")
              + " player, '"
              + contestant
              + "',";
      try {
        mover = contestant.factory.forGame(number, seeds.of(seed, number));
      } catch (Throwable e) {
        throw threw(who, e);
      }
    }

    void move() {
      Playthrough<S, M>.Turn turn = game.beginTurn();
      long began = System.nanoTime();
      M move;
      try {
        move = mover.move(turn.handed);
      } catch (Throwable e) {
        throw threw(who, e);
      }
      time = time.plusNanos(System.nanoTime() - began);
      if (move == null || !turn.tryPlay(move)) {
        throw new Fault(who + " played the illegal move " + Playthrough.text(move) + place(), null);
      }
    }
  }

  private Fault threw(String who, Throwable cause) {
    return new Fault(who + " threw" + place() + ": " + cause, cause);
  }

  private String place() {
    return " in game " + number + " of seed " + seed + ", " + game.place();
  }
}
