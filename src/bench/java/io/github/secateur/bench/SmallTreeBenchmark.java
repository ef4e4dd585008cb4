package io.github.secateur.bench;

import io.github.secateur.AlphaBeta;
import io.github.secateur.Node;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Result;
import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Times a whole call on a tree of 20 nodes, where setting up is most of the work. */
@State(Scope.Thread)
public class SmallTreeBenchmark {
  private static final List<Integer> MOVES = List.of(0, 1, 2, 3);

  /** As cheap a game as can be, so that the time is the search's. */
  private record Tree(Player player, Outcome outcome, List<Integer> moves, List<Tree> children)
      implements Node<Tree, Integer> {
    static Tree of(Player player, List<Tree> children) {
      List<Integer> moves = List.copyOf(MOVES.subList(0, children.size()));
      return new Tree(player, Outcome.undecided(), moves, children);
    }

    static Tree ofMin(int... points) {
      return of(Player.MIN, IntStream.of(points).mapToObj(Tree::leaf).toList());
    }

    static Tree leaf(int points) {
      return new Tree(Player.MAX, Outcome.points(points), List.of(), List.of());
    }

    @Override
    public Tree play(Integer move) {
      return children.get(move);
    }
  }

  private Tree tree;

  @Setup
  public void grow() {
    tree =
        Tree.of(
            Player.MAX,
            List.of(
                Tree.ofMin(3, 12, 8, 7),
                Tree.ofMin(9, 4, 6, 11),
                Tree.ofMin(14, 5, 2, 10),
                Tree.ofMin(6, 1, 13)));
    if (library().score().value() != loop()) {
      throw Lab.disagreement("The small tree: " + library() + ", but also " + loop());
    }
  }

  @Benchmark
  public Result<Integer> library() {
    return AlphaBeta.search(tree);
  }

  @Benchmark
  public double loop() {
    return value(tree, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
  }

  private static double value(Tree node, double alpha, double beta) {
    if (node.outcome().isOver()) {
      return node.outcome().value();
    }
    boolean maximizes = node.player() == Player.MAX;
    for (Integer move : node.moves()) {
      double value = value(node.play(move), alpha, beta);
      if (maximizes) {
        alpha = Math.max(alpha, value);
      } else {
        beta = Math.min(beta, value);
      }
      if (alpha >= beta) {
        break;
      }
    }
    return maximizes ? alpha : beta;
  }
}
