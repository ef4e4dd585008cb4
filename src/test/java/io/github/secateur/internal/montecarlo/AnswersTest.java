package io.github.secateur.internal.montecarlo;

import static io.github.secateur.internal.montecarlo.Spot.endless;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.Range;
import io.github.secateur.StopReason;
import io.github.secateur.internal.game.Scores;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

final class AnswersTest {
  private final Bench bench = new Bench(endless(2));

  @Test
  void aSearchThatMayGoOnGivesItsWholeLineHoweverSlowTheGame() {
    growSlowLine();

    assertThat(line()).containsExactly(1, 0, 1, 1, 0, 1);
  }

  @ParameterizedTest
  @EnumSource(names = {"NODES", "DEPTH"})
  void aLimitThatIsNotOnTimeNeverShortensTheLine(StopReason reason) {
    growSlowLine();
    bench.budget.stop(reason);

    assertThat(line()).containsExactly(1, 0, 1, 1, 0, 1);
  }

  @ParameterizedTest
  @EnumSource(names = {"TIME", "STOPPED"})
  void aSearchThatMustStopFollowsItsLineForAFifthOfAMillisecond(StopReason reason) {
    growSlowLine();
    bench.budget.stop(reason);

    assertThat(line()).containsExactly(1, 0, 1);
  }

  @Test
  void theLineOfAProofTakesTheMoveThatIsSureToWinSoonest() {
    bench.grow(1, 0);
    bench.grow(1, 1);
    bench.grow(0);
    minWinsWithin(2, bench.node(0));
    minWinsWithin(6, bench.node(1, 0));
    minWinsWithin(4, bench.node(1, 1));
    new Proofs(bench.tree, Range.UNBOUNDED).update(bench.node(1));

    assertThat(line()).containsExactly(1, 1);
  }

  private void minWinsWithin(int plies, int node) {
    bench.tree.setBounds(bench.tree.block(node), -Scores.win(1), -Scores.win(plies));
  }

  /** From now on a move takes a tenth of a millisecond. */
  private void growSlowLine() {
    bench.grow(1, 0, 1, 1, 0, 1);
    bench.sketch.onPlay = () -> bench.clock.advance(Duration.ofNanos(100_000));
  }

  private List<Integer> line() {
    Answers<Integer> answers = new Answers<>(bench.game, bench.budget, bench.grower);
    return answers.from(bench.grower.standings(), 1).ranking().get(0).moves();
  }
}
