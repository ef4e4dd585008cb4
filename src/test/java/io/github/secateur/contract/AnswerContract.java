package io.github.secateur.contract;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.GameState;
import io.github.secateur.GameTree;
import io.github.secateur.Limits;
import io.github.secateur.Line;
import io.github.secateur.Minimax;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Range;
import io.github.secateur.Result;
import io.github.secateur.Score;
import io.github.secateur.Searcher;
import io.github.secateur.games.ConnectFour;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * The exact answers that searchers are known to get wrong. A root's children are B, C, D or 0, 1,
 * 2.
 */
interface AnswerContract extends Searchers {

  @Test
  default void theOrderOfSearchDoesNotChangeTheMove() {
    Graph g = new Graph();
    Vertex root = g.max(g.min(g.points(5), g.points(7)), g.min(g.points(5), g.points(9)));
    root.edge(1).promise = 1;

    assertAnswer(root, Limits.none(), 5, 0);
  }

  @Test
  default void aCachedBoundIsNotTakenForAValue() {
    Graph g = new Graph();
    Vertex shared = g.max(g.points(6), g.points(9));
    Vertex root = g.max(g.min(g.points(5), shared), g.min(shared), g.points(7));
    shared.key = 1;

    assertAnswer(root, Limits.none(), 9, 1);
  }

  @Test
  default void aValueFromADeeperSearchIsNotReused() {
    Graph g = new Graph();
    Vertex shared = g.min(g.points(2));
    shared.evaluation = 9;
    Vertex root = g.max(shared, g.min(g.max(shared)));
    shared.key = 1;

    assertAnswer(root, Limits.depth(3), 9, 1);
  }

  @Test
  @Tag("slow")
  default void everyBitOfAKeyCounts() {
    for (int bit = 0; bit < Long.SIZE; bit++) {
      Graph g = new Graph();
      Vertex root = g.max(g.min(g.points(1), g.points(2)), g.min(g.points(7), g.points(8)));
      root.edge(0).to.key = 0;
      root.edge(1).to.key = 1L << bit;

      assertAnswer(root, Limits.none(), 7, 1);
    }
  }

  @Test
  default void aKeyMayLeaveOutWhoseTurnItIs() {
    Graph g = new Graph();
    Vertex minToMove = g.min(g.points(2), g.points(8));
    Vertex maxToMove = g.max(g.points(2), g.points(8));
    minToMove.key = 1;
    maxToMove.key = 1;

    assertAnswer(g.max(minToMove, g.min(maxToMove)), Limits.none(), 8, 1);
  }

  @Test
  default void aTrueBoundOnPointsDoesNotUndoTheRoundingOfAnAverage() {
    Graph g = new Graph();
    g.range = new Range(0, 10);
    Vertex dice = g.add(Player.CHANCE, g.points(3), g.points(3));
    dice.edges.forEach(edge -> edge.weight = 0.7);
    Vertex root = g.max(dice);
    root.statements.add(bounds -> bounds.atLeast(3));
    root.statements.add(bounds -> bounds.atMost(3));
    double average = new Oracle().value(root, Oracle.END).value();

    assertThat(average).isNotEqualTo(3);
    assertAnswer(root, Limits.none(), average, 0);
  }

  @Test
  default void aWinEntersAnAverageAsAnEndOfTheRangeEvenIfThatChanges() {
    Graph g = new Graph();
    Vertex dice = g.add(Player.CHANCE, g.end(Outcome.winFor(Player.MAX)), g.points(0));
    Vertex root = g.max(g.min(dice));
    g.vertices.forEach(vertex -> vertex.key = vertex.id);
    for (Subject subject : subjects()) {
      for (int top : new int[] {10, 4}) {
        g.range = new Range(-1, top);

        assertThat(subject.search(root, Limits.none()).score()).isEqualTo(Score.of(top / 2.0));
      }
    }
  }

  @Test
  default void largeEvaluationsAreNotWins() {
    ConnectFour game = ConnectFour.of("4453");
    Limits limits = Limits.depth(4);

    Result<Integer> plain = Minimax.search(game, 4, ConnectFour::evaluate);
    Result<Integer> scaled =
        forPositions((ConnectFour board) -> 10_000 * board.evaluate()).search(game, limits);

    assertThat(scaled.move()).isEqualTo(plain.move());
    assertThat(scaled.score()).isEqualTo(Score.of(10_000 * plain.score().value()));
  }

  @Test
  default void aHintIsNotUsedBeyondTheHorizon() {
    Searcher<ConnectFour, Integer> searcher = forPositions(board -> 0);

    Result<Integer> result = searcher.search(ConnectFour.of("11224"), Limits.depth(1));

    assertThat(result.score()).isEqualTo(Score.of(0));
    assertThat(result.move()).contains(4);
  }

  @Test
  default void aRankingIsBestFirstWithTiesInTheGamesOrder() {
    GameTree tree = GameTree.parse("[[1,9],[7,5],[5,6],[8,9]]");

    assertThat(forTrees().search(tree, Limits.none().ranking(3)).ranking())
        .containsExactly(
            new Line<>(Score.of(8), List.of("E", "L")),
            new Line<>(Score.of(5), List.of("C", "I")),
            new Line<>(Score.of(5), List.of("D", "J")));
  }

  @Test
  default void aPositionMayHaveThousandsOfMoves() {
    double[] leaves = new double[5000];
    Arrays.setAll(leaves, i -> Math.abs(i - 4321));
    GameTree wide = GameTree.of(leaves).withValue(0);
    GameTree root = GameTree.of(GameTree.leaf(-1), wide, wide);

    Result<String> result = forTrees().search(root, Limits.depth(2), step -> {});

    assertThat(result.score()).isEqualTo(Score.of(0));
    assertThat(result.move()).contains("C");
    assertThat(forTrees().search(wide.withPlayer(Player.MIN)).move())
        .contains(wide.moves().get(4321));
  }

  @Test
  default void aKeptSearcherFollowsChangedWeights() {
    Graph graph = Graph.endless(true);
    Searcher<Vertex, Integer> searcher = forVertices();
    Limits limits = Limits.depth(6);
    Score before = searcher.search(graph.first(), limits).score();
    graph.vertices.forEach(vertex -> vertex.evaluation /= 2);

    Result<Integer> after = searcher.search(graph.first(), limits);

    assertThat(after.score()).isNotEqualTo(before);
    new Judge(graph).check(graph.first(), limits, after);
  }

  private void assertAnswer(Vertex root, Limits limits, double score, int move) {
    // A root with a key sets more of the kernel going than one without.
    for (long key : new long[] {GameState.NO_KEY, -1}) {
      root.key = key;
      for (Subject subject : subjects()) {
        Result<Integer> result = subject.search(root, limits);

        assertThat(result.score()).isEqualTo(Score.of(score));
        assertThat(result.move()).contains(move);
      }
    }
  }
}
