package io.github.secateur.bench.strength;

import io.github.secateur.AlphaBeta;
import io.github.secateur.Limits;
import io.github.secateur.Position;
import io.github.secateur.arena.Tuner;
import io.github.secateur.bench.strength.MatchTable.Played;
import io.github.secateur.bench.strength.MatchTable.Row;
import java.util.List;
import java.util.function.Function;

/** Evaluators tuned from all zeros, against the examples' own at equal nodes. */
final class TunerTable {
  private static final int NODES = 10_000;
  private static final int GAMES = 1000;

  private TunerTable() {}

  static MatchTable table() {
    return new MatchTable(
        "tuner",
        "A tuned evaluator against the example's own",
        List.of(
            row(Example.OTHELLO, OthelloFeatures.NAMES, OthelloFeatures::of),
            row(Example.CONNECT_FOUR, ConnectFourFeatures.NAMES, ConnectFourFeatures::of)));
  }

  private static <P extends Position> Row row(
      Example<P, Integer> example, List<String> names, Function<P, double[]> features) {
    return new Row(
        example.name(),
        conditions -> {
          // With openings of another length, it trains on none of the match's.
          var tuned =
              Tuner.in(conditions.arena(example).openingPlies(example.openingPlies() + 2))
                  .features(names, features)
                  .tune(conditions.tuningTime());
          Limits limits = conditions.nodes(NODES);
          return new Played(
              "%s, %d features, tuned for %d s"
                  .formatted(example.title(), names.size(), conditions.tuningTime().toSeconds()),
              limits,
              conditions.play(
                  example,
                  conditions.contestant("tuned", AlphaBeta.forPositions(tuned), limits),
                  conditions.contestant("own", example.alphaBeta(), limits),
                  GAMES));
        });
  }
}
