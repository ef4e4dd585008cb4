package io.github.secateur.contract;

import io.github.secateur.Evaluator;
import io.github.secateur.GameState;
import io.github.secateur.GameTree;
import io.github.secateur.MutableBoard;
import io.github.secateur.Node;
import io.github.secateur.Position;
import io.github.secateur.Searcher;
import io.github.secateur.SearcherBuilder;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.stream.Stream;

/** One kind of searcher, as the parts of the {@link SearcherContract} build it. */
interface Searchers {
  Family family();

  /** How many threads one search uses. */
  default int threads() {
    return 1;
  }

  default <S extends GameState, M> Searcher<S, M> build(SearcherBuilder<S, M> builder) {
    return builder.threads(threads()).build();
  }

  default <N extends Node<N, M>, M> Searcher<N, M> forNodes(Evaluator<N> evaluator) {
    return build(family().<N, M>forNodes(evaluator));
  }

  default <P extends Position> Searcher<P, Integer> forPositions(Evaluator<P> evaluator) {
    return build(family().forPositions(evaluator));
  }

  default <B extends MutableBoard<M>, M> Searcher<B, M> forBoards(Evaluator<B> evaluator) {
    return build(family().<B, M>forBoards(evaluator));
  }

  default Searcher<GameTree, String> forTrees() {
    return forNodes(GameTree::value);
  }

  default Searcher<Vertex, Integer> forVertices() {
    return forNodes(Vertex::evaluate);
  }

  default Searcher<Cursor, Integer> forCursors() {
    return forPositions(Cursor::evaluate);
  }

  default Judge judge(Graph graph) {
    return new Judge(graph, family());
  }

  default void requireStillRight(Subject subject, Graph graph) {
    Judge.requireStillRight(family(), subject, graph);
  }

  default Subject subject(Form form, LongSupplier clock) {
    return form.subject(
        family(),
        new Form.Finish() {
          @Override
          public <S extends GameState, M> Searcher<S, M> build(SearcherBuilder<S, M> builder) {
            return Searchers.this.build(builder.clock(clock));
          }
        });
  }

  /** A new searcher for each kind of game. */
  default List<Subject> subjects(LongSupplier clock) {
    return Stream.of(Form.values()).map(form -> subject(form, clock)).toList();
  }

  default List<Subject> subjects() {
    return subjects(System::nanoTime);
  }
}
