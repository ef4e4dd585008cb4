package io.github.secateur.internal.opponent;

import java.util.Random;

/**
 * What a strength from 0 to 1 holds a search to.
 *
 * @param plies the depth at which it stops, on average. At 0 it plays any move, unseen.
 * @param nodes the work after which it begins no new depth
 * @param playouts what stands for both of those in a Monte Carlo search
 * @param slip how likely each ranked move is to be played, compared with the one before it
 */
public record Handicap(double plies, double nodes, double playouts, double slip) {
  /** At the strengths 0, 0.2, 0.4, 0.6 and 0.8. Matches set these about equally far apart. */
  private static final Handicap[] STEPS = {
    new Handicap(0, 10, 4, 0.85),
    new Handicap(1, 10, 4, 0.85),
    new Handicap(2, 50, 25, 0.6),
    new Handicap(4, 300, 120, 0.35),
    new Handicap(8, 2000, 700, 0.08)
  };

  /** Goes evenly from step to step, and after the last without bound. */
  public static Handicap of(double strength) {
    double place = strength * STEPS.length;
    int step = Math.min((int) place, STEPS.length - 1);
    double part = place - step;
    Handicap low = STEPS[step];
    if (step == STEPS.length - 1) {
      double rest = 1 - part;
      double cube = rest * rest * rest;
      return new Handicap(low.plies / rest, low.nodes / cube, low.playouts / cube, low.slip * rest);
    }
    Handicap high = STEPS[step + 1];
    return new Handicap(
        low.plies + part * (high.plies - low.plies),
        low.nodes * Math.pow(high.nodes / low.nodes, part),
        low.playouts * Math.pow(high.playouts / low.playouts, part),
        low.slip + part * (high.slip - low.slip));
  }

  /** A whole depth for one move. */
  int drawPlies(Random random) {
    // TeaVM would make 0 of an infinite depth.
    return (int) Math.min(plies + random.nextDouble(), Integer.MAX_VALUE);
  }

  /** How many places to go down a ranking of so many moves. */
  int drawSlips(Random random, int moves) {
    int slips = 0;
    while (random.nextDouble() < slip) {
      slips++;
    }
    return slips % moves;
  }
}
