package io.github.secateur.check;

import io.github.secateur.AlphaBeta;
import io.github.secateur.Evaluator;
import io.github.secateur.GameCursor;
import io.github.secateur.Limits;
import io.github.secateur.NoEvaluationException;
import io.github.secateur.Player;
import io.github.secateur.Position;
import io.github.secateur.Range;
import io.github.secateur.Result;
import io.github.secateur.Searcher;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What all the checks of one two-player game share: the start, the evaluator and a referee. */
final class Exam {
  private static final int ALL_MOVES_UP_TO = 64;

  final Trail start;
  final Range range;
  final @Nullable Evaluator<Object> evaluator;
  final SplittableRandom random;
  final SignatureCheck signatures = new SignatureCheck();

  /** What every unfinished position counts as in a {@link #search}. */
  final double neutral;

  private final Map<String, Boolean> hasRun = new LinkedHashMap<>();
  private final Searcher<Position, Integer> referee;

  Exam(GameCursor<?, ?> root, @Nullable Evaluator<Object> evaluator, long seed) {
    this.start = new Trail(root.copy(), null, 0, 0);
    this.range = root.range();
    this.evaluator = evaluator;
    this.random = new SplittableRandom(seed);
    double middle = range.min() / 2 + range.max() / 2;
    double neutral = range.clamp(Double.isFinite(middle) ? middle : 0);
    this.neutral = neutral;
    this.referee = AlphaBeta.<Position>forPositions(game -> neutral).textbook().build();
  }

  /** Notes whether a test could run this time. If it never can, {@code ifNever} is reported. */
  void note(boolean ran, String ifNever) {
    hasRun.merge(ifNever, ran, Boolean::logicalOr);
  }

  List<String> untested() {
    return hasRun.keySet().stream()
        .filter(test -> !hasRun.getOrDefault(test, true))
        .collect(Collectors.toList());
  }

  boolean allowsChance() {
    return Double.isFinite(range.min()) && Double.isFinite(range.max());
  }

  /** What the evaluator says, or {@link #neutral} where it is not asked or has no value. */
  double evaluate(GameCursor<?, ?> game) {
    if (evaluator == null || game.outcome().isOver() || game.player() == Player.CHANCE) {
      return neutral;
    }
    try {
      return evaluator.evaluate(game.state()) + 0.0;
    } catch (NoEvaluationException allowed) {
      return neutral;
    }
  }

  /** A short search that goes by the rules alone: no key, no hint and no evaluator. */
  Result<?> search(Trail from, int depth, long nodes) {
    Limits limits = Limits.depth(Math.min(depth, Trail.LONGEST)).andNodes(nodes);
    return referee.search(from.game().copy(), limits);
  }

  /** The places of the moves to try. Each try lists all moves, so of very many it takes a few. */
  List<Integer> sample(int moves) {
    List<Integer> places = new ArrayList<>();
    boolean all = moves <= ALL_MOVES_UP_TO;
    for (int i = 0; all ? i < moves : i <= ALL_MOVES_UP_TO * ALL_MOVES_UP_TO / moves; i++) {
      places.add(all ? i : random.nextInt(moves));
    }
    return places;
  }
}
