package io.github.secateur.cli.catalogue;

import io.github.secateur.PlayoutRule;
import io.github.secateur.games.tabletop.Hearts;
import io.github.secateur.games.tabletop.Ludo;
import io.github.secateur.games.tabletop.Spades;
import io.github.secateur.tabletop.TabletopGame;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Function;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/**
 * A tabletop game as {@code play} and {@code match} see it.
 *
 * @param fewestSeats the most is {@link #MOST_SEATS}
 * @param payoff what a payoff means, in words
 * @param dealer deals a new game for so many seats
 * @param view what a seat sees, as text
 * @param chance says what chance has done
 * @param <G> the game's class
 * @param <M> the type of a move
 */
public record TabletopEntry<G extends TabletopGame<G, M>, M>(
    String name,
    int fewestSeats,
    String payoff,
    BiFunction<Integer, Random, G> dealer,
    BiFunction<G, Integer, String> view,
    BiFunction<G, M, String> chance,
    PlayoutRule<G, M> rule) {

  /** The seats of a full table. */
  public static final int MOST_SEATS = 4;

  /** The names of the games. Other commands ask for these, and need not load the games. */
  public static final List<String> NAMES = List.of("hearts", "spades", "ludo");

  /** Picocli's converter for a GAME. */
  public static final class Reader implements ITypeConverter<TabletopEntry<?, ?>> {
    @Override
    public TabletopEntry<?, ?> convert(String name) {
      return switch (name.toLowerCase(Locale.ROOT)) {
        case "hearts" ->
            cards(
                "hearts",
                "minus the points taken",
                Hearts::new,
                Hearts::viewOf,
                Hearts::ruleOfThumb);
        case "spades" ->
            cards(
                "spades",
                "the team's lead in points",
                Spades::new,
                Spades::viewOf,
                Spades::ruleOfThumb);
        case "ludo" ->
            new TabletopEntry<Ludo, Ludo.Move>(
                "ludo",
                2,
                "1 for the winner",
                (seats, random) -> new Ludo(seats),
                Ludo::viewOf,
                (ludo, roll) -> "Seat " + ludo.turn() + " rolls " + ((Ludo.Roll) roll).pips(),
                Ludo::ruleOfThumb);
        default ->
            throw new TypeConversionException(
                "'" + name + "' is not one of " + String.join(", ", NAMES));
      };
    }
  }

  private static <G extends TabletopGame<G, M>, M> TabletopEntry<G, M> cards(
      String name,
      String payoff,
      Function<Random, G> dealer,
      BiFunction<G, Integer, String> view,
      PlayoutRule<G, M> rule) {
    return new TabletopEntry<>(
        name,
        MOST_SEATS,
        payoff,
        (seats, random) -> dealer.apply(random),
        view,
        (game, move) -> "Chance gives " + move,
        rule);
  }

  /**
   * A new game, which is the same for the same seed.
   *
   * @throws IllegalArgumentException if the game is not for that many seats
   */
  public G deal(int seats, long seed) {
    if (seats < fewestSeats || seats > MOST_SEATS) {
      String range = fewestSeats == MOST_SEATS ? "" : fewestSeats + " to ";
      throw new IllegalArgumentException(
          name + " is for " + range + MOST_SEATS + " seats, not " + seats);
    }
    return dealer.apply(seats, new Random(seed));
  }
}
