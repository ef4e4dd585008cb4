package io.github.secateur.contract;

import io.github.secateur.AlphaBeta;
import io.github.secateur.GameState;
import io.github.secateur.Searcher;
import io.github.secateur.SearcherBuilder;

class TextbookAlphaBetaTest extends AlphaBetaTest {
  @Override
  public <S extends GameState, M> Searcher<S, M> build(SearcherBuilder<S, M> builder) {
    return ((AlphaBeta.Builder<S, M>) builder).textbook().build();
  }
}
