package io.github.secateur.internal.ismcts;

import io.github.secateur.Limits;
import io.github.secateur.internal.run.Engine;
import io.github.secateur.tabletop.TabletopGame;
import java.time.Duration;
import java.util.List;
import java.util.Random;

/** A tiny game, searched once so that no time limit pays for loading the library's classes. */
record WarmUp(int sum) implements TabletopGame<WarmUp, Integer> {
  private static boolean isDone;

  static synchronized void once() {
    if (!isDone) {
      isDone = true;
      Settings<WarmUp, Integer> defaults = new Settings<>(null, null, 0, 0, 1, 0);
      new Engine<>(new InformationSetSearch<>(defaults), System::nanoTime)
          .search(new WarmUp(0), Limits.nodes(100).andTime(Duration.ofDays(1)));
    }
  }

  @Override
  public int seats() {
    return 1;
  }

  @Override
  public int seatToMove() {
    return 0;
  }

  @Override
  public boolean isOver() {
    return sum > 3;
  }

  @Override
  public List<Integer> moves() {
    return List.of(1, 2);
  }

  @Override
  public WarmUp play(Integer move) {
    return new WarmUp(sum + move);
  }

  @Override
  public double payoff(int seat) {
    return sum;
  }

  @Override
  public WarmUp copyAsSeenBy(int seat, Random random) {
    return this;
  }
}
