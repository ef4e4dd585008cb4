package io.github.secateur.contract;

import io.github.secateur.GameState;
import io.github.secateur.Searcher;
import io.github.secateur.SearcherBuilder;

/** The three ways to show a {@link Graph} to a searcher. */
enum Form {
  NODE,
  POSITION,
  BOARD;

  /** Turns a builder for any kind of game into a searcher. */
  interface Finish {
    <S extends GameState, M> Searcher<S, M> build(SearcherBuilder<S, M> builder);
  }

  Subject subject(Family family, Finish finish) {
    return switch (this) {
      case NODE -> Subject.onNodes(finish.build(family.forNodes(Vertex::evaluate)));
      case POSITION -> Subject.onPositions(finish.build(family.forPositions(Cursor::evaluate)));
      case BOARD -> Subject.onBoards(finish.build(family.forBoards(AwkwardBoard::evaluate)));
    };
  }
}
