package io.github.secateur.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.secateur.contract.FlawedSearch.Flaw;
import io.github.secateur.contract.RandomGame.Feature;
import io.github.secateur.contract.Trial.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The parity properties can fail: their games and their judge catch each wrong rule. */
class FlawedSearchTest {
  private static final int GAMES = 1500;

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "NONE")
  void aWrongRuleIsCaught(Flaw flaw) {
    assertThatThrownBy(() -> tryOut(flaw))
        .cause()
        .isInstanceOf(Judge.Breach.class)
        .hasMessageFindingMatch("the (score|ranking) at depth");
  }

  @Test
  void theSameSearchWithNoWrongRulePasses() {
    assertThat(catchThrowable(() -> tryOut(Flaw.NONE))).isNull();
  }

  private static void tryOut(Flaw flaw) {
    for (int seed = 0; seed < GAMES; seed++) {
      Trial trial =
          new Trial(
              seed,
              Size.SMALL,
              Feature.allBut(Feature.CHANCE, Feature.QUIESCENCE, Feature.NEW_WEIGHTS));
      trial.run(new FlawedSearch(trial.graph, flaw), flaw);
    }
  }
}
