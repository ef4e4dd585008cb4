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
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The answers that searchers are known to get wrong. A root's children are B, C, D or 0, 1, 2. */
interface AnswerContract extends Searchers {
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a bound is not a tie             | [[3,5],[3,1]]               | 3               | B
          nor is it when it comes first    | [[3,1],[3,5]]               | 3               | C
          a lost game is still defended    | [[loss],[[[loss]]]]         | loss in 4 plies | C
          a won game is finished           | [[[win]],win]               | win in 1 ply    | C
          hopeless moves are still moves   | [[-inf,2],[-inf,5]]         | -Infinity       | B
          a win beats infinity             | [inf,[[win]]]               | win in 3 plies  | C
          minus infinity beats a loss      | [[[loss]],-inf]             | -Infinity       | C
          negative zero ties with zero     | [-0.0,0.0]                  | 0               | B
          MIN may move first               | min[[1,5],[4,6]]            | 5               | B
          a player may move twice          | [max[1,9],[4,6]]            | 9               | B
          chance is weighted               | [chance[1/4: 8, 3/4: 0], 3] | 3               | C
          sure wins behind dice are a win  | [9, chance[win, [win]]]     | win in 3 plies  | C
          sure losses are a loss           | [chance[loss, loss], -9]    | -9              | C
          the least int does not wrap      | [[-2147483648,2147483647],[-2147483647]] | -2147483647 | C
          nor does it for MIN              | min[[-2147483648,2147483647],[-2147483648]] | -2147483648 | C
          """)
  default void theAnswerIsTheValueAndTheFirstMoveToReachIt(
      String rule, String tree, String score, String move) {
    Result<String> result = forTrees().search(GameTree.parse(tree));

    assertThat(result.score()).as(rule).hasToString(score);
    assertThat(result.move()).as(rule).contains(move);
    assertThat(result.solved()).isTrue();
  }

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
        forPositions((ConnectFour board) -> 10_000 * board.evaluate(), System::nanoTime)
            .search(game, limits);

    assertThat(scaled.move()).isEqualTo(plain.move());
    assertThat(scaled.score()).isEqualTo(Score.of(10_000 * plain.score().value()));
  }

  @Test
  default void aHintIsNotUsedBeyondTheHorizon() {
    Searcher<ConnectFour, Integer> searcher = forPositions(board -> 0, System::nanoTime);

    Result<Integer> result = searcher.search(ConnectFour.of("11224"), Limits.depth(1));

    assertThat(result.score()).isEqualTo(Score.of(0));
    assertThat(result.move()).contains(4);
  }

  @Test
  default void aFinishedRootGivesItsScoreAndNoMoveWhateverTheLimits() {
    Graph g = new Graph();
    Map<Outcome, Score> scores =
        Map.of(
            Outcome.winFor(Player.MAX), Score.win(0),
            Outcome.winFor(Player.MIN), Score.loss(0),
            Outcome.draw(), Score.of(0),
            Outcome.points(-2.5), Score.of(-2.5));
    for (Limits limits :
        List.of(Limits.none(), Limits.depth(0), Limits.nodes(0), Limits.time(Duration.ZERO))) {
      for (Subject subject : subjects()) {
        scores.forEach(
            (outcome, score) -> {
              Result<Integer> result = subject.search(g.end(outcome), limits);

              assertThat(result.score()).isEqualTo(score);
              assertThat(result.move()).isEmpty();
              assertThat(result.solved()).isTrue();
              assertThat(result.depth()).isZero();
            });
      }
    }
  }

  @Test
  default void aChanceRootGivesItsAverageAndNoMove() {
    Result<String> result = forTrees().search(GameTree.parse("chance[1/4: 8, 3/4: [2, 4]]"));

    assertThat(result.score()).isEqualTo(Score.of(5));
    assertThat(result.move()).isEmpty();
    assertThat(result.solved()).isTrue();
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
