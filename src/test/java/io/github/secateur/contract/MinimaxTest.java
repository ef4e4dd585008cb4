package io.github.secateur.contract;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.Evaluator;
import io.github.secateur.GameTree;
import io.github.secateur.Limits;
import io.github.secateur.Minimax;
import io.github.secateur.Node;
import io.github.secateur.Position;
import io.github.secateur.Result;
import io.github.secateur.Searcher;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.Test;

class MinimaxTest extends SearcherContract {
  @Override
  public <N extends Node<N, M>, M> Searcher<N, M> forNodes(
      Evaluator<N> evaluator, LongSupplier clock) {
    return Minimax.<N, M>forNodes(evaluator).clock(clock).build();
  }

  @Override
  public <P extends Position> Searcher<P, Integer> forPositions(
      Evaluator<P> evaluator, LongSupplier clock) {
    return Minimax.forPositions(evaluator).clock(clock).build();
  }

  @Test
  void everyPositionIsVisitedAndEveryLeafScored() {
    Result<String> result = Minimax.search(GameTree.parse("[[3,12,8],[2,4,6],[14,5,2]]"));

    assertThat(result.nodes()).isEqualTo(13);
    assertThat(result.leaves()).isEqualTo(9);
  }

  @Test
  void keysAndHintsAreNeverAskedFor() {
    Graph graph = Graph.endless(true);
    Set<Call> calls = EnumSet.noneOf(Call.class);
    // The root's key is read only to see that playing leaves the root unchanged.
    graph.spy = (call, vertex) -> calls.add(call == Call.KEY && vertex.id == 0 ? Call.PLAY : call);

    subjects().forEach(subject -> subject.search(graph.first(), Limits.depth(3)));

    assertThat(calls)
        .contains(Call.EVALUATE)
        .doesNotContain(Call.KEY, Call.BOUNDS, Call.PROMISE, Call.LOSES_WITHIN);
  }
}
