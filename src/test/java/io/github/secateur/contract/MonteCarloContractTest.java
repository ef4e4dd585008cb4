package io.github.secateur.contract;

import org.junit.jupiter.api.Test;

class MonteCarloContractTest extends SearcherContract {
  @Override
  public Family family() {
    return Family.MONTE_CARLO;
  }

  @Test
  void whateverItClaimsOnRandomGamesWithCyclesIsTrueAndASolvedLineKeepsItsScore() {
    for (int seed = 0; seed < 1200; seed++) {
      new Trial(family(), seed, Trial.Size.SMALL, RandomGame.Feature.allBut()).run(1);
    }
  }
}
