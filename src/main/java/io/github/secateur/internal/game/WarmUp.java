package io.github.secateur.internal.game;

import io.github.secateur.Limits;
import io.github.secateur.MoveList;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Position;
import io.github.secateur.Searcher;
import io.github.secateur.internal.platform.Platform;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;

/**
 * A tiny game that each algorithm searches once when its first searcher is built. Loading and
 * linking the library's classes takes tens of milliseconds, which no time limit should pay for.
 */
public final class WarmUp implements Position {
  private static final Set<List<Object>> DONE = new HashSet<>();
  private static final int PLIES = 3;

  private int played;
  private int sum;

  private WarmUp() {}

  /**
   * Searches this game, unless that has been done for this algorithm and these threads.
   *
   * @param searcher builds the algorithm with default settings, on so many threads
   */
  public static void once(
      Class<?> algorithm, int threads, IntFunction<Searcher<WarmUp, Integer>> searcher) {
    int oneOrTwo = Math.min(threads, 2);
    synchronized (DONE) {
      if (DONE.add(Arrays.asList(algorithm, oneOrTwo))) {
        Platform.CURRENT.copyNothingFor(WarmUp.class);
        Limits limits = Limits.nodes(200).andTime(Duration.ofDays(1));
        Searcher<WarmUp, Integer> plain = searcher.apply(oneOrTwo);
        plain.search(new WarmUp(), limits.breakingTies(0).ranking(2)).move();
        plain.search(new WarmUp(), limits.andNodes(5)).move();
        plain.forget();
        new Game<>(GameKind.POSITION.cursor(new WarmUp())).copy(); // Loads the check of a copy.
      }
    }
  }

  public double evaluate() {
    return sum;
  }

  @Override
  public Player player() {
    return played % 2 == 0 ? Player.MAX : Player.MIN;
  }

  @Override
  public Outcome outcome() {
    return played == PLIES ? Outcome.points(sum) : Outcome.undecided();
  }

  @Override
  public void moves(MoveList moves) {
    moves.add(1);
    moves.add(2);
  }

  @Override
  public void play(int move) {
    played++;
    sum += move;
  }

  @Override
  public void undo(int move) {
    played--;
    sum -= move;
  }

  @Override
  public long key() {
    return (long) sum * PLIES + played;
  }

  @Override
  public WarmUp copy() {
    WarmUp copy = new WarmUp();
    copy.played = played;
    copy.sum = sum;
    return copy;
  }
}
