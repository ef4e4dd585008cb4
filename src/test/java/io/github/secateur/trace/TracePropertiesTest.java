package io.github.secateur.trace;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.AlphaBeta;
import io.github.secateur.Limits;
import io.github.secateur.Minimax;
import io.github.secateur.Player;
import io.github.secateur.Result;
import io.github.secateur.Score;
import io.github.secateur.trace.Step.Action;
import io.github.secateur.trace.Step.Fact;
import io.github.secateur.trace.Step.Reason;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.constraints.IntRange;

@PropertyDefaults(tries = 250)
class TracePropertiesTest {
  private static final String SEED = "20040";

  private static AlphaBeta.Builder<SeededGame, Integer> settings(boolean textbook) {
    var settings = AlphaBeta.forNodes(SeededGame::evaluation);
    return textbook ? settings.textbook() : settings;
  }

  private static Limits limits(int depth) {
    return depth > 5 ? Limits.none() : Limits.depth(depth);
  }

  @Property(seed = SEED)
  void everyIntervalContainsItsNodesMinimaxValue(
      @ForAll long seed, @ForAll @IntRange(max = 6) int depth, @ForAll boolean textbook) {
    SeededGame game = SeededGame.of(seed, true);
    assertTruthful(game, Tracer.of(settings(textbook)).trace(game, limits(depth)).steps());
  }

  @Property(seed = SEED)
  void intervalsHoldInStoppedRankedAndRepeatedSearches(
      @ForAll long seed,
      @ForAll @IntRange(max = 300) int nodes,
      @ForAll @IntRange(min = 1, max = 4) int ranked) {
    SeededGame game = SeededGame.of(seed, true);
    var tracer = Tracer.of(settings(false));
    for (int round = 0; round < 2; round++) {
      Trace<Integer> trace = tracer.trace(game, Limits.nodes(nodes).ranking(ranked));
      assertTruthful(game, trace.steps());
      assertThat(trace.toString()).endsWith(trace.conclusion());
    }
  }

  @Property(seed = SEED)
  void aStepKnowsNothingOfTheLeavesThatAreStillToCome(
      @ForAll long seed,
      @ForAll @IntRange(max = 6) int depth,
      @ForAll @IntRange(max = 1000) int place) {
    SeededGame game = SeededGame.of(seed, false);
    var steps = Tracer.of(settings(true)).trace(game, limits(depth)).steps();
    var soFar = steps.subList(0, 1 + place % steps.size());
    assertTruthful(game.keeping(evaluated(game, soFar)::contains, place), soFar);
  }

  @Property(seed = SEED)
  void changingThePrunedLeavesChangesNeitherValueNorMove(
      @ForAll long seed, @ForAll @IntRange(max = 6) int depth, @ForAll boolean textbook) {
    SeededGame game = SeededGame.of(seed, false);
    Trace<Integer> trace = Tracer.of(settings(textbook)).trace(game, limits(depth));
    Set<Long> evaluated = evaluated(game, trace.steps());
    for (int salt = 0; salt < 3; salt++) {
      Result<Integer> changed =
          Minimax.forNodes(SeededGame::evaluation)
              .build()
              .search(game.keeping(evaluated::contains, salt), limits(depth));
      assertThat(changed.score()).isEqualTo(trace.result().score());
      assertThat(changed.move()).isEqualTo(trace.result().move());
    }
  }

  @Property(seed = SEED)
  void aTextbookTraceHasEveryLeafOfTheSearchAndEndsWithItsValue(
      @ForAll long seed, @ForAll @IntRange(max = 6) int depth) {
    SeededGame game = SeededGame.of(seed, true);
    Result<Integer> untraced = settings(true).build().search(game, limits(depth));
    var steps = Tracer.of(settings(true)).trace(game, limits(depth)).steps();
    assertThat(steps.stream().filter(step -> step.action() == Action.EVALUATE).count())
        .isEqualTo(untraced.leaves());
    assertThat(steps.get(steps.size() - 1).path().get(0).value().exact())
        .contains(untraced.score());
    assertThat(steps)
        .filteredOn(step -> step.action() == Action.PRUNE)
        .allMatch(step -> step.comparison().isPresent());
  }

  @Property(seed = SEED)
  void allThatATextbookSearchLearnsOfANodeIsToldAtSomeStep(@ForAll long seed) {
    Map<TraceNode<Integer>, Interval> told = new HashMap<>();
    for (var step : Trace.of(SeededGame.of(seed, false)).steps()) {
      step.path().forEach(fact -> told.put(fact.node(), fact.value()));
    }
    told.forEach((node, value) -> assertThat(value).isEqualTo(node.known));
  }

  @Example
  void theRandomGamesReachEveryReasonForPruning() {
    Set<Reason> reasons = EnumSet.noneOf(Reason.class);
    for (long seed = 0; seed < 100; seed++) {
      Trace<Integer> trace =
          Tracer.of(settings(false)).trace(SeededGame.of(seed, true), Limits.depth(4));
      trace.steps().forEach(step -> step.reason().ifPresent(reasons::add));
    }
    assertThat(reasons).containsExactly(Reason.values());
  }

  private static void assertTruthful(SeededGame game, List<Step<Integer>> steps) {
    Map<TraceNode<Integer>, Score> values = new HashMap<>();
    for (Step<Integer> step : steps) {
      List<Fact<Integer>> path = step.path();
      for (Fact<Integer> fact : path) {
        Score value = values.computeIfAbsent(fact.node(), node -> minimax(game, node, step));
        if (!fact.value().contains(value)) {
          throw new AssertionError("Step " + step.number() + " says " + fact + ", not " + value);
        }
      }
      step.comparison()
          .ifPresent(
              cut -> {
                Interval parent = path.get(path.size() - 2).value();
                assertThat(cut.atLeast() ? parent.atLeast() : parent.atMost())
                    .contains(cut.bound());
                assertThat(cut.atLeast() ? step.beta() : step.alpha()).contains(cut.limit());
                assertThat(cut.bound().compareTo(cut.limit()) * (cut.atLeast() ? 1 : -1))
                    .isNotNegative();
              });
    }
  }

  private static Score minimax(SeededGame root, TraceNode<Integer> node, Step<Integer> step) {
    SeededGame game = root;
    int depth = step.depth().orElse(Limits.MAX_PLIES);
    for (int move : node.moves()) {
      depth -= game.player() == Player.CHANCE ? 0 : 1;
      game = game.play(move);
    }
    Score score = Minimax.search(game, Math.max(depth, 0), SeededGame::evaluation).score();
    if (!score.isDecisive()) {
      return score;
    }
    return score.isWin()
        ? Score.win(score.plies() + node.ply())
        : Score.loss(score.plies() + node.ply());
  }

  private static Set<Long> evaluated(SeededGame root, List<Step<Integer>> steps) {
    return steps.stream()
        .filter(step -> step.action() == Action.EVALUATE)
        .map(step -> after(root, step.node().moves()).identity())
        .collect(Collectors.toSet());
  }

  private static SeededGame after(SeededGame game, List<Integer> moves) {
    return moves.isEmpty() ? game : after(game.play(moves.get(0)), moves.subList(1, moves.size()));
  }
}
