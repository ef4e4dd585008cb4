package io.github.secateur.internal.montecarlo;

/** The weights of the search. */
final class Tune {
  static Tune next = new Tune();
  double c = 0.5, k = 2, kw = 0.3, prior = 1, mast = 2, mastw = 0.05, rate = 0.005, reply = 0;
  double grow = 0.1, inherit = 4, keep = 1, cut = 500;
}
