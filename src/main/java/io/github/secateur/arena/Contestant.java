package io.github.secateur.arena;

import io.github.secateur.Limits;
import io.github.secateur.MonteCarlo;
import io.github.secateur.MoveList;
import io.github.secateur.Opponent;
import io.github.secateur.Position;
import io.github.secateur.Searcher;
import io.github.secateur.SearcherBuilder;
import io.github.secateur.StateWithMoves;
import io.github.secateur.tabletop.TabletopGame;
import io.github.secateur.tabletop.TabletopSearch;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.LongFunction;

/**
 * One side of a match: a name, and a way to make a player. Each game gets a new player, so that no
 * game depends on another.
 *
 * @param <S> the game's class
 * @param <M> the type of a move
 */
public final class Contestant<S, M> {
  /** Makes a player for one game. In a game for two, it is only asked for moves. */
  interface Players<S, M> {
    /** If the start may have come before, a player that draws random numbers needs new ones. */
    TabletopPlayer<S, M> create(long seed, boolean mayRepeat);
  }

  private final String name;
  final Players<S, M> players;

  Contestant(String name, Players<S, M> players) {
    this.name = Objects.requireNonNull(name, "name");
    this.players = players;
  }

  /**
   * Plays the best move that a searcher finds within {@code limits}; an only move is just played.
   * It builds one for each game, so leave the builder as it is from now on.
   */
  public static <S, M> Contestant<S, M> of(
      String name, SearcherBuilder<S, M> searcher, Limits limits) {
    Objects.requireNonNull(searcher, "searcher");
    Objects.requireNonNull(limits, "limits");
    boolean playsOut =
        searcher instanceof MonteCarlo.Builder || searcher instanceof TabletopSearch.Builder;
    return new Contestant<>(
        name,
        (seed, mayRepeat) ->
            searching(
                searcher.build(), playsOut && mayRepeat ? limits.breakingTies(seed) : limits));
  }

  /** The same with a searcher that {@code searchers} makes for each game, from a seed. */
  public static <S, M> Contestant<S, M> searcher(
      String name, LongFunction<Searcher<S, M>> searchers, Limits limits) {
    Objects.requireNonNull(searchers, "searchers");
    Objects.requireNonNull(limits, "limits");
    return new Contestant<>(name, (seed, mayRepeat) -> searching(searchers.apply(seed), limits));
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
    return new Contestant<>(name, (seed, mayRepeat) -> players.apply(seed)::apply);
  }

  /**
   * Makes an opponent for each game, as in {@code seed -> Opponent.of(builder.build(), EASY,
   * seed)}.
   */
  public static <S, M> Contestant<S, M> opponent(
      String name, LongFunction<Opponent<S, M>> opponents, Limits limits) {
    Objects.requireNonNull(opponents, "opponents");
    Objects.requireNonNull(limits, "limits");
    return seeded(
        name,
        seed -> {
          Opponent<S, M> opponent = opponents.apply(seed);
          return state -> opponent.move(state, limits).get();
        });
  }

  /** Plays any legal move. */
  public static <S, M> Contestant<S, M> random() {
    return seeded(
        "random",
        seed -> {
          SplittableRandom random = new SplittableRandom(seed);
          return state -> {
            List<M> legal = legalMoves(state);
            return legal.get(random.nextInt(legal.size()));
          };
        });
  }

  private static <S, M> TabletopPlayer<S, M> searching(Searcher<S, M> searcher, Limits limits) {
    return state -> {
      List<M> legal = legalMoves(state);
      return legal.size() == 1 ? legal.get(0) : searcher.search(state, limits).move().get();
    };
  }

  @SuppressWarnings("unchecked") // The arena ties M to the game.
  private static <S, M> List<M> legalMoves(S state) {
    if (state instanceof Position position) {
      return (List<M>) MoveList.of(position).toList();
    }
    return state instanceof TabletopGame<?, ?> game
        ? (List<M>) game.moves()
        : ((StateWithMoves<M>) state).moves();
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
