package io.github.secateur;

import io.github.secateur.internal.opponent.BackgroundTurn;
import io.github.secateur.internal.opponent.Handicap;
import io.github.secateur.internal.opponent.Root;
import io.github.secateur.internal.opponent.Turn;
import io.github.secateur.internal.table.Hashes;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;

/**
 * Plays with any {@link Searcher}, at any strength from random to the searcher's own, and varies
 * its play. A weaker one looks less far ahead, and more often slips to a worse move.
 *
 * <p>It never slips from a win or a draw that it has proved, nor into a loss that it has proved.
 * Points count as one of those by their sign. Of equal moves it takes one that gets there sooner.
 * It plays the only move, or a proved win, at once, and in a lost game it goes on resisting.
 *
 * @param <S> the game's {@link Node}, {@link Position} or {@link MutableBoard} class
 * @param <M> the type of a move
 */
public final class Opponent<S, M> {
  private final Searcher<S, M> searcher;
  private final Handicap handicap;
  private final Random random;
  private final List<WeakReference<Result<M>>> ownResults = new ArrayList<>();

  private Opponent(Searcher<S, M> searcher, double strength, long seed) {
    this.searcher = Objects.requireNonNull(searcher, "searcher");
    this.handicap = Handicap.of(strength);
    this.random = new Random(Hashes.derive(seed, 0)); // Unmixed, close seeds begin alike.
  }

  /** An opponent that thinks with {@code searcher}. Give each game a new seed for new play. */
  public static <S, M> Opponent<S, M> of(Searcher<S, M> searcher, Level level, long seed) {
    return of(searcher, Objects.requireNonNull(level, "level").strength(), seed);
  }

  /** An opponent of any strength, from 0, which plays at random, to 1, {@link Level#BEST}. */
  public static <S, M> Opponent<S, M> of(Searcher<S, M> searcher, double strength, long seed) {
    if (!(strength >= 0 && strength <= 1)) {
      throw new IllegalArgumentException("A strength must be from 0 to 1, not " + strength);
    }
    return new Opponent<>(searcher, strength, seed);
  }

  /** Thinks within {@code limits} and picks a move: none if the root is over or a chance node. */
  public Optional<M> move(S root, Limits limits) {
    return new Turn<>(Root.of(root), searcher, handicap, random)
        .play(searcher, root, limits)
        .move();
  }

  /**
   * Starts to think on another thread and returns at once. The result's {@link Result#move} is the
   * opponent's choice. To think on the player's time, start with no limits and give them later.
   */
  public RunningSearch<M> start(S root, Limits limits) {
    Turn<M> turn = new Turn<>(Root.<M>of(root).copy(), searcher, handicap, random);
    return BackgroundTurn.start(turn, searcher, root, limits, this::remember);
  }

  /**
   * The move of a result from this opponent's {@link #start}, on any thread.
   *
   * @throws IllegalArgumentException for any other result, whose move is not of this strength
   */
  @SuppressWarnings("ReferenceEquality") // Another search may have an equal result.
  public synchronized Optional<M> choose(Result<M> result) {
    Objects.requireNonNull(result, "result");
    if (ownResults.stream().noneMatch(own -> own.get() == result)) {
      throw new IllegalArgumentException(
          "This result is not from this opponent's start(), so its move is not of this strength."
              + " Think with opponent.start() or opponent.move(), not with the searcher.");
    }
    return result.move();
  }

  private synchronized void remember(Result<M> result) {
    ownResults.removeIf(own -> own.get() == null);
    ownResults.add(new WeakReference<>(result));
  }
}
