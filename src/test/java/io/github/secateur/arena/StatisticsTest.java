package io.github.secateur.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.within;

import io.github.secateur.arena.Sprt.Verdict;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatisticsTest {
  private final SplittableRandom random = new SplittableRandom(1);

  /** Simulated play: an opening favours one side by {@code bias}, so a pair's games are related. */
  private record Model(double score, double draws, double bias) {
    Standings addPair(Tally tally, SplittableRandom random) {
      return pair(tally, game(score + bias, random), game(score - bias, random));
    }

    private double game(double expected, SplittableRandom random) {
      double luck = random.nextDouble();
      return luck < draws ? 0.5 : luck < expected + draws / 2 ? 1 : 0;
    }
  }

  /** Adds a pair that is unlike all before it. */
  private static Standings pair(Tally tally, double asMax, double asMin) {
    return pair(tally, asMax, asMin, tally.standings().played());
  }

  private static Standings pair(Tally tally, double asMax, double asMin, long fingerprint) {
    int number = tally.standings().played();
    tally.add(played(number, asMax - 0.5, fingerprint));
    tally.add(played(number + 1, 0.5 - asMin, fingerprint));
    return tally.standings();
  }

  private static PlayedGame<Integer> played(int number, double value, long fingerprint) {
    return new PlayedGame<>(number, List.of(), 0, value, false, fingerprint, 0, 0);
  }

  private static Standings pairs(int count, double asMax, double asMin) {
    Tally tally = new Tally();
    for (int i = 0; i < count; i++) {
      pair(tally, asMax, asMin);
    }
    return tally.standings();
  }

  @Test
  void aPairThatIsRepeatedKeepsItsShareOfTheScoreButAddsNoEvidence() {
    Tally tally = new Tally();
    for (int i = 0; i < 90; i++) {
      pair(tally, 1, 1, -1);
    }
    for (int i = 0; i < 10; i++) {
      pair(tally, 1, 0);
    }
    Standings standings = tally.standings();

    assertThat(standings.score()).isEqualTo(0.95);
    assertThat(standings.distinctPairs()).isEqualTo(11);
    assertThat(standings.elo().low()).isNegative();
    assertThat(Sprt.of(0, 50).verdict(standings)).isEqualTo(Verdict.UNDECIDED);
  }

  @ParameterizedTest
  @CsvSource({
    // pairs, score, draws, bias, least and most coverage
    "200, 0.5,  0,   0,    0.93, 0.97",
    "100, 0.6,  0.3, 0,    0.93, 0.97",
    "100, 0.55, 0.1, 0.35, 0.93, 0.97",
    "100, 0.9,  0.1, 0,    0.93, 0.97",
    "30,  0.3,  0.2, 0.1,  0.93, 0.98",
    "50,  0.51, 0.9, 0,    0.94, 1",
    "20,  0.98, 0,   0,    0.94, 1",
    "5,   0.7,  0.2, 0,    0.94, 1",
    "1,   0.4,  0,   0,    0.94, 1"
  })
  void theIntervalCoversTheTruth95TimesIn100AndMoreOftenWithLittleEvidence(
      int pairs, double score, double draws, double bias, double least, double most) {
    Model model = new Model(score, draws, bias);
    int matches = 1000;
    int covered = 0;
    for (int match = 0; match < matches; match++) {
      Tally tally = new Tally();
      for (int i = 0; i < pairs; i++) {
        model.addPair(tally, random);
      }
      Elo elo = tally.standings().elo();
      covered += elo.low() <= Elo.ofScore(score) && Elo.ofScore(score) <= elo.high() ? 1 : 0;
    }
    assertThat((double) covered / matches).isBetween(least, most);
  }

  @ParameterizedTest
  @CsvSource({"0, 0, 0, FAILED", "80, 0, 0, PASSED", "0, 0.3, 0.2, FAILED", "80, 0.3, 0.2, PASSED"})
  void theSequentialTestErrsAbout5TimesIn100(double elo, double draws, double bias, Verdict right) {
    Model model = new Model(Elo.toScore(elo), draws, bias);
    Sprt test = Sprt.of(0, 80);
    int errors = 0;
    for (int match = 0; match < 500; match++) {
      Tally tally = new Tally();
      Verdict verdict = Verdict.UNDECIDED;
      while (verdict == Verdict.UNDECIDED) {
        verdict = test.verdict(model.addPair(tally, random));
      }
      errors += verdict == right ? 0 : 1;
    }
    assertThat(errors / 500.0).isBetween(0.015, 0.07);
  }

  @Test
  void aCleanSweepHasWilsonsIntervalAtItsFiniteEnd() {
    double wilson = Elo.ofScore(10 / (10 + 1.959964 * 1.959964));

    assertThat(pairs(10, 1, 1).elo().low()).isCloseTo(wilson, within(1e-3));
    assertThat(pairs(10, 0, 0).elo().high()).isCloseTo(-wilson, within(1e-3));
    assertThat(pairs(10, 1, 1)).hasToString("+20 =0 -0, 100.0%, +inf Elo (+166 to +inf)");
    assertThat(pairs(10, 0, 0)).hasToString("+0 =0 -20, 0.0%, -inf Elo (-inf to -166)");
  }

  @Test
  void pairsThatAllSplitLeaveAsMuchDoubtAsDraws() {
    assertThat(pairs(10, 1, 0).pairs()).containsExactly(0, 0, 10, 0, 0);
    assertThat(pairs(10, 1, 0).elo())
        .isEqualTo(pairs(10, 0.5, 0.5).elo())
        .hasToString("+0 Elo (-99 to +99)");
  }

  @Test
  void withNoPairAnythingIsPossible() {
    Tally tally = new Tally();
    assertThat(tally.standings().elo()).hasToString("+0 Elo (-inf to +inf)");
    assertThat(Sprt.of(0, 5).logLikelihoodRatio(tally.standings())).isZero();

    tally.add(played(0, 1, 0));
    assertThat(tally.standings().elo()).hasToString("+inf Elo (-inf to +inf)");
  }

  @Test
  void evenOneSidedMatchesNeedSeveralPairsForAVerdict() {
    Sprt test = Sprt.of(0, 50);

    assertThat(test.verdict(pairs(5, 1, 1))).isEqualTo(Verdict.UNDECIDED);
    assertThat(test.verdict(pairs(30, 1, 1))).isEqualTo(Verdict.PASSED);
    assertThat(test.verdict(pairs(30, 0, 0))).isEqualTo(Verdict.FAILED);
    assertThat(test.verdict(pairs(30, 0.5, 0.5))).isEqualTo(Verdict.FAILED);
  }

  @ParameterizedTest
  @CsvSource({
    "5, 5, .05, .05",
    "NaN, 5, .05, .05",
    "0, 1e9, .05, .05",
    "0, 5, 0, .05",
    "0, 5, .05, 5"
  })
  void aTestThatMakesNoSenseIsRefused(double elo0, double elo1, double alpha, double beta) {
    assertThatIllegalArgumentException().isThrownBy(() -> new Sprt(elo0, elo1, alpha, beta));
  }

  @Test
  void hypothesesMayReachAThousandEloButErrorRatesNeitherZeroNorAHalf() {
    assertThatNoException().isThrownBy(() -> Sprt.of(-1000, 1000));
    assertThatIllegalArgumentException().isThrownBy(() -> new Sprt(0, 5, 0.5, 0.05));
    assertThatIllegalArgumentException().isThrownBy(() -> new Sprt(0, 5, 0.05, 0.5));
    assertThatIllegalArgumentException().isThrownBy(() -> new Sprt(0, 5, 0.05, 0));
  }

  @Test
  void withUnequalErrorRatesATestFailsAtWaldsBound() {
    Sprt test = new Sprt(0, 50, 0.4, 0.01);
    Tally tally = new Tally();
    Standings standings = tally.standings();
    while (test.logLikelihoodRatio(standings) > Math.log(0.01 / 0.6)) {
      assertThat(test.verdict(standings)).isEqualTo(Verdict.UNDECIDED);
      standings = pair(tally, 0, 0);
    }
    assertThat(test.verdict(standings)).isEqualTo(Verdict.FAILED);
  }
}
