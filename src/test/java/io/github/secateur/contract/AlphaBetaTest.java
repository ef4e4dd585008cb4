package io.github.secateur.contract;

class AlphaBetaTest extends ExactContract {
  @Override
  public Family family() {
    return Family.ALPHA_BETA;
  }
}
