package io.github.secateur.cli;

import io.github.secateur.arena.Standings;
import io.github.secateur.arena.TunedEvaluator;
import io.github.secateur.arena.Tuner;
import io.github.secateur.cli.io.Streams;
import java.util.Locale;
import java.util.Optional;

/** Prints a row for each round of tuning. Their bars draw the curve of strength. */
final class Curve<S> {
  private static final int WIDTH = 40;

  private final Streams streams;
  private final long began = System.nanoTime();
  private Optional<TunedEvaluator<S>> best = Optional.empty();

  Curve(Streams streams) {
    this.streams = streams;
  }

  void begin(String game, String extent) {
    streams
        .out()
        .println("Learning " + game + " for " + extent + ". Ctrl-C saves the best so far.");
    streams.out().println("  seconds      games  score against the example's evaluator");
  }

  void add(Tuner.Progress<S> progress) {
    best = Optional.of(progress.best());
    String strength = progress.best().againstBaseline().map(Curve::bar).orElse("");
    double seconds = (System.nanoTime() - began) / 1e9;
    streams.out().printf(Locale.ROOT, "%9.1f %,10d  %s%n", seconds, progress.games(), strength);
  }

  /** The best evaluator of the last row. */
  Optional<TunedEvaluator<S>> best() {
    return best;
  }

  private static String bar(Standings match) {
    String filled = "#".repeat((int) Math.round(match.score() * WIDTH));
    return String.format(
        Locale.ROOT,
        "%3.0f%% of %3d |%s|",
        100 * match.score(),
        match.played(),
        filled + " ".repeat(WIDTH - filled.length()));
  }
}
