package io.github.secateur.contract;

import io.github.secateur.GameState;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Range;
import io.github.secateur.contract.Vertex.Edge;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Makes graphs that are hard to search correctly. Moves lead a short way down the list of vertices,
 * so the same position turns up at many depths, and values come from a few, so ties abound.
 */
final class RandomGame {
  /** What a game may have. Each is drawn afresh for each game, in some strength or not at all. */
  enum Feature {
    CYCLES,
    WINS,
    INFINITIES,
    KEYS,
    PROMISES,
    TRUE_HINTS,
    CHANCE,
    QUIESCENCE,
    /** Forcing moves, forced replies and skipped turns, all given with no regard to the truth. */
    SELECTIVE_HINTS,
    /** The evaluations change between searches. */
    NEW_WEIGHTS;

    static Set<Feature> allBut(Feature... others) {
      Set<Feature> features = EnumSet.allOf(Feature.class);
      Arrays.stream(others).forEach(features::remove);
      return features;
    }
  }

  private static final double INFINITY = Double.POSITIVE_INFINITY;
  private static final double[][] PALETTES = {
    {0, 1},
    {-1, 0, 1},
    {-3, -2, -1, 0, 1, 2, 3},
    {Integer.MIN_VALUE, Integer.MIN_VALUE + 1, -1, 0, Integer.MAX_VALUE - 1, Integer.MAX_VALUE},
    {-Double.MIN_VALUE, -0.0, 0.0, Double.MIN_VALUE, 2 * Double.MIN_VALUE},
    {Math.nextDown(1.0), 1, Math.nextUp(1.0), Math.nextUp(Math.nextUp(1.0)), -1},
    {0.1, 0.2, 0.3, 0.1 + 0.2, 1 / 3.0, -0.7},
  };
  private static final double[] EXTREMES = {
    -INFINITY, -Double.MAX_VALUE, -1, -0.0, 0, 1, Double.MAX_VALUE, INFINITY
  };
  private static final double[] WEIGHTS = {1, 1, 2, 5, 0.1, 0.2, 1 / 3.0, 1 / 6.0, 1e-17, 1e17};

  private final Dice dice;
  private final Set<Feature> features;
  private final Graph graph = new Graph();

  private RandomGame(Dice dice, Set<Feature> features) {
    this.dice = dice;
    this.features = features;
  }

  static Graph of(Dice dice, int vertices, Set<Feature> features) {
    return new RandomGame(dice, features).build(vertices);
  }

  private Graph build(int size) {
    int chance = strength(Feature.CHANCE, 0, 0, 0, 10, 35);
    double[] values = values(chance == 0 && strength(Feature.INFINITIES, 0, 0, 0, 0, 1) > 0);
    if (chance > 0) {
      int slack = dice.oneOf(0, 0, 1);
      graph.range =
          new Range(
              Arrays.stream(values).min().orElseThrow() - slack,
              Arrays.stream(values).max().orElseThrow() + slack);
    }
    addVertices(size, chance, values);
    addEdges();
    labelMoves();
    addKeys();
    addQuiescence();
    addSelectiveHints();
    int hints = strength(Feature.TRUE_HINTS, 0, 0, 30, 100);
    if (hints > 0) {
      new Truths(graph).tell(dice, hints);
    }
    return graph;
  }

  private int strength(Feature feature, int... choices) {
    return features.contains(feature) ? dice.oneOf(choices) : 0;
  }

  private double[] values(boolean extreme) {
    if (extreme || dice.percent(70)) {
      return extreme ? EXTREMES : dice.pick(PALETTES);
    }
    boolean whole = dice.percent(50);
    double[] spread = new double[40];
    Arrays.setAll(spread, i -> whole ? dice.between(-99, 99) : 2 * dice.fraction() - 1);
    return spread;
  }

  private void addVertices(int size, int chance, double[] values) {
    int endings = dice.oneOf(0, 3, 10, 25);
    int wins = strength(Feature.WINS, 0, 30, 70, 100);
    // Where one side has most wins, there are many that no dice can take away.
    int forMax = dice.oneOf(50, 50, 10, 90);
    int lastFew = dice.between(1, Math.min(8, size / 2));
    for (int id = 0; id < size; id++) {
      if (id >= size - lastFew || (id > 0 && dice.percent(endings))) {
        Player winner = dice.percent(forMax) ? Player.MAX : Player.MIN;
        graph.end(dice.percent(wins) ? Outcome.winFor(winner) : Outcome.points(dice.pick(values)));
      } else {
        graph.add(dice.percent(chance) ? Player.CHANCE : eitherSide()).evaluation =
            dice.pick(values);
      }
    }
  }

  private Player eitherSide() {
    return dice.percent(50) ? Player.MAX : Player.MIN;
  }

  private void addEdges() {
    List<Vertex> vertices = graph.vertices;
    int size = vertices.size();
    int reach = Math.max(3, size / dice.oneOf(2, 4, 8, 16));
    int mostMoves = dice.oneOf(2, 3, 3, 4, 6);
    int cycles = strength(Feature.CYCLES, 0, 0, 5, 30);
    int triesToAlternate = dice.oneOf(0, 1, 8);
    for (Vertex from : vertices) {
      int moves = dice.percent(1) ? 20 : dice.between(dice.oneOf(1, 2), mostMoves);
      while (!from.outcome.isOver() && from.edges.size() < moves) {
        // Chance uses no depth, so a cycle needs a player's move in it.
        boolean back = from.player != Player.CHANCE && dice.percent(cycles);
        int least = back ? 0 : from.id + 1;
        int most = back ? from.id : Math.min(size - 1, from.id + reach);
        Vertex to = vertices.get(dice.between(least, most));
        for (int i = 0; i < triesToAlternate && to.player == from.player; i++) {
          to = vertices.get(dice.between(least, most));
        }
        from.link(to).weight = dice.pick(WEIGHTS);
      }
    }
  }

  private void labelMoves() {
    int first = dice.oneOf(0, 0, 1, -2, Integer.MIN_VALUE, Integer.MAX_VALUE);
    int step = dice.oneOf(1, 1, -1, 1 << 24);
    int promises = strength(Feature.PROMISES, 0, 50, 100);
    for (Vertex vertex : graph.vertices) {
      for (Edge edge : vertex.edges) {
        edge.move = first + step * edge.move;
        if (dice.percent(promises)) {
          edge.promise = dice.oneOf(Integer.MIN_VALUE, -1, 1, 2, 3, Integer.MAX_VALUE);
        }
      }
    }
  }

  private void addKeys() {
    int keyed = strength(Feature.KEYS, 0, 60, 100, 100, 100);
    long step = dice.pick(new Long[] {1L, 1L, -1L, 1L << 24, 1L << 32, 1L << 48, dice.bits() | 1});
    boolean omitsPlayer = dice.percent(50);
    int size = graph.vertices.size();
    Map<Player, Integer> counts = new EnumMap<>(Player.class);
    // Start anywhere, so that key 0 is not always the root's.
    int start = dice.between(0, Math.min(size - 1, 12));
    for (int i = 0; i < size; i++) {
      Vertex vertex = graph.vertices.get((start + i) % size);
      long key = step * (omitsPlayer ? counts.merge(vertex.player, 1, Integer::sum) - 1 : i);
      vertex.key = dice.percent(keyed) ? key : GameState.NO_KEY;
    }
  }

  private void addSelectiveHints() {
    int forcing = strength(Feature.SELECTIVE_HINTS, 0, 20, 100);
    int replies = strength(Feature.SELECTIVE_HINTS, 0, 40);
    int skips = strength(Feature.SELECTIVE_HINTS, 0, 50, 100);
    for (Vertex vertex : graph.vertices) {
      for (Edge edge : vertex.edges) {
        edge.isForcing = dice.percent(forcing);
        edge.isForcedReply = dice.percent(replies);
      }
      Vertex other = graph.vertices.get(dice.between(0, graph.vertices.size() - 1));
      boolean areOpponents =
          vertex.player != Player.CHANCE && other.player == vertex.player.opponent();
      vertex.afterSkip =
          areOpponents && !other.outcome.isOver() && dice.percent(skips) ? other : null;
    }
  }

  private void addQuiescence() {
    int noise = strength(Feature.QUIESCENCE, 0, 0, 20, 50);
    int checks = noise == 0 ? 0 : dice.oneOf(0, 25, 80);
    for (Vertex vertex : graph.vertices) {
      vertex.restlessFor = dice.percent(checks) ? dice.between(1, 3) : 0;
      for (Edge edge : vertex.edges) {
        edge.noisyFor = dice.percent(noise) ? dice.between(1, 3) : 0;
      }
    }
  }
}
