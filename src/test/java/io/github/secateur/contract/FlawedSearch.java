package io.github.secateur.contract;

import io.github.secateur.GameState;
import io.github.secateur.Limits;
import io.github.secateur.Line;
import io.github.secateur.Minimax;
import io.github.secateur.Player;
import io.github.secateur.Result;
import io.github.secateur.Score;
import io.github.secateur.contract.Oracle.Choice;
import io.github.secateur.contract.Vertex.Edge;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A small alpha-beta with a table, which can be told to break one rule. It knows no chance and no
 * quiescence.
 */
final class FlawedSearch implements Subject {
  /** Rules that engines often follow, and that change answers. */
  enum Flaw {
    NONE,
    REUSES_ANY_DEEPER_ENTRY,
    REUSES_A_HORIZON_FREE_BOUND_AT_ANY_DEPTH,
    KEEPS_THE_FIRST_BEST_OF_A_REORDERED_ROOT,
    TAKES_AN_EQUAL_BOUND_FOR_A_TIE,
    CACHES_WINS_WITHOUT_ADJUSTING_FOR_PLY,
    TAKES_A_CACHED_BOUND_FOR_A_VALUE,
    DROPS_THE_HIGH_BITS_OF_KEYS,
    IGNORES_WHOSE_TURN_IT_IS_IN_THE_TABLE
  }

  // Scores are for MAX, and numbers are whole: their places in a sorted list of the game's values.
  private static final int WIN = 1_000_000;
  private static final int DECISIVE = WIN / 2;
  private static final int OPEN = WIN + 1;

  private final Flaw flaw;
  private final List<Score> numbers;
  private final Map<List<Object>, Entry> table = new HashMap<>();
  private int horizonsMet;

  private record Entry(int lower, int upper, int depth, boolean metHorizon) {}

  FlawedSearch(Graph graph, Flaw flaw) {
    this.flaw = flaw;
    numbers = graph.vertices.stream().map(FlawedSearch::number).distinct().sorted().toList();
  }

  private static Score number(Vertex vertex) {
    return Score.of(vertex.outcome.isOver() ? vertex.outcome.value() : vertex.evaluation);
  }

  /**
   * {@link Minimax}'s result with this search's score and move, so that only those can be wrong.
   */
  @Override
  public Result<Integer> search(
      Vertex root, Limits limits, @Nullable Consumer<Result<Integer>> listener) {
    Result<Integer> right =
        Subject.onNodes(Minimax.forNodes(Vertex::evaluate).build()).search(root, limits, listener);
    if (right.depth() == 0) {
      return right;
    }
    Choice best = best(root, right.depth());
    Line<Integer> line = right.ranking().get(0);
    List<Line<Integer>> ranking = new ArrayList<>(right.ranking());
    ranking.set(
        0,
        new Line<>(best.score(), line.move() == best.move() ? line.moves() : List.of(best.move())));
    return new Result<>(
        best.score(),
        ranking,
        right.depth(),
        right.stopReason(),
        false,
        right.nodes(),
        right.leaves(),
        right.elapsed());
  }

  private Choice best(Vertex root, int depth) {
    int sign = root.player == Player.MAX ? 1 : -1;
    List<Edge> order = new ArrayList<>(root.edges);
    order.sort(Comparator.comparingInt((Edge edge) -> edge.promise).reversed());
    Edge choice = order.get(0);
    int best = -OPEN;
    for (Edge edge : order) {
      boolean winsTies =
          root.edges.indexOf(edge) < root.edges.indexOf(choice)
              && flaw != Flaw.KEEPS_THE_FIRST_BEST_OF_A_REORDERED_ROOT;
      int floor = winsTies && flaw != Flaw.TAKES_AN_EQUAL_BOUND_FOR_A_TIE ? best - 1 : best;
      int value =
          sign * value(edge.to, depth - 1, 1, sign > 0 ? floor : -OPEN, sign > 0 ? OPEN : -floor);
      if (value > best || (value == best && winsTies)) {
        best = value;
        choice = edge;
      }
    }
    return new Choice(choice.move, toScore(sign * best));
  }

  private int value(Vertex vertex, int depth, int ply, int alpha, int beta) {
    if (vertex.outcome.winner().isPresent()) {
      return vertex.outcome.isWinFor(Player.MAX) ? WIN - ply : ply - WIN;
    }
    if (vertex.outcome.isOver() || depth == 0) {
      horizonsMet += vertex.outcome.isOver() ? 0 : 1;
      return Collections.binarySearch(numbers, number(vertex));
    }
    Entry entry = table.get(slot(vertex));
    if (entry != null && applies(entry, depth)) {
      int lower = sooner(entry.lower, -ply);
      int upper = sooner(entry.upper, -ply);
      if (lower >= beta || upper <= alpha || lower == upper) {
        horizonsMet += entry.metHorizon ? 1 : 0;
        return lower >= beta ? lower : upper;
      }
    }
    int horizonsBefore = horizonsMet;
    int best = bestChild(vertex, depth, ply, alpha, beta);
    if (vertex.key != GameState.NO_KEY) {
      boolean careless = flaw == Flaw.TAKES_A_CACHED_BOUND_FOR_A_VALUE;
      int lower = best > alpha || careless ? sooner(best, ply) : -2 * OPEN;
      int upper = best < beta || careless ? sooner(best, ply) : 2 * OPEN;
      table.put(slot(vertex), new Entry(lower, upper, depth, horizonsMet > horizonsBefore));
    }
    return best;
  }

  private int bestChild(Vertex vertex, int depth, int ply, int alpha, int beta) {
    boolean max = vertex.player == Player.MAX;
    int best = max ? -OPEN : OPEN;
    for (int i = 0; i < vertex.edges.size() && (max ? best < beta : best > alpha); i++) {
      Vertex child = vertex.edges.get(i).to;
      best =
          max
              ? Math.max(best, value(child, depth - 1, ply + 1, Math.max(alpha, best), beta))
              : Math.min(best, value(child, depth - 1, ply + 1, alpha, Math.min(beta, best)));
    }
    return best;
  }

  private List<Object> slot(Vertex vertex) {
    boolean drops = flaw == Flaw.DROPS_THE_HIGH_BITS_OF_KEYS && vertex.key != GameState.NO_KEY;
    return List.of(
        drops ? vertex.key & 0xFFFFFFFFL : vertex.key,
        flaw == Flaw.IGNORES_WHOSE_TURN_IT_IS_IN_THE_TABLE ? Player.MAX : vertex.player);
  }

  private boolean applies(Entry entry, int depth) {
    return entry.depth == depth
        || (entry.depth < depth && !entry.metHorizon)
        || (entry.depth > depth && flaw == Flaw.REUSES_ANY_DEEPER_ENTRY)
        || (!entry.metHorizon && flaw == Flaw.REUSES_A_HORIZON_FREE_BOUND_AT_ANY_DEPTH);
  }

  private int sooner(int score, int plies) {
    return Math.abs(score) > DECISIVE && flaw != Flaw.CACHES_WINS_WITHOUT_ADJUSTING_FOR_PLY
        ? score + Integer.signum(score) * plies
        : score;
  }

  private Score toScore(int score) {
    if (Math.abs(score) < DECISIVE) {
      return numbers.get(score);
    }
    return score > 0 ? Score.win(WIN - score) : Score.loss(WIN + score);
  }
}
