package io.github.secateur.internal.montecarlo;

/**
 * How widely one search's results vary. The tree policy measures all differences by that, so a
 * game's points may be on any scale.
 */
final class Spread {
  private static final int RESULTS_REMEMBERED = 1000;

  private int results;
  private double least = Double.POSITIVE_INFINITY;
  private double most = Double.NEGATIVE_INFINITY;
  private double mean;
  private double deviation;

  void add(double result) {
    least = result < least ? result : least;
    most = result > most ? result : most;
    results = Math.min(results + 1, RESULTS_REMEMBERED);
    double rate = 1.0 / results;
    mean += (result - mean) * rate;
    // In widths, since the squares of a game's own numbers might overflow or vanish.
    double was = deviation / width();
    double now = (result - mean) / width();
    deviation = width() * Math.sqrt(was * was + (now * now - was * was) * rate);
  }

  /** From the lowest result to the highest. Never 0. */
  double width() {
    return most - least > Double.MIN_NORMAL ? most - least : 1;
  }

  /** The standard deviation, but never so small that the search stops exploring. */
  double deviation() {
    return Math.max(deviation, width() / 10);
  }
}
