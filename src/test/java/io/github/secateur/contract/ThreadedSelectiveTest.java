package io.github.secateur.contract;

class ThreadedSelectiveTest extends SelectiveContractTest implements ThreadContract {}
