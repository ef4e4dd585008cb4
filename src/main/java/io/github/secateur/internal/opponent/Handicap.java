package io.github.secateur.internal.opponent;

/**
 * What a strength from 0 to 1 holds a search to.
 *
 * @param plies the depth at which it stops, on average. At 0 it plays any move.
 * @param leaves the evaluations after which it begins no new depth
 * @param playouts what stands for both of those in a search by playouts, for each legal move
 * @param share the part of the caller's limits after which it begins no new depth, so that levels
 *     stay apart under tight limits
 * @param sight a slip must look good at every depth up to this one, on average
 * @param care how good a slip must look: 0 is just above the median move, and 1 is as good as the
 *     best
 * @param slip how likely each plausible move is to be played, compared with the one before it
 */
public record Handicap(
    double plies,
    double leaves,
    double playouts,
    double share,
    double sight,
    double care,
    double slip) {

  /** At the strengths 0, 0.2, 0.4, 0.6 and 0.8. Matches set these about equally far apart. */
  private static final Handicap[] STEPS = {
    new Handicap(0, 10, 4, 0.01, 0, 0.05, 0.93),
    new Handicap(1, 10, 4, 0.01, 0, 0.05, 0.93),
    new Handicap(2, 40, 12, 0.01, 0.85, 0.25, 0.42),
    new Handicap(5, 250, 50, 0.05, 1, 0.5, 0.23),
    new Handicap(10, 6000, 300, 0.3, 2, 0.5, 0.02)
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
      return new Handicap(
          low.plies / rest,
          low.leaves / cube,
          low.playouts / cube,
          low.share / rest,
          low.sight / rest,
          low.care,
          low.slip * rest);
    }
    Handicap high = STEPS[step + 1];
    return new Handicap(
        low.plies + part * (high.plies - low.plies),
        low.leaves * Math.pow(high.leaves / low.leaves, part),
        low.playouts * Math.pow(high.playouts / low.playouts, part),
        low.share * Math.pow(high.share / low.share, part),
        low.sight + part * (high.sight - low.sight),
        low.care + part * (high.care - low.care),
        low.slip + part * (high.slip - low.slip));
  }
}
