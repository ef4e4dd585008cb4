package io.github.secateur.internal.montecarlo;

import static io.github.secateur.internal.montecarlo.Spot.endless;
import static io.github.secateur.internal.montecarlo.Spot.max;
import static io.github.secateur.internal.montecarlo.Spot.min;
import static io.github.secateur.internal.montecarlo.Spot.points;
import static io.github.secateur.internal.montecarlo.Spot.wonBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.secateur.GameException;
import io.github.secateur.Limits;
import io.github.secateur.NoEvaluationException;
import io.github.secateur.Player;
import io.github.secateur.Range;
import io.github.secateur.internal.game.Scores;
import io.github.secateur.internal.run.Stopped;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

final class GrowerTest {
  @Test
  void aKeptRootIsNotProvedUntilOneOfItsMovesShowsHow() {
    Bench bench = new Bench(endless(2));
    bench.grow(0, 0);
    bench.tree.setBounds(bench.tree.block(bench.node(0, 0)), Scores.win(9), Scores.win(1));
    bench.sketch.play(0);
    bench.sketch.play(0);

    bench.begin(Limits.none()).grower.plant();

    assertThat(bench.tree.visits(Tree.ROOT)).isEqualTo(1);
    assertThat(bench.grower.isProved()).isFalse();
  }

  @Test
  void whenTheOnlySafeMoveIsRefutedAnotherIsFoundAtOnce() {
    Bench bench = new Bench(max(min(max(wonBy(Player.MIN))), min(wonBy(Player.MIN)), endless(1)));
    bench.grow(0);
    bench.tree.setPrior(bench.node(0), 100);

    bench.grower.explore();
    assertThat(bench.tree.block(bench.node(2))).isZero();
    bench.grower.explore();

    assertThat(bench.grower.standings().value(0)).isEqualTo(-Scores.win(3));
    assertThat(bench.tree.block(bench.node(2))).isPositive();
  }

  @Test
  void aStepOfAProofSaysWhetherItNarrowedTheMovesBounds() {
    Spot last = min(points(1), points(2));
    Bench bench = new Bench(max(min(max(last, last), max(last, last), max(last, last))));
    bench.grower.plant();
    int move = bench.node(0);
    Supplier<List<Long>> bounds = () -> List.of(bench.tree.lower(move), bench.tree.upper(move));
    List<Boolean> said = new ArrayList<>();

    for (int step = 0; step < 20 && !bench.tree.isDecided(move); step++) {
      List<Long> before = bounds.get();
      said.add(bench.grower.prove(new Standings.Question(0, -Scores.WIN, Scores.WIN)));
      assertThat(said).endsWith(!bounds.get().equals(before));
    }

    assertThat(said).contains(true, false);
    assertThat(bounds.get()).containsOnly(Scores.of(1));
  }

  @Test
  void withNoLimitAGameThatNeverEndsIsReported() {
    assertThatThrownBy(() -> exploreToTheLongestLine(Limits.none()))
        .isInstanceOf(GameException.class)
        .hasMessageContaining("seems never to end");
  }

  @Test
  void withALimitThePlayoutsGoOnWhenTheTreeHasReachedTheLongestLine() {
    assertThat(exploreToTheLongestLine(Limits.playouts(1000))).isEqualTo(3);
    assertThat(exploreToTheLongestLine(Limits.depth(Limits.MAX_PLIES))).isEqualTo(3);
  }

  @Test
  void anEvaluationThatUsesUpTheTimeEndsTheSearchAtOnce() {
    Bench bench = new Bench(endless(2));
    bench.evaluator =
        sketch -> {
          bench.clock.advance(Duration.ofSeconds(1));
          return 0;
        };
    bench.begin(Limits.time(Duration.ofSeconds(1))).grower.plant();

    assertThatThrownBy(bench.grower::explore).isInstanceOf(Stopped.class);
    assertThat(bench.tree.visits(Tree.ROOT)).isEqualTo(1);
  }

  @Test
  void aPlayoutThatCannotBeEvaluatedCountsAsNearADrawAsTheRangeAllows() {
    Bench bench = new Bench(endless(2));
    bench.sketch.range = new Range(2, 10);
    bench.evaluator =
        sketch -> {
          throw new NoEvaluationException("It cannot tell");
        };
    bench.begin(Limits.none()).grower.plant();

    bench.grower.explore();

    assertThat(bench.tree.mean(Tree.ROOT)).isEqualTo(2);
  }

  /** Makes three playouts down a tree that is one longest line, and returns its end's visits. */
  private static long exploreToTheLongestLine(Limits limits) {
    Bench bench = new Bench(endless(1)).begin(limits);
    int node = Tree.ROOT;
    for (int ply = 0; ply < Limits.MAX_PLIES; ply++) {
      bench.expansion.expand(node, true);
      bench.walk.play(0, MoveMemory.NO_MOVE);
      node = Tree.child(bench.tree.block(node), 0);
    }
    bench.walk.backUpTo(0);
    for (int playout = 0; playout < 3; playout++) {
      bench.grower.explore();
    }
    return bench.tree.visits(node);
  }
}
