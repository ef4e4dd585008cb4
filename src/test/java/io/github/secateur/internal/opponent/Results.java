package io.github.secateur.internal.opponent;

import io.github.secateur.Line;
import io.github.secateur.Result;
import io.github.secateur.Score;
import io.github.secateur.StopReason;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;

/** Made-up results, so that a test of an opponent depends on no searcher. */
final class Results {
  private Results() {}

  /** A ranking of MAX's moves, with scores that count down from {@code best}. */
  static <M> Result<M> ranking(List<M> moves, double best, StopReason reason, boolean estimate) {
    List<Line<M>> lines =
        IntStream.range(0, moves.size())
            .mapToObj(i -> new Line<>(Score.of(best - i), List.of(moves.get(i))))
            .toList();
    return new Result<>(Score.of(best), lines, 1, reason, estimate, 1, 1, Duration.ZERO);
  }

  /** A finished depth with these moves in order, all ahead. */
  static <M> Result<M> ranking(List<M> moves) {
    return ranking(moves, moves.size(), StopReason.DEPTH, false);
  }

  /** {@code result} after this much work. Every node was a leaf. */
  static <M> Result<M> costing(Result<M> result, int depth, long nodes, Duration elapsed) {
    return new Result<>(
        result.score(),
        result.ranking(),
        depth,
        result.stopReason(),
        result.estimate(),
        nodes,
        nodes,
        elapsed);
  }

  /** A proof that MAX loses, with {@code move} as good as any. */
  static Result<String> lost(String move, Duration elapsed) {
    Line<String> line = new Line<>(Score.loss(2), List.of(move));
    return new Result<>(line.score(), List.of(line), 2, StopReason.SOLVED, false, 1, 1, elapsed);
  }
}
