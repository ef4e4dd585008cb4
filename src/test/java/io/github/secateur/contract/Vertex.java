package io.github.secateur.contract;

import io.github.secateur.Bounds;
import io.github.secateur.Node;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Range;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A position of a {@link Graph}. It fails the test if it is asked what a search may not ask. */
final class Vertex implements Node<Vertex, Integer> {
  final Graph graph;
  final int id;
  final Player player;
  final List<Edge> edges = new ArrayList<>();
  final List<Statement> statements = new ArrayList<>();
  Outcome outcome = Outcome.undecided();
  double evaluation;
  long key = NO_KEY;

  /** The mover may not stand pat until this many plies past the horizon. */
  int restlessFor;

  /** Where a skipped turn leads, if one is allowed. */
  @Nullable Vertex afterSkip;

  /** A move, and all that the game says of it. */
  static final class Edge {
    final Vertex to;
    int move;
    int promise;
    int losesWithin;
    double weight = 1;
    boolean isForcing;
    boolean isForcedReply;

    /** The move is noisy until this many plies past the horizon. */
    int noisyFor;

    Edge(Vertex to, int move) {
      this.to = to;
      this.move = move;
    }
  }

  /** Something that {@link #bounds} says. */
  interface Statement {
    void tell(Bounds bounds);
  }

  Vertex(Graph graph, int id, Player player) {
    this.graph = graph;
    this.id = id;
    this.player = player;
  }

  Edge link(Vertex child) {
    Edge edge = new Edge(child, edges.size());
    edges.add(edge);
    return edge;
  }

  Edge edge(int move) {
    for (int i = 0; i < edges.size(); i++) { // No iterator, since a test counts allocations.
      if (edges.get(i).move == move) {
        return edges.get(i);
      }
    }
    throw new AssertionError("Move " + move + " is illegal at " + this);
  }

  double evaluate() {
    answer(Call.EVALUATE, !outcome.isOver() && player != Player.CHANCE);
    return evaluation;
  }

  /** Tells the spy of a call, which must be {@code allowed} here. */
  void answer(Call call, boolean allowed) {
    if (!allowed) {
      throw new AssertionError(call + " must not be called at " + describe());
    }
    graph.spy.on(call, this);
  }

  @Override
  public Player player() {
    answer(Call.PLAYER, true);
    return player;
  }

  @Override
  public Outcome outcome() {
    answer(Call.OUTCOME, true);
    return outcome;
  }

  @Override
  public List<Integer> moves() {
    answer(Call.MOVES, !outcome.isOver());
    List<Integer> moves = new ArrayList<>(edges.size());
    listed().forEach(edge -> moves.add(edge.move));
    return moves;
  }

  /** The edges as the game lists them this time. Chance keeps its order, since sums round. */
  List<Edge> listed() {
    if (graph.shuffler == null || player == Player.CHANCE) {
      return edges;
    }
    List<Edge> shuffled = new ArrayList<>(edges);
    Collections.shuffle(shuffled, graph.shuffler);
    return shuffled;
  }

  @Override
  public List<Integer> forcedReplies(int pliesPastHorizon) {
    Judge.require(pliesPastHorizon < restlessFor, "forced replies were asked of a free mover");
    return edges.stream().filter(edge -> edge.isForcedReply).map(edge -> edge.move).toList();
  }

  @Override
  public boolean isForcing(Integer move) {
    return edge(move).isForcing;
  }

  @Override
  public Optional<Vertex> afterSkippedTurn() {
    return Optional.ofNullable(afterSkip);
  }

  @Override
  public Vertex play(Integer move) {
    return after(move);
  }

  Vertex after(int move) {
    answer(Call.PLAY, true);
    return edge(move).to;
  }

  @Override
  public long key() {
    answer(Call.KEY, true);
    return key;
  }

  @Override
  public void bounds(Bounds bounds) {
    answer(Call.BOUNDS, !outcome.isOver());
    for (int i = 0; i < statements.size(); i++) {
      statements.get(i).tell(bounds);
    }
  }

  @Override
  public int promise(Integer move) {
    return ask(Call.PROMISE, move).promise;
  }

  @Override
  public int losesWithin(Integer move) {
    return ask(Call.LOSES_WITHIN, move).losesWithin;
  }

  @Override
  public double weight(Integer move) {
    return ask(Call.WEIGHT, move).weight;
  }

  Edge ask(Call call, int move) {
    answer(call, call != Call.WEIGHT || player == Player.CHANCE);
    return edge(move);
  }

  @Override
  public Range range() {
    answer(Call.RANGE, true);
    return graph.range;
  }

  @Override
  public boolean mayStandPat(int pliesPastHorizon) {
    answer(Call.MAY_STAND_PAT, pliesPastHorizon >= 0);
    return pliesPastHorizon >= restlessFor;
  }

  @Override
  public List<Integer> noisyMoves(int pliesPastHorizon) {
    answer(Call.NOISY_MOVES, pliesPastHorizon >= 0 && !outcome.isOver());
    return edges.stream()
        .filter(edge -> pliesPastHorizon < edge.noisyFor)
        .map(edge -> edge.move)
        .toList();
  }

  String describe() {
    if (outcome.isOver()) {
      return this + ": " + outcome;
    }
    return "%s: %s, worth %s, key %s, moves %s"
        .formatted(
            this,
            player,
            evaluation,
            key == NO_KEY ? "none" : key,
            edges.stream().map(edge -> edge.move + ">" + edge.to).toList());
  }

  @Override
  public String toString() {
    return "v" + id;
  }
}
