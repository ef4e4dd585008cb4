package io.github.secateur.contract;

import io.github.secateur.Player;
import io.github.secateur.Score;
import io.github.secateur.contract.Vertex.Edge;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The right answers for one graph, by a recurrence over (vertex, depth) that shares no code with
 * the searchers. Wins count their plies from the vertex asked about.
 */
final class Oracle {
  /** The depth that stands for no limit. */
  static final int END = Integer.MAX_VALUE;

  // By depth and vertex, with one copy of each score: 500 depths must fit the soak's small heap.
  private final Map<Integer, List<Score>> values = new HashMap<>();
  private final Map<Score, Score> copies = new HashMap<>();
  private final Map<Question, Double> sizes = new HashMap<>();

  private record Question(int vertex, int depth) {
    @Override
    public int hashCode() {
      return 1021 * vertex + depth;
    }
  }

  /** A move with its exact score. */
  record Choice(int move, Score score) {}

  /** For when the evaluations have changed. */
  void forget() {
    values.clear();
  }

  Score value(Vertex vertex, int depth) {
    List<Score> atDepth = values.computeIfAbsent(depth, unused -> new ArrayList<>());
    while (atDepth.size() <= vertex.id) {
      atDepth.add(null);
    }
    if (atDepth.get(vertex.id) == null) {
      atDepth.set(vertex.id, copies.computeIfAbsent(compute(vertex, depth), score -> score));
    }
    return atDepth.get(vertex.id);
  }

  Score valueOf(Edge edge, int depth) {
    return later(value(edge.to, below(depth)), 1);
  }

  /** All moves, best first, and equal ones in the game's order. */
  List<Choice> ranking(Vertex vertex, int depth) {
    return vertex.edges.stream()
        .map(edge -> new Choice(edge.move, valueOf(edge, depth)))
        .sorted(Comparator.comparing(Choice::score, bestFirst(vertex)))
        .toList();
  }

  /** The number of positions that plain minimax visits. */
  double treeSize(Vertex vertex, int depth) {
    Question question = new Question(vertex.id, depth);
    Double size = sizes.get(question);
    if (size == null) {
      size = 1.0;
      for (Edge edge : searched(vertex, depth)) {
        size += treeSize(edge.to, vertex.player == Player.CHANCE ? depth : below(depth));
      }
      sizes.put(question, size);
    }
    return size;
  }

  private Score compute(Vertex vertex, int depth) {
    if (vertex.outcome.isOver()) {
      return ending(vertex);
    }
    if (vertex.player == Player.CHANCE) {
      return average(vertex, depth);
    }
    List<Score> options = new ArrayList<>();
    if (standsPat(vertex, depth)) {
      options.add(Score.of(vertex.evaluation));
    }
    for (Edge edge : searched(vertex, depth)) {
      options.add(valueOf(edge, depth));
    }
    return Collections.min(options, bestFirst(vertex));
  }

  private Score average(Vertex vertex, int depth) {
    List<Score> outcomes =
        vertex.edges.stream().map(edge -> later(value(edge.to, depth), 1)).toList();
    if (outcomes.stream().allMatch(Score::isWin) || outcomes.stream().allMatch(Score::isLoss)) {
      return Collections.max(outcomes, Comparator.comparingInt(Score::plies));
    }
    double sum = 0;
    double total = 0;
    for (Edge edge : vertex.edges) {
      sum += edge.weight * vertex.graph.range.clamp(value(edge.to, depth).value());
      total += edge.weight;
    }
    return Score.of(vertex.graph.range.clamp(sum / total));
  }

  static Score ending(Vertex vertex) {
    return vertex
        .outcome
        .winner()
        .map(winner -> winner == Player.MAX ? Score.win(0) : Score.loss(0))
        .orElseGet(() -> Score.of(vertex.outcome.value()));
  }

  static boolean standsPat(Vertex vertex, int depth) {
    return vertex.player != Player.CHANCE && -depth >= vertex.restlessFor;
  }

  static List<Edge> searched(Vertex vertex, int depth) {
    return standsPat(vertex, depth)
        ? vertex.edges.stream().filter(edge -> -depth < edge.noisyFor).toList()
        : vertex.edges;
  }

  static int below(int depth) {
    return depth == END ? END : depth - 1;
  }

  /** The same score, seen from this many plies further away. */
  static Score later(Score score, int plies) {
    if (!score.isDecisive()) {
      return score;
    }
    return score.isWin() ? Score.win(score.plies() + plies) : Score.loss(score.plies() + plies);
  }

  private static Comparator<Score> bestFirst(Vertex vertex) {
    return vertex.player == Player.MAX ? Comparator.reverseOrder() : Comparator.naturalOrder();
  }
}
