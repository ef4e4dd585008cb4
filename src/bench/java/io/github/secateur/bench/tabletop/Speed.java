package io.github.secateur.bench.tabletop;

import io.github.secateur.Limits;
import io.github.secateur.Searcher;
import io.github.secateur.internal.run.SeededRandom;
import io.github.secateur.tabletop.TabletopGame;
import io.github.secateur.tabletop.TabletopSearch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** Playouts a second, at every stage of a game: with no tree, in a search, and on two threads. */
final class Speed {
  static final String HEAD =
      "| Playouts a second | With no tree | In a search | Share | On two threads | Gain |\n"
          + "|---|---|---|---|---|---|";

  private static final int POSITIONS = 40;
  private static final int WARM_UPS = 1;
  private static final int PASSES = 5;

  /** Keeps the JIT compiler from dropping the bare playouts. */
  static double sink;

  private Speed() {}

  /** Each rate is one over the time of a playout: the mean over the positions of its median. */
  static <G extends TabletopGame<G, M>, M> String row(
      Example<G, M> example, Limits limits, long seed) {
    long nanos = limits.maxTime().orElseThrow().toNanos();
    Random random = new SeededRandom(seed);
    List<G> positions = positions(example, random);
    Searcher<G, M> one = TabletopSearch.<G, M>builder().build();
    Searcher<G, M> two = TabletopSearch.<G, M>builder().threads(2).build();
    double[][][] seconds = new double[3][POSITIONS][PASSES];
    for (int pass = -WARM_UPS; pass < PASSES; pass++) {
      for (int i = 0; i < POSITIONS; i++) {
        seconds[0][i][Math.max(0, pass)] = secondsForBarePlayout(positions.get(i), nanos, random);
        seconds[1][i][Math.max(0, pass)] = secondsForPlayout(one, positions.get(i), limits);
        seconds[2][i][Math.max(0, pass)] = secondsForPlayout(two, positions.get(i), limits);
      }
    }
    double bare = meanOfMedians(seconds[0]);
    double alone = meanOfMedians(seconds[1]);
    double together = meanOfMedians(seconds[2]);
    return String.format(
        Locale.ROOT,
        "| %s | %,.0f | %,.0f | %.0f%% | %,.0f | %.2f |",
        example.name(),
        1 / bare,
        1 / alone,
        100 * bare / alone,
        1 / together,
        alone / together);
  }

  private static double meanOfMedians(double[][] byPosition) {
    return Arrays.stream(byPosition)
        .mapToDouble(passes -> Arrays.stream(passes).sorted().toArray()[PASSES / 2])
        .average()
        .orElseThrow();
  }

  /** Positions with a choice, picked evenly from random games. */
  private static <G extends TabletopGame<G, M>, M> List<G> positions(
      Example<G, M> example, Random random) {
    List<G> positions = new ArrayList<>();
    while (positions.size() < POSITIONS) {
      List<G> choices = new ArrayList<>();
      for (G game = example.dealer().apply(random.nextLong()); !game.isOver(); ) {
        List<M> moves = game.moves();
        if (game.seatToMove() != TabletopGame.CHANCE && moves.size() > 1) {
          choices.add(game.copyAsSeenBy(game.seatToMove(), random));
        }
        game = game.play(moves.get(random.nextInt(moves.size())));
      }
      positions.add(choices.get(random.nextInt(choices.size())));
    }
    return positions;
  }

  private static <G extends TabletopGame<G, M>, M> double secondsForBarePlayout(
      G game, long nanos, Random random) {
    long start = System.nanoTime();
    long playouts = 0;
    do {
      G end = PlainIsmcts.playOut(game.copyAsSeenBy(game.seatToMove(), random), random);
      for (int seat = 0; seat < end.seats(); seat++) {
        sink += end.payoff(seat);
      }
    } while (++playouts % 8 != 0 || System.nanoTime() - start < nanos);
    return (System.nanoTime() - start) / 1e9 / playouts;
  }

  private static <G> double secondsForPlayout(Searcher<G, ?> searcher, G game, Limits limits) {
    long start = System.nanoTime();
    long playouts = searcher.search(game, limits).leaves();
    return (System.nanoTime() - start) / 1e9 / Math.max(1, playouts);
  }
}
