package io.github.secateur.contract;

class ThreadedMonteCarloTest extends MonteCarloContractTest implements ThreadContract {}
