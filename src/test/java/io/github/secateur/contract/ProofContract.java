package io.github.secateur.contract;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.GameTree;
import io.github.secateur.Limits;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Range;
import io.github.secateur.Result;
import io.github.secateur.Score;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What every searcher is sure of. A root's children are B, C, D or 0, 1, 2. */
interface ProofContract extends Searchers {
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
  default void withNoLimitASmallGameIsSolvedWithItsValueAndTheFirstMoveToReachIt(
      String rule, String tree, String score, String move) {
    Result<String> result = forTrees().search(GameTree.parse(tree));

    assertThat(result.score()).as(rule).hasToString(score);
    assertThat(result.move()).as(rule).contains(move);
    assertThat(result.solved()).isTrue();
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
  default void aWinInOneIsTakenAndALossInOneAvoidedWhateverTheEvaluatorSays() {
    for (Player mover : List.of(Player.MAX, Player.MIN)) {
      Graph g = Graph.endless(false);
      Vertex lure = g.add(mover.opponent(), g.first(), g.end(Outcome.winFor(mover.opponent())));
      lure.evaluation = mover == Player.MAX ? 9 : -9;
      Vertex defence = g.add(mover, lure, lure, g.first(), lure);
      Vertex attack = g.add(mover, g.first(), lure, g.end(Outcome.winFor(mover)), g.first());
      for (Subject subject : subjects()) {
        assertThat(subject.search(defence, family().about(2)).move()).contains(2);
        assertThat(subject.search(attack, family().about(1)).move()).contains(2);
      }
    }
  }

  @Test
  default void aWinBehindDiceIsCashedInThoughWaitingKeepsIt() {
    Graph g = new Graph();
    g.range = new Range(-1, 1);
    Vertex root = g.end(Outcome.winFor(Player.MAX));
    for (int steps = 0; steps < 2; steps++) {
      Vertex next = root;
      root = g.max();
      root.link(g.add(Player.CHANCE, root, root));
      root.link(g.add(Player.CHANCE, next, next));
    }
    for (Subject subject : subjects()) {
      Result<Integer> result = subject.search(root, Limits.nodes(20_000));
      assertThat(result.move()).contains(1);
      assertThat(result.score()).isEqualTo(Score.win(4));
    }
  }

  @Test
  default void aTreeWithValuesOnlyAtItsLeavesIsSolvedUnderATimeLimit() {
    GameTree tree = GameTree.parse("[[[3, 12], [8]], [[2, 4], [6]], [[1], [9, 7]]]");
    Limits timed = Limits.time(Duration.ofDays(1));
    for (Limits limits : List.of(timed, timed.andDepth(3))) {
      assertThat(forTrees().search(tree, limits).score()).isEqualTo(Score.of(8));
      assertThat(forTrees().start(tree, limits).result().join().solved()).isTrue();
    }
  }
}
