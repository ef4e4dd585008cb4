package io.github.secateur;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import io.github.secateur.arena.Arena;
import io.github.secateur.arena.Contestant;
import io.github.secateur.games.ConnectFour;
import io.github.secateur.games.Hex;
import io.github.secateur.games.TicTacToe;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is particular to {@code MonteCarlo}. The contract's tests have the rest. */
class MonteCarloTest {
  private static final Limits THOUSAND = Limits.playouts(1000).rankingAll();

  private static Searcher<Position, Integer> searcher() {
    return MonteCarlo.forPositions().build();
  }

  private static long visits(Result<?> result) {
    return result.ranking().stream().mapToLong(Line::visits).sum();
  }

  /** One player picks 0, 1 or 2 thirty times, and scores for each 2. It has no key. */
  private record Picks(int made, int twos, double unit, double offset)
      implements Node<Picks, Integer> {
    @Override
    public Player player() {
      return Player.MAX;
    }

    @Override
    public Outcome outcome() {
      return made == 30 ? Outcome.points(offset + unit * twos) : Outcome.undecided();
    }

    @Override
    public List<Integer> moves() {
      return List.of(0, 1, 2);
    }

    @Override
    public Picks play(Integer move) {
      return new Picks(made + 1, twos + move / 2, unit, offset);
    }
  }

  /** A puzzle that every playout solves: each move takes up to 2 from a heap. */
  private record Heap(int left) implements Node<Heap, Integer> {
    @Override
    public Player player() {
      return Player.MAX;
    }

    @Override
    public Outcome outcome() {
      return left <= 0 ? Outcome.winFor(Player.MAX) : Outcome.undecided();
    }

    @Override
    public List<Integer> moves() {
      return List.of(0, 1, 2);
    }

    @Override
    public Heap play(Integer taken) {
      return new Heap(left - taken);
    }
  }

  /** Tic-tac-toe that lists its moves in a new order each time, as objects that share hashes. */
  private record Shuffled(TicTacToe board, Random random, int hashes)
      implements Node<Shuffled, Cell> {
    @Override
    public Player player() {
      return board.player();
    }

    @Override
    public Outcome outcome() {
      return board.outcome();
    }

    @Override
    public long key() {
      return board.key();
    }

    @Override
    public List<Cell> moves() {
      List<Cell> cells = new ArrayList<>();
      board.moves().forEach(number -> cells.add(new Cell(number, hashes)));
      Collections.shuffle(cells, random);
      return cells;
    }

    @Override
    public Shuffled play(Cell cell) {
      return new Shuffled(board.play(cell.number()), random, hashes);
    }
  }

  private record Cell(int number, int hashes) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Cell that && number == that.number;
    }

    @Override
    public int hashCode() {
      return number % hashes;
    }
  }

  @Test
  void anEstimateSaysSoAndRanksTheMovesByTheirVisits() {
    Result<Integer> result = searcher().search(new Hex(7), THOUSAND);

    assertThat(result.estimate()).isTrue();
    assertThat(result.toString()).contains("estimate");
    assertThat(result.stopReason()).isEqualTo(StopReason.NODES);
    assertThat(result.leaves()).isEqualTo(1000).isEqualTo(visits(result));
    assertThat(result.ranking()).hasSize(49);
    assertThat(result.ranking().stream().map(Line::visits))
        .isSortedAccordingTo(Collections.reverseOrder());
    assertThat(result.ranking()).allMatch(line -> Math.abs(line.score().value()) <= 1);
  }

  @ParameterizedTest
  @CsvSource({"1, 30", "2, 90", "5, 2430"})
  void aDepthIsAnEffortThatTriplesWithEachPly(int depth, long playouts) {
    List<Integer> heard = new ArrayList<>();
    Result<Integer> result =
        searcher().search(new ConnectFour(), Limits.depth(depth), on -> heard.add(on.depth()));

    assertThat(result.leaves()).isEqualTo(playouts);
    assertThat(result.stopReason()).isEqualTo(StopReason.DEPTH);
    assertThat(heard).hasSize(depth).isSorted().endsWith(result.depth()).endsWith(depth);
  }

  @Test
  void aSeedRepeatsASearchAndSoDoesForgetting() {
    Searcher<Position, Integer> searcher = MonteCarlo.forPositions().seed(7).build();
    List<Line<Integer>> first = searcher.search(new Hex(5), THOUSAND).ranking();
    searcher.forget();

    assertThat(searcher.search(new Hex(5), THOUSAND).ranking()).isEqualTo(first);
    assertThat(MonteCarlo.forPositions().seed(7).build().search(new Hex(5), THOUSAND).ranking())
        .isEqualTo(first);
    assertThat(searcher().search(new Hex(5), THOUSAND).ranking()).isNotEqualTo(first);
  }

  @Test
  void breakingTiesVariesThePlay() {
    assertThat(
            LongStream.range(0, 8)
                .mapToObj(seed -> Limits.playouts(100).breakingTies(seed))
                .map(limits -> searcher().search(new Hex(7), limits).move())
                .distinct())
        .hasSizeGreaterThan(2);
  }

  @ParameterizedTest
  @CsvSource({"3, c1 a2 b2 c2 a3", "4, d1 c2 b3 a4"})
  void itProvesAWinningOpeningOfHexAndStops(int size, String winning) {
    Result<Integer> result = searcher().search(new Hex(size), Limits.playouts(10_000_000));

    assertThat(result.score().isWin()).isTrue();
    assertThat(Hex.moveName(result.move().orElseThrow())).isIn((Object[]) winning.split(" ", -1));
    assertThat(result.leaves()).isLessThan(1_000_000);
  }

  @Test
  void theTreeIsKeptFromMoveToMove() {
    Searcher<Position, Integer> searcher = searcher();
    ConnectFour board = new ConnectFour();
    for (int turn = 0; turn < 3; turn++) {
      Result<Integer> result = searcher.search(board, THOUSAND);
      assertThat(visits(result) > 1000).isEqualTo(turn > 0);
      result.line().subList(0, 2).forEach(board::play);
    }
    assertThat(visits(searcher.search(new ConnectFour(), THOUSAND))).isEqualTo(1000);
  }

  @Test
  void theTreeIsNotTakenForAMirrorImageWithTheSameKey() {
    ConnectFour left = ConnectFour.of("4432").foldingMirrors();
    ConnectFour right = ConnectFour.of("4456").foldingMirrors();
    Searcher<Position, Integer> searcher = searcher();
    searcher.search(left, THOUSAND);

    assertThat(right.key()).isEqualTo(left.key());
    assertThat(visits(searcher.search(right, THOUSAND))).isEqualTo(1000);
  }

  @Test
  void theTreeIsNotTakenForAnotherPositionOfAGameWithNoKey() {
    Searcher<Picks, Integer> searcher = MonteCarlo.<Picks, Integer>forNodes().build();

    assertThat(searcher.search(new Picks(0, 0, 1, 0), THOUSAND).move()).contains(2);
    assertThat(searcher.search(new Picks(0, 0, -1, 0), THOUSAND).score().value()).isNegative();
  }

  @Test
  void anEvaluatorGuidesItAndItsWeightsMayChange() {
    double[] weight = {1};
    Searcher<ConnectFour, Integer> searcher =
        MonteCarlo.<ConnectFour>forPositions(board -> weight[0] * (100 + board.evaluate())).build();
    assertThat(searcher.search(new ConnectFour(), THOUSAND).score().value())
        .isCloseTo(100, within(25.0));
    weight[0] = -1;
    assertThat(searcher.search(new ConnectFour(), THOUSAND).score().value())
        .isCloseTo(-100, within(25.0));
  }

  @ParameterizedTest
  @CsvSource({"1, 0", "1e-200, 0", "1e200, 0", "1, 1e9", "0.001, -5"})
  void onePlayerFindsTheBestPointsOnAnyScale(double unit, double offset) {
    Searcher<Picks, Integer> searcher = MonteCarlo.<Picks, Integer>forNodes().build();
    Picks picks = new Picks(0, 0, unit, offset);
    while (!picks.outcome().isOver()) {
      picks = picks.play(searcher.search(picks, Limits.playouts(300)).move().orElseThrow());
    }
    assertThat(picks.twos()).isGreaterThanOrEqualTo(29);
  }

  @Test
  void whereEveryPlayoutWinsItTakesTheShortWay() {
    Searcher<Heap, Integer> searcher = MonteCarlo.<Heap, Integer>forNodes().build();
    int moves = 0;
    for (Heap heap = new Heap(60); !heap.outcome().isOver() && moves < 99; moves++) {
      heap = heap.play(searcher.search(heap, Limits.playouts(500)).move().orElseThrow());
    }
    assertThat(moves).isLessThanOrEqualTo(34);
  }

  @ParameterizedTest
  @ValueSource(ints = {100, 4})
  void movesInAVaryingOrderNeverGiveAFalseProof(int hashes) {
    Searcher<Shuffled, Cell> searcher = MonteCarlo.<Shuffled, Cell>forNodes().build();
    for (int reply = 2; reply <= 9; reply++) {
      TicTacToe board = TicTacToe.START.play(1).play(reply);
      Score truth = AlphaBeta.search(board).score();
      Result<Cell> result =
          searcher.search(new Shuffled(board, new Random(reply), hashes), Limits.playouts(3000));

      assertThat(result.score().equals(truth) || result.score().isWin() || hashes < 9).isTrue();
      assertThat(result.score().isLoss()).isFalse();
      if (result.solved() || result.score().isWin()) {
        Score afterMove =
            AlphaBeta.search(board.play(result.move().orElseThrow().number())).score();
        assertThat(result.score()).isLessThanOrEqualTo(truth);
        assertThat(afterMove.value()).isEqualTo(truth.value());
      }
    }
  }

  @Test
  void whenItsMemoryIsFullItGoesOnUnlessNothingWouldEndIt() {
    Searcher<Position, Integer> searcher = MonteCarlo.forPositions().tableBytes(4096).build();

    assertThat(searcher.search(new ConnectFour(), Limits.playouts(20_000)).leaves())
        .isEqualTo(20_000);
    Result<Integer> unlimited = searcher.search(new ConnectFour());
    assertThat(unlimited.stopReason()).isEqualTo(StopReason.NODES);
    assertThat(unlimited.estimate()).isTrue();
  }

  @Test
  void aPlayoutOnAPositionAllocatesNothing() {
    Searcher<Position, Integer> searcher = MonteCarlo.forPositions().tableBytes(1 << 20).build();
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    searcher.search(new ConnectFour(), THOUSAND);
    long before = threads.getCurrentThreadAllocatedBytes();
    searcher.search(new ConnectFour(), Limits.playouts(60_000));

    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(2 * 60_000);
  }

  @Test
  void theTextbookSettingTriesEveryMoveProvesNothingAndKeepsNothing() {
    Searcher<Position, Integer> uct = MonteCarlo.forPositions().textbook().build();
    ConnectFour winInOne = ConnectFour.of("121212");

    assertThat(uct.search(winInOne, Limits.playouts(7).rankingAll()).ranking())
        .allMatch(line -> line.visits() == 1);
    Result<Integer> result = uct.search(winInOne, THOUSAND);
    assertThat(result.move()).contains(1);
    assertThat(result.score()).isEqualTo(Score.of(1));
    assertThat(visits(result)).isEqualTo(1000);
  }

  @Test
  void theDefaultsBeatTheTextbookAtHexWithTheSamePlayouts() {
    Limits limits = Limits.playouts(200);
    var match =
        Arena.of(new Hex(7))
            .seed(1)
            .play(
                Contestant.of("defaults", MonteCarlo.<Hex>forPositions(), limits),
                Contestant.of("textbook", MonteCarlo.<Hex>forPositions().textbook(), limits),
                20);

    assertThat(match.wins()).isGreaterThanOrEqualTo(17);
  }
}
