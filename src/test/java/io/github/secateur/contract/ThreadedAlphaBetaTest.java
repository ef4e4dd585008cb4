package io.github.secateur.contract;

class ThreadedAlphaBetaTest extends AlphaBetaTest implements ThreadContract {}
