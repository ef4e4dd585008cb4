package io.github.secateur.contract;

import io.github.secateur.Player;
import io.github.secateur.Score;
import io.github.secateur.contract.Vertex.Edge;
import java.util.Arrays;

/** Solves a graph backwards from its endings, to give it hints that are true, tight or loose. */
final class Truths {
  /** The plies to something that cannot be forced. */
  static final int NEVER = 1_000_000;

  private final Graph graph;
  private final int[] longest;
  private final int[][] winIn;
  private final Oracle oracle = new Oracle();

  Truths(Graph graph) {
    this.graph = graph;
    longest = longestGames(graph);
    winIn = new int[][] {forcedWins(Player.MAX), forcedWins(Player.MIN)};
  }

  /** By vertex, the most plies that the game can last: {@link #NEVER} if it can reach a cycle. */
  static int[] longestGames(Graph graph) {
    return settle(
        graph,
        (vertex, plies) -> {
          int most = 0;
          for (Edge edge : vertex.edges) {
            most = Math.max(most, plies[edge.to.id] + (vertex.player == Player.CHANCE ? 0 : 1));
          }
          return most;
        });
  }

  private int[] forcedWins(Player winner) {
    return settle(
        graph,
        (vertex, plies) -> {
          if (vertex.outcome.isOver() || vertex.player == Player.CHANCE) {
            return vertex.outcome.isWinFor(winner) ? 0 : NEVER;
          }
          int best = vertex.player == winner ? NEVER : 0;
          for (Edge edge : vertex.edges) {
            int after = plies[edge.to.id] + 1;
            best = vertex.player == winner ? Math.min(best, after) : Math.max(best, after);
          }
          return best;
        });
  }

  private interface Recurrence {
    int at(Vertex vertex, int[] plies);
  }

  /** Lowers every vertex from {@link #NEVER} until nothing changes. */
  private static int[] settle(Graph graph, Recurrence recurrence) {
    int[] plies = new int[graph.vertices.size()];
    Arrays.fill(plies, NEVER);
    for (boolean changed = true; changed; ) {
      changed = false;
      for (int id = plies.length - 1; id >= 0; id--) {
        int now = recurrence.at(graph.vertices.get(id), plies);
        changed |= now < plies[id];
        plies[id] = Math.min(plies[id], now);
      }
    }
    return plies;
  }

  /** Makes the graph state this percentage of what is true. */
  void tell(Dice dice, int percent) {
    for (Vertex vertex : graph.vertices) {
      if (!vertex.outcome.isOver()) {
        tellWins(vertex, Player.MAX, dice, percent);
        tellWins(vertex, Player.MIN, dice, percent);
        if (longest[vertex.id] < NEVER) {
          tellPoints(vertex, dice, percent);
        }
      }
    }
  }

  private void tellWins(Vertex vertex, Player winner, Dice dice, int percent) {
    int[] plies = winIn[winner == Player.MAX ? 0 : 1];
    int exact = plies[vertex.id];
    if (exact < NEVER && dice.percent(percent)) {
      int within = exact + slack(dice);
      vertex.statements.add(bounds -> bounds.winsWithin(winner, within));
    }
    if (dice.percent(percent)) {
      int before =
          exact < NEVER ? Math.max(0, exact - slack(dice)) : dice.oneOf(2, 9, Integer.MAX_VALUE);
      vertex.statements.add(bounds -> bounds.cannotWinBefore(winner, before));
    }
    for (Edge edge : vertex.edges) {
      if (vertex.player == winner.opponent()
          && plies[edge.to.id] < NEVER
          && dice.percent(percent)) {
        edge.losesWithin = 1 + plies[edge.to.id] + slack(dice);
      }
    }
  }

  /** Whether {@code value} is a win or a loss that every way to force leads through chance. */
  boolean isDecidedBehindChance(Vertex vertex, Score value) {
    return value.isDecisive() && winIn[value.isWin() ? 0 : 1][vertex.id] == NEVER;
  }

  private void tellPoints(Vertex vertex, Dice dice, int percent) {
    Score value = oracle.value(vertex, Oracle.END);
    if (isDecidedBehindChance(vertex, value)) {
      value = Score.of(graph.range.clamp(value.value())); // A hint need not see it as a win.
    }
    if (dice.percent(percent * 3 / 4)) {
      int ends = longest[vertex.id] + slack(dice);
      vertex.statements.add(bounds -> bounds.endsWithin(ends));
    }
    for (int times = dice.between(1, 2); times > 0; times--) {
      if (!value.isLoss() && dice.percent(percent)) {
        double least = value.value() - slack(dice);
        vertex.statements.add(bounds -> bounds.atLeast(least));
      }
      if (!value.isWin() && dice.percent(percent)) {
        double most = value.value() + slack(dice);
        vertex.statements.add(bounds -> bounds.atMost(most));
      }
    }
  }

  private static int slack(Dice dice) {
    return dice.oneOf(0, 0, 0, 0, 0, 1, 1, 2, 5, 100_000);
  }
}
