package io.github.secateur.contract;

import static io.github.secateur.contract.LimitContract.MILLISECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.secateur.GameState;
import io.github.secateur.GameTree;
import io.github.secateur.Limits;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Range;
import io.github.secateur.Result;
import io.github.secateur.Score;
import io.github.secateur.StopReason;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a depth means to the exact searchers, which answer for the last one completed. */
interface DepthContract extends ErrorContract {
  int SMALL_STACK = 1 << 20;

  @Test
  default void aBudgetOfZeroGivesTheMostPromisingMoveMarkedAsUnsearched() {
    Vertex root = Graph.endless(true).vertices.get(1);
    Map<StopReason, Limits> budgets =
        Map.of(StopReason.NODES, Limits.nodes(0), StopReason.TIME, Limits.time(Duration.ZERO));
    for (Subject subject : subjects(() -> 0)) {
      budgets.forEach(
          (reason, limits) -> {
            Result<Integer> result = subject.search(root, limits);

            assertThat(result.move()).contains(2);
            assertThat(result.searched()).isFalse();
            assertThat(result.stopReason()).isEqualTo(reason);
            assertThat(result.nodes()).isZero();
          });
    }
  }

  @Test
  default void depthZeroGivesTheEvaluationAndTheFirstMove() {
    Result<String> result = forTrees().search(GameTree.of(1, 2).withValue(7), Limits.depth(0));

    assertThat(result.score()).isEqualTo(Score.of(7));
    assertThat(result.move()).contains("B");
    assertThat(result.searched()).isFalse();
  }

  @Test
  @Tag("slow")
  default void noMoveComesFromAnUnfinishedDepth() {
    GameTree tree = GameTree.of(GameTree.of(5, 6).withValue(0), GameTree.of(9, 1).withValue(0));

    List<Score> scores =
        IntStream.range(0, 100)
            .mapToObj(nodes -> forTrees().search(tree, Limits.nodes(nodes)).score())
            .toList();

    assertThat(scores).containsOnly(Score.of(0), Score.of(5));
  }

  @Test
  default void noDepthIsBegunAfterTheSoftTime() {
    AtomicLong now = new AtomicLong();
    Limits limits = Limits.none().andSoftTime(Duration.ofMillis(2));
    for (Subject subject : subjects(now::get)) {
      Result<Integer> result =
          subject.search(Graph.endless(true).first(), limits, step -> now.addAndGet(MILLISECOND));

      assertThat(result.depth()).isEqualTo(2);
      assertThat(result.stopReason()).isEqualTo(StopReason.TIME);
    }
  }

  @Test
  default void theSoftTimeLetsADepthFinish() {
    Limits limits = Limits.none().andSoftTime(Duration.ZERO);

    assertThat(forVertices().search(Graph.endless(true).first(), limits).depth()).isEqualTo(1);
  }

  @Test
  default void deepeningEndsOnceThePositionIsSolved() {
    Graph g = new Graph();
    Vertex root = g.max(g.min(g.max(g.end(Outcome.winFor(Player.MAX)))));
    root.link(root);
    for (Subject subject : subjects()) {
      List<Result<Integer>> heard = new ArrayList<>();

      Result<Integer> result = subject.search(root, Limits.none(), heard::add);

      assertThat(heard)
          .extracting(Result::stopReason)
          .containsExactly(StopReason.DEPTH, StopReason.DEPTH, StopReason.SOLVED);
      assertThat(result.score()).isEqualTo(Score.win(3));
    }
  }

  @Test
  default void aRationedSearchOfAnEndlessGameKeepsItsAnswerAtTheLongestLine() {
    Vertex loop = new Graph().max();
    loop.link(loop);
    loop.evaluation = 5;
    // Noisy moves bring the longest line within reach of a few depths.
    loop.edge(0).noisyFor = Limits.MAX_PLIES - 3;

    Result<Integer> result = forVertices().search(loop, Limits.nodes(Long.MAX_VALUE));

    assertThat(result.score()).isEqualTo(Score.of(5));
    assertThat(result.depth()).isEqualTo(3);
    assertThat(result.stopReason()).isEqualTo(StopReason.DEPTH);
  }

  @Test
  default void deepeningEndsAtTheLongestLineEvenWhereTheCacheKeepsEveryLineShort() {
    Graph g = new Graph();
    g.range = new Range(0, 1);
    Vertex root = g.max();
    Vertex dice = g.add(Player.CHANCE, root, g.points(1));
    dice.edge(0).weight = 999; // So that every depth has a different score.
    root.link(dice);
    g.vertices.forEach(vertex -> vertex.key = vertex.id);
    Judge judge = judge(g);
    Limits limits = Limits.nodes(Long.MAX_VALUE);

    Result<Integer> result =
        forVertices().search(root, limits, step -> judge.checkSoFar(root, limits, step));

    judge.checkSoFar(root, limits, result);
    assertThat(result.depth()).isBetween(Limits.MAX_PLIES / 2 - 1, Limits.MAX_PLIES);
    judge.checkSoFar(root, Limits.none(), forVertices().search(root, Limits.none(), step -> {}));
    assertThatThrownBy(() -> forVertices().search(root)).hasMessageContaining("never to end");
  }

  @Tag("slow") // Kept from PIT, whose probes make every frame larger.
  @ParameterizedTest
  @ValueSource(strings = {"moves", "keyed moves", "noisy moves", "checks", "chance moves"})
  default void anEndlessGameGetsAnErrorEvenOnASmallStack(String endless) throws Exception {
    Graph g = new Graph();
    g.range = new Range(-1, 1);
    Vertex loop = g.add(endless.equals("chance moves") ? Player.CHANCE : Player.MAX);
    loop.link(loop).noisyFor = endless.equals("noisy moves") ? Integer.MAX_VALUE : 0;
    loop.restlessFor = endless.equals("checks") ? Integer.MAX_VALUE : 0;
    loop.key = endless.equals("keyed moves") ? 1 : GameState.NO_KEY;
    Limits limits = endless.matches("(keyed )?moves") ? Limits.none() : Limits.depth(2);
    FutureTask<Boolean> search =
        new FutureTask<>(
            () ->
                assertError(
                    loop, limits, "never to end", Limits.MAX_PLIES + " plies", "0 0 ...", "limit"),
            true);

    Thread thread = new Thread(null, search, "small stack", SMALL_STACK);
    thread.start();
    thread.join();

    assertThat(search.get()).isTrue();
  }

  @Test
  default void aGameMayLastExactlyTheLongestLine() {
    Graph g = new Graph();
    Vertex root = g.end(Outcome.winFor(Player.MIN));
    for (int ply = 0; ply < Limits.MAX_PLIES; ply++) {
      root = g.max(root);
    }
    for (Subject subject : subjects()) {
      assertThat(subject.search(root, Limits.none()).score())
          .isEqualTo(Score.loss(Limits.MAX_PLIES));
    }
    assertError(g.max(root), Limits.none(), "never to end");
  }

  @Test
  default void aDepthJustPastTheLongestLineIsStillALimit() {
    Graph g = new Graph();
    g.range = new Range(0, 1);
    Vertex root = g.max(g.min(g.points(1)));
    Limits limits = Limits.depth(Limits.MAX_PLIES + 1);
    assertThat(forVertices().search(root, limits).solved()).isTrue();

    Vertex loop = g.max();
    loop.link(loop);
    assertError(loop, limits, "never to end", "depth of at most that");
    assertThat(forVertices().search(loop, Limits.depth(Limits.MAX_PLIES)).depth())
        .isEqualTo(Limits.MAX_PLIES);
  }

  @Test
  default void withoutDeepeningALimitOnNodesCostsNoneOfThem() {
    Vertex root = Graph.endless(false).first();
    Limits limits = Limits.depth(4).andNodes(1_000_000).withoutDeepening();
    List<Result<Integer>> heard = new ArrayList<>();
    Result<Integer> result = forVertices().search(root, limits, heard::add);

    judge(root.graph).check(root, limits, result);
    assertThat(heard).extracting(Result::depth).containsExactly(4);
    assertThat(forVertices().search(root, limits.andNodes(9)).searched()).isFalse();
  }

  @Test
  default void ofEqualMovesASeedPicksAnyButOneThatWasBetterSoonerStays() {
    GameTree level = GameTree.parse("[=0: [5], =0: [5], =0: [5], =0: [1]]");
    GameTree sooner = GameTree.parse("[=0: [5], =1: [5], =0: [5], =2: [1]]");
    Set<String> picked = new HashSet<>();
    for (int seed = 0; seed < 20; seed++) {
      Limits limits = Limits.depth(2).breakingTies(seed);
      picked.add(forTrees().search(level, limits).move().orElseThrow());
      assertThat(forTrees().search(sooner, limits.rankingAll()).move()).contains("C");
    }
    assertThat(picked).containsExactlyInAnyOrder("B", "C", "D");
  }

  @Test
  default void aBadEvaluationIsReportedWithTheMovesThatLedToIt() {
    Graph g = new Graph();
    Vertex bad = g.max(g.points(0));
    bad.evaluation = Double.NaN;

    assertError(
        g.max(g.points(-1), g.min(bad)),
        Limits.depth(2),
        "The evaluator returned NaN after the moves 1 0 (position: v1)",
        "Return a number");
  }

  @Test
  default void aForcedWinSolvesAChanceRootThoughOtherLinesNeverEnd() {
    Graph g = new Graph();
    g.range = new Range(-1, 1);
    Vertex waiting = g.max();
    Vertex root = g.add(Player.CHANCE, waiting, g.end(Outcome.winFor(Player.MAX)));
    waiting.link(g.add(Player.CHANCE, root, g.points(0)));
    waiting.link(g.max(g.max(g.end(Outcome.winFor(Player.MAX)))));
    for (Subject subject : subjects()) {
      Result<Integer> result = subject.search(root, Limits.nodes(20_000));

      assertThat(result.score()).isEqualTo(Score.win(4));
      assertThat(result.solved()).isTrue();
    }
  }
}
