package io.github.secateur.contract;

class MonteCarloContractTest extends SearcherContract {
  @Override
  public Family family() {
    return Family.MONTE_CARLO;
  }
}
