package io.github.secateur.contract;

import io.github.secateur.GameState;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Range;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A game written out in full: its vertices, and what they share. */
final class Graph {
  final List<Vertex> vertices = new ArrayList<>();
  Range range = Range.UNBOUNDED;
  volatile Call.Spy spy = Call.Spy.NONE;

  /** If set, moves are listed in a new order each time. */
  @Nullable Random shuffler;

  /** Adds an undecided position whose moves are 0, 1, 2 and so on. */
  Vertex add(Player player, Vertex... children) {
    Vertex vertex = new Vertex(this, vertices.size(), player);
    vertices.add(vertex);
    for (Vertex child : children) {
      vertex.link(child);
    }
    return vertex;
  }

  Vertex max(Vertex... children) {
    return add(Player.MAX, children);
  }

  Vertex min(Vertex... children) {
    return add(Player.MIN, children);
  }

  Vertex end(Outcome outcome) {
    Vertex vertex = add(Player.MAX);
    vertex.outcome = outcome;
    return vertex;
  }

  Vertex points(double points) {
    return end(Outcome.points(points));
  }

  /**
   * A game that never ends, with three moves everywhere and a little of everything: repeated turns,
   * chance, hints, a noisy move and a mover who may not stand pat.
   */
  static Graph endless(boolean keyed) {
    Graph graph = new Graph();
    graph.range = new Range(-9, 9);
    int size = 49;
    for (int id = 0; id < size; id++) {
      Vertex vertex =
          graph.add(id % 7 == 3 ? Player.CHANCE : id % 2 == 0 ? Player.MAX : Player.MIN);
      vertex.evaluation = id * 11 % 17 - 8;
      vertex.key = keyed ? id : GameState.NO_KEY;
      vertex.restlessFor = id % 13 == 8 ? 1 : 0;
    }
    for (Vertex vertex : graph.vertices) {
      vertex.link(graph.vertices.get((vertex.id + 1) % size)).noisyFor = vertex.id % 5 == 0 ? 1 : 0;
      vertex.link(graph.vertices.get((vertex.id + 2) % size)).weight = 2;
      vertex.link(graph.vertices.get((vertex.id + 5) % size)).promise = vertex.id % 3;
    }
    return graph;
  }

  Vertex first() {
    return vertices.get(0);
  }

  @Override
  public String toString() {
    return vertices.stream().limit(40).map(Vertex::describe).collect(Collectors.joining("\n"));
  }
}
