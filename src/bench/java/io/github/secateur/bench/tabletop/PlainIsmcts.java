package io.github.secateur.bench.tabletop;

import io.github.secateur.Limits;
import io.github.secateur.internal.run.SeededRandom;
import io.github.secateur.tabletop.TabletopGame;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Single-observer ISMCTS as Cowling, Powley and Whitehouse describe it: UCB1 with availability
 * counts and a constant of 0.7, random playouts, and the most visited move. Payoffs are scaled to
 * the range seen so far. Every move of chance is taken to be equally likely.
 */
final class PlainIsmcts<G extends TabletopGame<G, M>, M> {
  private static final double EXPLORATION = 0.7;

  private static final class Node<M> {
    final Map<M, Node<M>> children = new HashMap<>();
    final int seat;
    int visits;
    int available = 1;
    double sum;

    Node(int seat) {
      this.seat = seat;
    }
  }

  private final Random random;
  private final long nanos;
  private final long playouts;
  private final List<Node<M>> path = new ArrayList<>();
  private final List<M> untried = new ArrayList<>();
  private double least;
  private double most;

  PlainIsmcts(Limits limits, long seed) {
    this.random = new SeededRandom(seed);
    this.nanos = limits.maxTime().map(Duration::toNanos).orElse(Long.MAX_VALUE);
    this.playouts = limits.maxPlayouts().orElse(Long.MAX_VALUE);
  }

  M move(G game) {
    long start = System.nanoTime();
    least = Double.POSITIVE_INFINITY;
    most = Double.NEGATIVE_INFINITY;
    Node<M> root = new Node<>(TabletopGame.CHANCE);
    long made = 0;
    do {
      iterate(root, game.copyAsSeenBy(game.seatToMove(), random));
    } while (++made < playouts && System.nanoTime() - start < nanos);
    return game.moves().stream()
        .filter(root.children::containsKey)
        .max(Comparator.comparingInt(move -> root.children.getOrDefault(move, root).visits))
        .orElseThrow();
  }

  private void iterate(Node<M> root, G deal) {
    G game = deal;
    path.clear();
    Node<M> node = root;
    do {
      int seat = game.seatToMove();
      M move = seat == TabletopGame.CHANCE ? any(game.moves(), random) : select(node, game.moves());
      node = node.children.computeIfAbsent(move, unused -> new Node<>(seat));
      path.add(node);
      game = game.play(move);
    } while (node.visits > 0 && !game.isOver());
    game = playOut(game, random);
    for (Node<M> visited : path) {
      visited.visits++;
      if (visited.seat != TabletopGame.CHANCE) {
        double payoff = game.payoff(visited.seat);
        visited.sum += payoff;
        least = Math.min(least, payoff);
        most = Math.max(most, payoff);
      }
    }
  }

  private M select(Node<M> node, List<M> moves) {
    untried.clear();
    double weight = EXPLORATION * (most > least ? most - least : 1);
    M best = moves.get(0);
    double bestValue = Double.NEGATIVE_INFINITY;
    for (M move : moves) {
      Node<M> child = node.children.get(move);
      if (child == null) {
        untried.add(move);
      } else {
        double bonus = weight * Math.sqrt(Math.log(child.available++) / child.visits);
        if (child.sum / child.visits + bonus > bestValue) {
          best = move;
          bestValue = child.sum / child.visits + bonus;
        }
      }
    }
    return untried.isEmpty() ? best : any(untried, random);
  }

  /** Plays random moves to the end of the game. */
  static <G extends TabletopGame<G, M>, M> G playOut(G from, Random random) {
    G game = from;
    while (!game.isOver()) {
      game = game.play(any(game.moves(), random));
    }
    return game;
  }

  private static <M> M any(List<M> moves, Random random) {
    return moves.get(moves.size() == 1 ? 0 : random.nextInt(moves.size()));
  }
}
