package io.github.secateur.contract;

class SelectiveContractTest extends SearcherContract {
  @Override
  public Family family() {
    return Family.SELECTIVE;
  }
}
