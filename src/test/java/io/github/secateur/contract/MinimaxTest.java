package io.github.secateur.contract;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.GameTree;
import io.github.secateur.Limits;
import io.github.secateur.Minimax;
import io.github.secateur.Result;
import java.util.EnumSet;
import java.util.Set;
import org.junit.jupiter.api.Test;

class MinimaxTest extends ExactContract {
  @Override
  public Family family() {
    return Family.MINIMAX;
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
