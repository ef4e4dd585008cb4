package io.github.secateur.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import io.github.secateur.AlphaBeta;
import io.github.secateur.Limits;
import io.github.secateur.Minimax;
import io.github.secateur.SearchObserver;
import io.github.secateur.Searcher;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BuilderTest {
  private final AlphaBeta.Builder<Cursor, Integer> builder =
      AlphaBeta.forPositions(Cursor::evaluate);

  @ParameterizedTest
  @ValueSource(ints = {-1, 0, 257})
  void theNumberOfThreadsHasLimits(int threads) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> builder.threads(threads))
        .withMessageContaining("from 1 to 256, not " + threads);
  }

  @ParameterizedTest
  @ValueSource(longs = {-1, 0, 63, (8L << 30) + 1})
  void theSizeOfTheTableHasLimits(long bytes) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> builder.tableBytes(bytes))
        .withMessageContaining("from 64 bytes to 8 GB, not " + bytes);
  }

  @Test
  void theMostThreadsCanShareTheSmallestTable() {
    Searcher<Cursor, Integer> searcher =
        builder.tableBytes(8L << 30).tableBytes(64).threads(256).build();

    Judge.requireStillRight(Subject.onPositions(searcher), Graph.endless(true));
  }

  @Test
  void aSettingThatIsRefusedLeavesTheBuilderAsItWas() {
    Vertex root = Graph.endless(true).first();
    long usual = builder.build().search(new Cursor(root), Limits.depth(6)).nodes();
    assertThatIllegalArgumentException().isThrownBy(() -> builder.threads(0));
    assertThatIllegalArgumentException().isThrownBy(() -> builder.tableBytes(1));
    builder.threads(2);
    assertThatIllegalStateException().isThrownBy(builder::textbook);
    assertThatIllegalStateException()
        .isThrownBy(() -> builder.observer(new Onlooker(new Oracle(), root)));
    builder.threads(2).threads(1);
    assertThat(builder.build().search(new Cursor(root), Limits.depth(6)).nodes()).isEqualTo(usual);

    builder.textbook();
    assertThatIllegalStateException().isThrownBy(() -> builder.threads(2));
    assertThatIllegalStateException().isThrownBy(() -> builder.tableBytes(64));
    Judge.requireStillRight(Subject.onPositions(builder.textbook().build()), root.graph);
  }

  @Test
  void contradictionsAreRefusedAtOnceInEitherOrder() {
    SearchObserver<Integer> observer = new Onlooker(new Oracle(), Graph.endless(true).first());

    assertContradict(AlphaBeta.Builder::textbook, b -> b.threads(2), "textbook");
    assertContradict(AlphaBeta.Builder::textbook, b -> b.tableBytes(64), "textbook");
    assertContradict(b -> b.observer(observer), b -> b.threads(2), "one thread, not 2");
  }

  @Test
  void nullIsRefusedByName() {
    assertThatNullPointerException().isThrownBy(() -> builder.clock(null)).withMessage("clock");
    assertThatNullPointerException()
        .isThrownBy(() -> builder.observer(null))
        .withMessage("observer");
    assertThatNullPointerException()
        .isThrownBy(() -> AlphaBeta.<Cursor>forPositions(null))
        .withMessage("evaluator");
    assertThatNullPointerException()
        .isThrownBy(() -> Minimax.<Vertex, Integer>forNodes(null))
        .withMessage("evaluator");
  }

  @Test
  void eachSearcherBuiltHasItsOwnCache() {
    Vertex root = Graph.endless(true).first();

    long first = builder.build().search(new Cursor(root), Limits.depth(8)).nodes();

    assertThat(builder.build().search(new Cursor(root), Limits.depth(8)).nodes()).isEqualTo(first);
  }

  private static void assertContradict(
      Consumer<AlphaBeta.Builder<Cursor, Integer>> one,
      Consumer<AlphaBeta.Builder<Cursor, Integer>> other,
      String phrase) {
    for (var both : List.of(one.andThen(other), other.andThen(one))) {
      assertThatIllegalStateException()
          .isThrownBy(() -> both.accept(AlphaBeta.forPositions()))
          .withMessageContaining(phrase);
    }
  }
}
