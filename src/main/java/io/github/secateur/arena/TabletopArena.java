package io.github.secateur.arena;

import io.github.secateur.tabletop.TabletopGame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.LongFunction;
import java.util.stream.Collectors;

/**
 * Plays matches of a {@link TabletopGame}. Each deal is played once for each team, with the
 * contestants moved round, so that the luck of the cards cancels. Partners belong to one
 * contestant, but each seat has a player of its own, which gets only what that seat sees.
 * Immutable: every setting returns a new arena.
 *
 * <p>If the players are repeatable, a deal depends only on the seed and its number.
 *
 * @param <G> the game's class
 * @param <M> the type of a move
 */
public final class TabletopArena<G extends TabletopGame<G, M>, M> {
  private final LongFunction<G> dealer;
  private final Settings settings;
  private final Consumer<? super PlayedDeal<M>> listener;

  private TabletopArena(
      LongFunction<G> dealer, Settings settings, Consumer<? super PlayedDeal<M>> listener) {
    this.dealer = Objects.requireNonNull(dealer, "dealer");
    this.settings = settings;
    this.listener = Objects.requireNonNull(listener, "listener");
  }

  /** An arena whose games come from {@code dealer}: a new one each time, alike for one seed. */
  public static <G extends TabletopGame<G, M>, M> TabletopArena<G, M> of(LongFunction<G> dealer) {
    return new TabletopArena<G, M>(dealer, new Settings(), deal -> {});
  }

  /** Draws the deals, the dice and the players' seeds from this seed. By default it is 0. */
  public TabletopArena<G, M> seed(long seed) {
    return with(next -> next.seed = seed);
  }

  /**
   * Plays this many deals at once, from 1 (the default) to 256. The dealer and shared functions are
   * then called from several threads.
   */
  public TabletopArena<G, M> parallel(int deals) {
    return with(next -> next.threads = Settings.checkThreads(deals));
  }

  /** Ends a match once {@code stop} is true. It is asked after every move, on the game's thread. */
  public TabletopArena<G, M> stopWhen(BooleanSupplier stop) {
    return with(next -> next.stop = Objects.requireNonNull(stop, "stop"));
  }

  /** Tells {@code listener} of each finished deal: in order, on your thread. */
  public TabletopArena<G, M> listener(Consumer<? super PlayedDeal<M>> listener) {
    return new TabletopArena<>(dealer, settings, listener);
  }

  /**
   * Plays {@code first} as each team in turn, against {@code second} in all other seats. An
   * interrupt ends the match with the deals that are finished, and the thread's flag stays set.
   *
   * @throws TabletopMatchException if a player makes an illegal move, anything throws, or a game
   *     has not ended after 100,000 moves
   */
  public TabletopResult<M> play(Contestant<G, M> first, Contestant<G, M> second, int deals) {
    return play(List.of(first, second), deals);
  }

  /**
   * Gives each contestant one team. If there are more teams, the last contestant takes them. If
   * there are fewer, as in a game for one, the contestants take turns to sit out.
   */
  public TabletopResult<M> play(List<Contestant<G, M>> contestants, int deals) {
    Settings.require(deals >= 0, "The number of deals must be 0 or more", deals);
    return play(contestants, 0, deals);
  }

  /**
   * Plays only the deals with numbers from {@code from} up to but not including {@code to}. Such
   * parts of a match add up with {@link TabletopResult#plus}.
   */
  public TabletopResult<M> play(List<Contestant<G, M>> contestants, int from, int to) {
    List<Contestant<G, M>> lineUp = List.copyOf(contestants);
    if (lineUp.isEmpty()) {
      throw new IllegalArgumentException("A match needs a contestant");
    }
    IntFunction<Match.Game<PlayedDeal<M>>> prepare =
        number -> calledOff -> playDeal(lineUp, number, calledOff);
    var played = new Match<>(settings, prepare, this::report).play(from, to);
    List<String> names = lineUp.stream().map(Contestant::name).collect(Collectors.toList());
    var result = new TabletopResult<>(names, settings.seed, played.games());
    if (played.fault() != null) {
      throw new TabletopMatchException(played.fault(), result);
    }
    return result;
  }

  private TabletopArena<G, M> with(Consumer<Settings> change) {
    return new TabletopArena<>(dealer, settings.with(change), listener);
  }

  private boolean report(PlayedDeal<M> deal) {
    listener.accept(deal);
    return false; // There is no sequential test to end the match.
  }

  private Optional<PlayedDeal<M>> playDeal(
      List<Contestant<G, M>> lineUp, int number, BooleanSupplier calledOff) {
    long dealSeed = Seeds.OPENINGS.of(settings.seed, number);
    String title = "deal " + number + " of seed " + settings.seed;
    int[] teams = new TabletopPlaythrough<>(title, dealer, dealSeed).teams();
    List<Integer> order = orderRoundTheTable(lineUp.size(), teams, dealSeed);
    List<PlayedDeal.Game<M>> games = new ArrayList<>();
    while (games.size() < order.size()) {
      int[] seating = Arrays.stream(teams).map(order::get).toArray();
      Optional<PlayedDeal.Game<M>> game =
          new TabletopPlaythrough<>(title, dealer, dealSeed).play(lineUp, seating, calledOff);
      if (!game.isPresent()) {
        return Optional.empty();
      }
      games.add(game.get());
      Collections.rotate(order, 1);
    }
    return Optional.of(new PlayedDeal<>(number, dealSeed, games));
  }

  /** The contestant for each team in a deal's first game, and then those who wait for a turn. */
  private static List<Integer> orderRoundTheTable(int contestants, int[] teams, long dealSeed) {
    int count = Math.max(contestants, Arrays.stream(teams).max().orElse(0) + 1);
    List<Integer> order = new ArrayList<>();
    for (int team = 0; team < count; team++) {
      order.add(Math.min(team, contestants - 1));
    }
    // Moving round keeps neighbours, and it can pay to sit after a weak player.
    Collections.shuffle(order.subList(1, count), new Random(Seeds.SEATING.of(dealSeed, 0)));
    return order;
  }
}
