package io.github.secateur.contract;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import io.github.secateur.AlphaBeta;
import io.github.secateur.Limits;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Result;
import io.github.secateur.Searcher;
import io.github.secateur.Snapshot;
import io.github.secateur.games.ConnectFour;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Speed-ups cannot show in an answer, so these tests look for them in what a search costs. */
class EconomyTest {
  @ParameterizedTest
  @CsvSource({"false, false", "true, false", "false, true"})
  void aSearchOfAPositionAllocatesNothingPerNode(boolean textbook, boolean timed) {
    Cursor root = new Cursor(Graph.endless(false).first());
    AlphaBeta.Builder<Cursor, Integer> builder = AlphaBeta.forPositions(Cursor::evaluate);
    Searcher<Cursor, Integer> searcher =
        (textbook ? builder.textbook() : builder.tableBytes(1 << 16)).build();

    assertNoBytesPerNode(
        depth ->
            searcher.search(
                root,
                timed ? Limits.depth(depth).andTime(Duration.ofDays(1)) : Limits.depth(depth)),
        3,
        11);
  }

  @ParameterizedTest
  @EnumSource(names = {"ALPHA_BETA", "SELECTIVE"})
  void norDoesOneWithKeysAndHints(Family family) {
    ConnectFour root = new ConnectFour();
    Searcher<ConnectFour, Integer> searcher =
        family.forPositions(ConnectFour::evaluate).tableBytes(1 << 16).build();

    assertNoBytesPerNode(
        depth -> searcher.search(root, Limits.depth(depth)), 4, family.isExact() ? 14 : 18);
  }

  @Test
  void keysTurnATreeIntoAGraph() {
    Result<Integer> result = AlphaBeta.search(Graph.endless(true).first(), 16, Vertex::evaluate);

    assertThat(result.nodes())
        .isLessThan((long) new Oracle().treeSize(Graph.endless(true).first(), 16) / 1000);
  }

  @Test
  void aSearcherRemembersItsProofsUntilItIsToldToForget() {
    Searcher<ConnectFour, Integer> searcher = AlphaBeta.forPositions(ConnectFour::evaluate).build();
    LongSupplier cost = () -> searcher.search(ConnectFour.of("44444326335571")).nodes();

    long first = cost.getAsLong();
    long again = cost.getAsLong();
    searcher.forget();

    assertThat(again).isLessThan(first / 4);
    assertThat(cost.getAsLong()).isGreaterThan(first / 2);
  }

  @Test
  void onOneThreadTheWorkIsTheSameHoweverTheClockRuns() {
    Set<Long> counts = new HashSet<>();
    for (long tick : new long[] {0, 30_000, 1_000_000}) {
      AtomicLong now = new AtomicLong();
      counts.add(
          AlphaBeta.forPositions(ConnectFour::evaluate)
              .clock(() -> now.addAndGet(tick))
              .build()
              .search(new ConnectFour(), Limits.depth(11))
              .nodes());
    }

    assertThat(counts).hasSize(1);
  }

  @ParameterizedTest
  @EnumSource
  void onOneThreadALimitOnNodesIsRepeatableHoweverTheClockRuns(Family family) {
    Set<List<Object>> outcomes = new HashSet<>();
    for (long tick : new long[] {0, 1_000_000}) {
      AtomicLong now = new AtomicLong();
      Result<Integer> result =
          family
              .forPositions(ConnectFour::evaluate)
              .clock(() -> now.addAndGet(tick))
              .build()
              .search(ConnectFour.of("45"), Limits.nodes(30_000).andTime(Duration.ofDays(1)));
      outcomes.add(List.of(result.ranking(), result.depth(), result.nodes(), result.leaves()));
    }
    assertThat(outcomes).hasSize(1);
  }

  @Test
  void theMostPromisingMoveIsSearchedFirst() {
    Graph g = new Graph();
    Vertex reply = g.min(g.points(9), g.points(8), g.points(1));
    reply.edge(2).promise = 1;
    Vertex root = g.max(reply, g.points(5));
    root.edge(1).promise = 1;

    assertThat(AlphaBeta.search(root).leaves()).isEqualTo(2);
  }

  @Test
  void aMoveThatIsRuledOutIsNotSearched() {
    Graph g = new Graph();
    Vertex reply = g.min(g.max(g.end(Outcome.winFor(Player.MAX))), g.points(7));
    reply.edge(0).losesWithin = 2;

    assertThat(AlphaBeta.search(g.max(g.points(5), g.min(g.points(9), reply))).leaves())
        .isEqualTo(3);
  }

  @Test
  void aBoundThatSettlesAPositionSparesItsSearch() {
    Graph g = new Graph();
    Vertex poor = g.min(g.points(4), g.points(3));
    poor.statements.add(bounds -> bounds.atMost(3));
    Vertex lost = g.min(g.points(9), g.end(Outcome.winFor(Player.MIN)));
    lost.statements.add(bounds -> bounds.winsWithin(Player.MIN, 1));
    Vertex slow = g.min(g.max(g.points(9)));
    slow.statements.add(bounds -> bounds.cannotWinBefore(Player.MAX, 9));

    Vertex root = g.max(g.points(3), poor, lost);
    assertThat(AlphaBeta.search(root).leaves()).isEqualTo(1);
    assertThat(AlphaBeta.search(Snapshot.of(new Cursor(root))).leaves()).isEqualTo(1);
    Vertex winInThree = g.min(g.max(g.end(Outcome.winFor(Player.MAX))));
    assertThat(AlphaBeta.search(g.max(winInThree, slow)).leaves()).isEqualTo(1);
  }

  private static void assertNoBytesPerNode(
      IntFunction<Result<Integer>> search, int shallow, int deep) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Result<Integer> loadsTheClasses = search.apply(shallow);

    long before = threads.getCurrentThreadAllocatedBytes();
    long nodes = search.apply(deep).nodes();
    long bytes = threads.getCurrentThreadAllocatedBytes() - before;

    // The smallest object takes 16 bytes. What is left is spent per search, depth and ply.
    assertThat(nodes).isGreaterThan(100 * loadsTheClasses.nodes());
    assertThat(bytes).isLessThan(nodes);
  }
}
