package io.github.secateur;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import io.github.secateur.arena.Arena;
import io.github.secateur.arena.Contestant;
import io.github.secateur.games.ConnectFour;
import io.github.secateur.games.Hex;
import io.github.secateur.games.TicTacToe;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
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

  /**
   * Move 0 leads to a long draw. After move 1, MAX wins by playing 1 twice more, and else loses.
   */
  private record Gambit(boolean taken, int ply, boolean erred) implements Node<Gambit, Integer> {
    @Override
    public Player player() {
      return ply % 2 == 0 ? Player.MAX : Player.MIN;
    }

    @Override
    public Outcome outcome() {
      if (taken && ply == 5) {
        return Outcome.winFor(erred ? Player.MIN : Player.MAX);
      }
      return ply == 24 ? Outcome.draw() : Outcome.undecided();
    }

    @Override
    public List<Integer> moves() {
      return ply == 0 ? List.of(0, 1) : List.of(0, 1, 2, 3);
    }

    @Override
    public Gambit play(Integer move) {
      return new Gambit(
          ply == 0 ? move == 1 : taken, ply + 1, erred || (ply % 2 == 0 && move != 1));
    }
  }

  /** MAX picks one of the offers. After so many idle plies it pays that, give or take the noise. */
  private record Offers(List<Integer> offers, int plies, int noise, int taken, int ply, long past)
      implements Node<Offers, Integer> {
    Offers(List<Integer> offers, int plies, int noise) {
      this(offers, plies, noise, 0, 0, 0);
    }

    @Override
    public Player player() {
      return ply % 2 == 0 ? Player.MAX : Player.MIN;
    }

    @Override
    public Outcome outcome() {
      return ply == plies
          ? Outcome.points(taken + new SplittableRandom(past).nextInt(-noise, noise + 1))
          : Outcome.undecided();
    }

    @Override
    public List<Integer> moves() {
      return ply == 0 ? offers : List.of(-1, -2, -3);
    }

    @Override
    public Offers play(Integer move) {
      return new Offers(offers, plies, noise, ply == 0 ? move : taken, ply + 1, 31 * past + move);
    }
  }

  @Test
  void aMoveThatBeganBadlyIsNotDroppedBesideASteadyOne() {
    for (int seed = 0; seed < 4; seed++) {
      Searcher<Gambit, Integer> searcher =
          MonteCarlo.<Gambit, Integer>forNodes().seed(seed).build();

      assertThat(searcher.search(new Gambit(false, 0, false), Limits.playouts(30_000)).score())
          .isEqualTo(Score.win(5));
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theBestOfALongListIsFoundAtEitherEnd(boolean bestFirst) {
    List<Integer> offers = IntStream.range(0, 400).mapToObj(i -> bestFirst ? 399 - i : i).toList();
    Searcher<Offers, Integer> searcher = MonteCarlo.<Offers, Integer>forNodes().build();
    double sum = 0;
    for (int search = 0; search < 8; search++) {
      sum +=
          searcher.search(new Offers(offers, 13, 80), Limits.playouts(1500)).move().orElseThrow();
    }
    assertThat(sum / 8).isGreaterThan(380);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aLongGameIsPlayedOut(boolean textbook) {
    MonteCarlo.Builder<Offers, Integer> builder = MonteCarlo.forNodes();
    Result<Integer> result =
        (textbook ? builder.textbook() : builder)
            .build()
            .search(new Offers(List.of(1, 2), 20_000, 0), Limits.playouts(12));

    assertThat(result.move()).contains(2);
    assertThat(result.score()).isEqualTo(Score.of(2));
  }

  @Test
  void wherePlayoutsNeverEndThereIsAMoveButNoEstimate() {
    Result<Integer> result =
        MonteCarlo.<Offers, Integer>forNodes()
            .build()
            .search(new Offers(List.of(1, 2), -1, 0), Limits.playouts(100));

    assertThat(result.move()).isPresent();
    assertThat(result.searched()).isFalse();
    assertThat(result.score().winChance()).isEmpty();
    assertThat(result.nodes()).as("it soon stops hoping").isLessThan(1_000_000);
  }

  @Test
  void aTimeLimitHoldsInsideAPlayout() {
    AtomicLong now = new AtomicLong();
    Result<Integer> result =
        MonteCarlo.<Offers, Integer>forNodes()
            .clock(now::get)
            .playoutRule(
                (game, moves, random) -> {
                  now.addAndGet(1_000_000);
                  return null;
                })
            .build()
            .search(new Offers(List.of(1, 2), 20_000, 0), Limits.time(Duration.ofMillis(700)));

    assertThat(result.elapsed()).isLessThan(Duration.ofMillis(705));
    assertThat(result.searched()).isFalse();
  }

  @Test
  void aScoreHasAChanceOfWinningOnlyWherePlayoutsAreWonLostOrDrawn() {
    Score hex = searcher().search(new Hex(7), THOUSAND).score();
    Searcher<Hex, Integer> guided = MonteCarlo.forPositions(Hex::evaluate).build();
    Searcher<Picks, Integer> points = MonteCarlo.<Picks, Integer>forNodes().build();
    Searcher<TicTacToe, Integer> draws = MonteCarlo.<TicTacToe, Integer>forNodes().build();

    assertThat(hex.winChance()).hasValueCloseTo((1 + hex.value()) / 2, within(1e-9));
    assertThat(draws.search(TicTacToe.START).score().winChance()).hasValue(0.5);
    assertThat(guided.search(new Hex(7), THOUSAND).score().winChance()).isEmpty();
    assertThat(points.search(new Picks(0, 0, 0.01, 0), THOUSAND).score().winChance()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aRulePicksTheMovesOfPlayouts(boolean textbook) {
    MonteCarlo.Builder<Picks, Integer> builder =
        MonteCarlo.<Picks, Integer>forNodes().playoutRule((picks, moves, random) -> moves.get(2));
    Result<Integer> result =
        (textbook ? builder.textbook() : builder)
            .build()
            .search(new Picks(0, 0, 1, 0), Limits.playouts(20));

    assertThat(result.score().value()).isGreaterThan(27);
  }

  @Test
  void aRuleWithNoOpinionChangesNothing() {
    Searcher<Position, Integer> ruled =
        MonteCarlo.forPositions().playoutRule((hex, moves, random) -> null).build();

    assertThat(ruled.search(new Hex(5), THOUSAND).ranking())
        .isEqualTo(searcher().search(new Hex(5), THOUSAND).ranking());
  }

  @Test
  void aRuleMustPickALegalMove() {
    Searcher<Hex, Integer> searcher =
        MonteCarlo.<Hex>forPositions().playoutRule((hex, moves, random) -> 17).build();
    Hex hex = new Hex(5);

    assertThatThrownBy(() -> searcher.search(hex, THOUSAND))
        .isInstanceOf(GameException.class)
        .hasMessageContainingAll("playout rule chose 17", "not a legal move", "after the moves");
    assertThat(hex.key()).isEqualTo(new Hex(5).key());
  }

  @Test
  void threadsBackUpOneAnothersPlayouts() {
    Result<Integer> result =
        MonteCarlo.forPositions().threads(2).build().search(new Hex(9), THOUSAND);

    assertThat(visits(result)).isEqualTo(1000).isEqualTo(result.leaves());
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
  void nothingIsKeptOfASearchThatFailed() {
    AtomicLong calls = new AtomicLong();
    Searcher<Hex, Integer> searcher =
        MonteCarlo.<Hex>forPositions()
            .playoutRule(
                (hex, moves, random) -> calls.incrementAndGet() == 5000 ? (Integer) 0 : null)
            .build();

    assertThatThrownBy(() -> searcher.search(new Hex(7), THOUSAND))
        .isInstanceOf(GameException.class);
    assertThat(visits(searcher.search(new Hex(7), THOUSAND))).isEqualTo(1000);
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
