package io.github.secateur.arena;

import io.github.secateur.Limits;
import io.github.secateur.MonteCarlo;
import io.github.secateur.Opponent;
import io.github.secateur.Searcher;
import io.github.secateur.SearcherBuilder;
import io.github.secateur.tabletop.TabletopSearch;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * One side of a match: a name, and a way to make a player. Each game gets a new player, so that no
 * game depends on another.
 *
 * @param <S> the game's class
 * @param <M> the type of a move
 */
public final class Contestant<S, M> {
  /** Plays one game. */
  interface Mover<S, M> {
    /** Chooses among the {@code legal} moves of {@code state}, which is a copy. */
    @Nullable M move(S state, List<M> legal);

    /** Passes on news of a tabletop game, which only a {@link TabletopPlayer} follows. */
    default void tell(Consumer<TabletopPlayer<S, M>> news) {}
  }

  /** Makes the mover for the game with this number. */
  interface Factory<S, M> {
    Mover<S, M> forGame(int number, long seed);
  }

  private final String name;
  final Factory<S, M> factory;
  private final Factory<S, M> reseeding;

  Contestant(String name, Factory<S, M> factory) {
    this(name, factory, factory);
  }

  private Contestant(String name, Factory<S, M> factory, Factory<S, M> reseeding) {
    this.name = Objects.requireNonNull(name, "name");
    this.factory = factory;
    this.reseeding = reseeding;
  }

  /**
   * Plays the best move that a searcher finds within {@code limits}; an only move is just played.
   * It builds one for each game, so leave the builder as it is from now on.
   */
  public static <S, M> Contestant<S, M> of(
      String name, SearcherBuilder<S, M> searcher, Limits limits) {
    Objects.requireNonNull(searcher, "searcher");
    Objects.requireNonNull(limits, "limits");
    Factory<S, M> usual = (number, seed) -> searching(searcher.build(), limits);
    return new Contestant<>(
        name,
        usual,
        searcher instanceof MonteCarlo.Builder || searcher instanceof TabletopSearch.Builder
            ? (number, seed) -> searching(searcher.build(), limits.breakingTies(seed))
            : usual);
  }

  /** The same with a searcher that {@code searchers} makes for each game, from a seed. */
  public static <S, M> Contestant<S, M> searcher(
      String name, LongFunction<Searcher<S, M>> searchers, Limits limits) {
    Objects.requireNonNull(searchers, "searchers");
    Objects.requireNonNull(limits, "limits");
    return new Contestant<>(name, (number, seed) -> searching(searchers.apply(seed), limits));
  }

  /** Plays what {@code player} returns. All games share it, so it should remember nothing. */
  public static <S, M> Contestant<S, M> of(String name, Function<S, M> player) {
    Objects.requireNonNull(player, "player");
    return seeded(name, seed -> player);
  }

  /**
   * Makes a player for each game, from a seed that depends on the match's and the game's number.
   */
  public static <S, M> Contestant<S, M> seeded(String name, LongFunction<Function<S, M>> players) {
    Objects.requireNonNull(players, "players");
    return new Contestant<>(
        name,
        (number, seed) -> {
          Function<S, M> player = players.apply(seed);
          return (state, legal) -> player.apply(state);
        });
  }

  /**
   * Makes an opponent for each game, as in {@code seed -> Opponent.of(builder.build(), EASY,
   * seed)}.
   */
  public static <S, M> Contestant<S, M> opponent(
      String name, LongFunction<Opponent<S, M>> opponents, Limits limits) {
    Objects.requireNonNull(opponents, "opponents");
    Objects.requireNonNull(limits, "limits");
    return new Contestant<>(
        name,
        (number, seed) -> {
          Opponent<S, M> opponent = opponents.apply(seed);
          return (state, legal) -> opponent.move(state, limits).orElse(null);
        });
  }

  /** Plays any legal move. */
  public static <S, M> Contestant<S, M> random() {
    return new Contestant<>(
        "random",
        (number, seed) -> {
          SplittableRandom random = new SplittableRandom(seed);
          return (state, legal) -> legal.get(random.nextInt(legal.size()));
        });
  }

  /** For a start that has come before, where the same playouts would only repeat a game. */
  Contestant<S, M> reseeded() {
    return new Contestant<>(name, reseeding);
  }

  private static <S, M> Mover<S, M> searching(Searcher<S, M> searcher, Limits limits) {
    return (state, legal) ->
        legal.size() == 1 ? legal.get(0) : searcher.search(state, limits).move().orElse(null);
  }

  /** Its name in results and errors. */
  public String name() {
    return name;
  }

  @Override
  public String toString() {
    return name;
  }
}
