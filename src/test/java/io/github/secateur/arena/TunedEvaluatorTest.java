package io.github.secateur.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.secateur.Range;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

final class TunedEvaluatorTest {
  private static final Features<Double> ITSELF =
      new Features<Double>().and(List.of("x"), x -> new double[] {x});
  private static final Scale POINTS = new Scale(Range.UNBOUNDED, 7);

  @Test
  void weightsHaveFiveDigitsAndTheConstantAsManyAsALargeOffsetNeeds() {
    double offset = 1_234_567_891;
    LeastSquares fit = new LeastSquares(1);
    fit.add(new double[] {offset - 1}, -1 / 3.0, 1000);
    fit.add(new double[] {offset + 1}, 1 / 3.0, 1000);
    TunedEvaluator<Double> tuned = new TunedEvaluator<>(ITSELF, POINTS, fit);
    assertThat(BigDecimal.valueOf(tuned.weights().get("x")).precision()).isEqualTo(5);
    assertThat(tuned.evaluate(offset + 3)).isCloseTo(1, within(0.01));
  }

  @Test
  void inAGameOfPointsAWinCountsAsTheWidestMarginSeen() {
    assertThat(POINTS.target(Double.POSITIVE_INFINITY)).isEqualTo(7);
    assertThat(POINTS.target(Double.NEGATIVE_INFINITY)).isEqualTo(-7);
  }

  @Test
  void thereMayBeTwoThousandFeaturesEachAsLargeAs1e100() {
    List<String> names = IntStream.range(1, 2000).mapToObj(i -> "f" + i).toList();
    Features<Double> most = ITSELF.and(names, x -> new double[names.size()]);
    assertThat(most.of(1e100)).hasSize(2000).startsWith(1e100);
    assertThatThrownBy(() -> most.and(List.of("more"), x -> new double[1]))
        .hasMessageContaining("at most 2000 features");
  }
}
