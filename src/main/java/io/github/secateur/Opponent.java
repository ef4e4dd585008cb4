package io.github.secateur;

import io.github.secateur.internal.opponent.BackgroundTurn;
import io.github.secateur.internal.opponent.Handicap;
import io.github.secateur.internal.opponent.Luck;
import io.github.secateur.internal.opponent.Root;
import io.github.secateur.internal.opponent.Turn;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Plays with any {@link Searcher}, at any strength from random to the searcher's own, and varies
 * its play. A weaker one looks less far ahead, and more often slips to a worse move that looks good
 * to a shallower search.
 *
 * <p>It never slips from a win or a draw that it has proved, nor into a loss that it has proved.
 * Points count as one of those by their sign. From {@link Level#EASY} up it stops a win in one. It
 * plays the only move, or a proved win, at once, and in a lost game it goes on resisting.
 *
 * <p>Its luck comes from the seed, the position and the number of moves that it has been asked for.
 * So one that is made anew for every move has the same level as one that is kept. Only one that is
 * kept knows its last move, and avoids taking it back for nothing.
 *
 * @param <S> the game's class: for two players, or a tabletop game
 * @param <M> the type of a move
 */
public final class Opponent<S, M> {
  private final Searcher<S, M> searcher;
  private final Handicap handicap;
  private final long seed;
  private final AtomicLong turns = new AtomicLong();
  private final AtomicReference<@Nullable M> lastMove = new AtomicReference<>();

  private Opponent(Searcher<S, M> searcher, double strength, long seed) {
    this.searcher = Objects.requireNonNull(searcher, "searcher");
    this.handicap = Handicap.of(strength);
    this.seed = seed;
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
    return turn(Root.of(root), limits).play(searcher);
  }

  /**
   * Starts to think on another thread and returns at once. The result's {@link Result#move} is the
   * opponent's choice, but its {@link Result#score} is that of the best move found. To score the
   * choice, use a {@link Review}. To think on the player's time, start with no limits and give them
   * later.
   */
  public RunningSearch<M> start(S root, Limits limits) {
    return new BackgroundTurn<>(turn(Root.<S, M>of(root).copy(), limits), searcher);
  }

  private Turn<S, M> turn(Root<S, M> root, Limits limits) {
    Luck luck = new Luck(seed);
    luck.mixIn(turns.getAndIncrement());
    return new Turn<>(root, limits, handicap, luck, lastMove);
  }
}
