package io.github.secateur.internal.alphabeta;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.Limits;
import io.github.secateur.NoEvaluationException;
import io.github.secateur.Player;
import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.game.Sketch;
import io.github.secateur.internal.run.Answer;
import io.github.secateur.internal.run.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** When a selective search calls on the exact solver, and what it reports of that. */
final class SolverShareTest {
  private final List<Answer<Integer>> answers = new ArrayList<>();
  private final List<Integer> answersBeforeSolver = new ArrayList<>();

  @Test
  void aSearchThatReachesItsDepthFarFromTheEndNeedsNoSolver() {
    search(lanes(30), Limits.depth(4));

    assertThat(answers).map(Answer::depth).containsExactly(1, 2, 3, 4);
    assertThat(answersBeforeSolver).isEmpty();
  }

  @Test
  void theSolverJoinsInOnceTheEndIsWithinThreeTimesTheDepth() {
    search(endingWithin(9, lanes(9)), Limits.depth(9));

    assertThat(answersBeforeSolver).containsExactly(3);
  }

  @Test
  void theSearchEndsAsSoonAsTheSolversShareHasSolvedIt() {
    Sketch root = lanes(60);
    root.bounds =
        known -> {
          known.endsWithin(60);
          known.atLeast(0);
          known.atMost(0);
        };
    search(root, Limits.none());

    assertThat(answers).hasSize(21).filteredOn(Answer::solved).containsExactly(answers.get(20));
  }

  @Test
  void theSolverReportsNoDepthThatHasBeenAnsweredAlready() {
    search(lanes(4), Limits.depth(6));

    assertThat(answers).map(Answer::depth).containsExactly(1, 2, 3, 4);
    assertThat(answers).map(Answer::solved).containsExactly(false, false, false, true);
  }

  @Test
  void theSolverGoesStraightToAKnownEndThatTheDepthAllows() {
    search(endingWithin(6, lanes(4)), Limits.depth(6));

    assertThat(answers).map(Answer::depth).containsExactly(1, 2, 6);
  }

  @Test
  void aDepthThatCannotBeEvaluatedIsPassedOverWithoutTheSolver() {
    Sketch unclear = Sketch.lane(30, ply -> 0);
    AtomicBoolean isFirst = new AtomicBoolean(true);
    unclear.onEvaluation =
        () -> {
          if (isFirst.getAndSet(false)) {
            throw new NoEvaluationException("Not here");
          }
        };
    search(Sketch.of(Player.MAX, unclear, Sketch.lane(30, ply -> -1)), Limits.depth(3));

    assertThat(answers).map(Answer::depth).containsExactly(2, 3);
    assertThat(answersBeforeSolver).isEmpty();
  }

  /** Only moves are extended, so a selective search sees the end at half of this depth. */
  private static Sketch lanes(int plies) {
    return Sketch.of(Player.MAX, Sketch.lane(plies, ply -> 0), Sketch.lane(plies, ply -> -1));
  }

  private static Sketch endingWithin(int plies, Sketch root) {
    return root.with(it -> it.bounds = known -> known.endsWithin(plies));
  }

  private void search(Sketch root, Limits limits) {
    Game<Integer> game = root.game();
    Budget budget = Setups.budget(limits);
    Teams teams = new Teams(1 << 18, 1);
    Supplier<Team> exact =
        () -> {
          answersBeforeSolver.add(answers.size());
          return teams.enlist(game, budget, Mode.CACHED);
        };
    teams.during(
        game,
        () ->
            new SelectiveRun<>(
                    game, teams.enlist(game, budget, Mode.SELECTIVE), exact, answers::add)
                .run());
  }
}
