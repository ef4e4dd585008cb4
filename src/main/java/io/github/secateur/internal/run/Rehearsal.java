package io.github.secateur.internal.run;

import io.github.secateur.Limits;
import io.github.secateur.MoveList;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Position;
import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.game.GameKind;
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
public final class Rehearsal implements Position {
  private static final Set<List<Object>> REHEARSED = new HashSet<>();
  private static final int PLIES = 3;

  private int played;
  private int sum;

  private Rehearsal() {}

  /** Rehearses a new {@code algorithm}, unless that has been done for this builder and threads. */
  public static void once(
      Class<?> builder, int threads, IntFunction<Algorithm<Integer>> algorithm) {
    synchronized (REHEARSED) {
      if (REHEARSED.add(Arrays.asList(builder, threads))) {
        Limits limits = Limits.nodes(200).andTime(Duration.ofDays(1));
        Engine<Rehearsal, Integer> engine =
            new Engine<>(
                GameKind.POSITION, game -> game.sum, algorithm.apply(threads), System::nanoTime);
        engine.search(new Rehearsal(), limits.breakingTies(0).ranking(2)).move();
        engine.search(new Rehearsal(), limits.andNodes(5)).move();
        engine.forget();
        new Game<>(GameKind.POSITION.cursor(new Rehearsal()))
            .copy(); // As a node does, it reads fields.
      }
    }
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
  public Rehearsal copy() {
    Rehearsal copy = new Rehearsal();
    copy.played = played;
    copy.sum = sum;
    return copy;
  }
}
