package io.github.secateur.arena;

import io.github.secateur.GameCursor;
import io.github.secateur.MutableBoard;
import io.github.secateur.Node;
import io.github.secateur.Position;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * Plays matches from one starting position. Each random opening is played twice, with the sides
 * changed and the same dice. Immutable: every setting returns a new arena.
 *
 * <p>If the players are repeatable, as one-thread searchers are under limits on depth or nodes and
 * with tables of a fixed size, a game depends only on the seed and its number.
 *
 * @param <S> the game's class
 * @param <M> the type of a move
 */
public final class Arena<S, M> {
  final GameCursor<S, M> start;
  final Settings settings;
  private final BiConsumer<? super PlayedGame<M>, ? super Standings> listener;

  private Arena(
      GameCursor<S, M> start,
      Settings settings,
      BiConsumer<? super PlayedGame<M>, ? super Standings> listener) {
    this.start = start;
    this.settings = settings;
    this.listener = Objects.requireNonNull(listener, "listener");
  }

  /** An arena for a {@link Node} game. */
  public static <N extends Node<N, M>, M> Arena<N, M> of(N start) {
    return of(GameCursor.<N, M>of(start));
  }

  /** An arena for a {@link Position} game. It plays on copies of {@code start}. */
  public static <P extends Position> Arena<P, Integer> of(P start) {
    return of(GameCursor.<P>of(start));
  }

  /** An arena for a {@link MutableBoard} game. It plays on copies of {@code start}. */
  public static <B extends MutableBoard<M>, M> Arena<B, M> of(B start) {
    return of(GameCursor.<B, M>of(start));
  }

  /** An arena for the game under {@code start}, for code that serves every kind of game. */
  public static <S, M> Arena<S, M> of(GameCursor<S, M> start) {
    if (start.outcome().isOver()) {
      throw new IllegalArgumentException("The game is already over: " + start.outcome());
    }
    return new Arena<>(start.copy(), new Settings(), (game, standings) -> {});
  }

  /** Draws the openings, the dice and the players' seeds from this seed. By default it is 0. */
  public Arena<S, M> seed(long seed) {
    return with(next -> next.seed = seed);
  }

  /**
   * Opens with exactly this many random plies; without dice, none repeats until all are used. By
   * default they have 4 plies, or as many as a shorter game allows.
   */
  public Arena<S, M> openingPlies(int plies) {
    Settings.require(
        plies >= 0 && plies <= 1000, "An opening must have from 0 to 1000 plies", plies);
    return with(next -> next.openingPlies = OptionalInt.of(plies));
  }

  /** Calls a game a draw this many plies after its opening: by default 1,000. Dice do not count. */
  public Arena<S, M> maxPlies(int plies) {
    Settings.require(plies >= 1, "The cap on length must be at least 1 ply", plies);
    return with(next -> next.maxPlies = plies);
  }

  /**
   * Plays this many games at once, from 1 (the default) to 256. Evaluators and shared functions are
   * then called from several threads.
   */
  public Arena<S, M> parallel(int games) {
    return with(next -> next.threads = Settings.checkThreads(games));
  }

  /**
   * Ends a match as soon as {@code test} has a {@link Sprt#verdict}, or undecided once 1,000 games
   * running have only repeated earlier ones.
   */
  public Arena<S, M> until(Sprt test) {
    return with(next -> next.sprt = Objects.requireNonNull(test, "test"));
  }

  /** Ends a match once {@code stop} is true. It is asked after every move, on the game's thread. */
  public Arena<S, M> stopWhen(BooleanSupplier stop) {
    return with(next -> next.stop = Objects.requireNonNull(stop, "stop"));
  }

  /** Tells {@code listener} of each game and the standings after it: in order, on your thread. */
  public Arena<S, M> listener(BiConsumer<? super PlayedGame<M>, ? super Standings> listener) {
    return new Arena<>(start, settings, listener);
  }

  /**
   * Plays this many games, best an even number. An interrupt ends the match with the games that are
   * finished, and the thread's flag stays set.
   *
   * @throws MatchException if a player makes an illegal move, or anything throws
   */
  public MatchResult<M> play(Contestant<S, M> first, Contestant<S, M> second, int games) {
    Settings.require(games >= 0, "The number of games must be 0 or more", games);
    return play(first, second, 0, games);
  }

  /**
   * Plays only the games with numbers from {@code from} up to but not including {@code to}. Such
   * parts of a match add up with {@link MatchResult#plus}.
   */
  public MatchResult<M> play(Contestant<S, M> first, Contestant<S, M> second, int from, int to) {
    Referee<S, M> referee = new Referee<>(start, settings, first, second);
    var played =
        new Match<>(settings, referee::prepare, game -> referee.count(game, listener))
            .play(from, to);
    var result = new MatchResult<>(first + " against " + second, settings.seed, played.games());
    if (played.fault() != null) {
      throw new MatchException(played.fault(), result);
    }
    return result;
  }

  Arena<S, M> withoutTest() {
    return with(next -> next.sprt = null);
  }

  private Arena<S, M> with(Consumer<Settings> change) {
    return new Arena<>(start, settings.with(change), listener);
  }
}
