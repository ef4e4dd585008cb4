package io.github.secateur.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.secateur.AlphaBeta;
import io.github.secateur.Evaluator;
import io.github.secateur.Limits;
import io.github.secateur.Minimax;
import io.github.secateur.MoveList;
import io.github.secateur.Node;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Position;
import io.github.secateur.Range;
import io.github.secateur.games.Draughts;
import io.github.secateur.games.Hex;
import io.github.secateur.games.Kalah;
import io.github.secateur.games.Pig;
import io.github.secateur.games.TicTacToe;
import io.github.secateur.learned.Inputs;
import io.github.secateur.learned.LearnedEvaluator;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GridTuningTest {
  private static final Arena<Kalah, Integer> ARENA = Arena.of(new Kalah(4, 2));
  private static final Tuner<Kalah> TUNER = Tuner.in(ARENA).inputs(new Kalah(4, 2).grid());
  private static final TunedEvaluator<Kalah> LEARNED = TUNER.against(Kalah::evaluate).tune(4000);

  private static <P extends Position> List<P> randomPositions(Supplier<P> start, int count) {
    Random random = new Random(1);
    List<P> positions = new ArrayList<>();
    while (positions.size() < count) {
      P game = start.get();
      for (int plies = random.nextInt(12); plies > 0 && !game.outcome().isOver(); plies--) {
        MoveList moves = MoveList.of(game);
        game.play(moves.get(random.nextInt(moves.size())));
      }
      if (!game.outcome().isOver()) {
        positions.add(game);
      }
    }
    return positions;
  }

  private static byte[] saved(LearnedEvaluator<?> evaluator) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    evaluator.save(file);
    return file.toByteArray();
  }

  @Test
  void fromCountsAloneItBeatsTheExamplesEvaluatorAndSaysSo() {
    var learned = Contestant.of("learned", AlphaBeta.forPositions(LEARNED), Limits.depth(2));
    var own = Contestant.of("own", AlphaBeta.forPositions(Kalah::evaluate), Limits.depth(2));

    assertThat(ARENA.play(learned, own, 200).elo().low()).isPositive();
    assertThat(LEARNED.againstBaseline().orElseThrow().elo().low()).isPositive();
    assertThat(LEARNED.games()).isEqualTo(4000);
  }

  @Test
  void aValueDependsOnThePositionAloneOnAnyThreadAndAfterLoading() throws IOException {
    List<Kalah> positions = randomPositions(() -> new Kalah(4, 2), 2000);
    double[] inOrder = positions.stream().mapToDouble(LEARNED::evaluate).toArray();
    var loaded =
        LearnedEvaluator.load(new ByteArrayInputStream(saved(LEARNED)), positions.get(0).grid());

    assertThat(positions.parallelStream().mapToDouble(LEARNED::evaluate).toArray())
        .isEqualTo(inOrder);
    for (int i = positions.size() - 1; i >= 0; i--) {
      assertThat(loaded.evaluate(positions.get(i))).isEqualTo(inOrder[i]);
    }
    assertThat(loaded.winChance(1.5)).isEqualTo(LEARNED.winChance(1.5));
  }

  @Test
  void alphaBetaStillMatchesMinimax() {
    var plain = Minimax.forPositions(LEARNED).build();
    var fast = AlphaBeta.forPositions(LEARNED).build();
    for (Kalah game : randomPositions(() -> new Kalah(4, 2), 20)) {
      var expected = plain.search(game, Limits.depth(5));
      var actual = fast.search(game, Limits.depth(5));
      assertThat(actual.score().value()).isEqualTo(expected.score().value());
      assertThat(actual.move()).isEqualTo(expected.move());
    }
  }

  @Test
  void theSameSeedGivesTheSameFileOnAnyNumberOfThreads() throws IOException {
    var grid = new Kalah(4, 2).grid();
    byte[] alone = saved(TUNER.tune(1000));

    assertThat(saved(Tuner.in(ARENA.parallel(3)).inputs(grid).tune(1000))).isEqualTo(alone);
    assertThat(saved(Tuner.in(ARENA.seed(1)).inputs(grid).tune(1000))).isNotEqualTo(alone);
  }

  @Test
  void tuningGoesOnFromALoadedEvaluator() throws IOException {
    var loaded =
        LearnedEvaluator.load(new ByteArrayInputStream(saved(LEARNED)), new Kalah(4, 2).grid());
    TunedEvaluator<Kalah> more = TUNER.from(loaded).tune(20);

    assertThat(more.games()).isEqualTo(4020);
    assertThat(more.againstBaseline().orElseThrow().score()).isCloseTo(0.5, within(0.1));
    assertThat(saved(TUNER.from(loaded).tune(0))).isEqualTo(saved(loaded));
  }

  @Test
  void withDiceTheChanceOfWinningComesTrue() {
    Pig start = Pig.start(new Pig.Rules(2, 6, 20));
    Arena<Pig, Pig.Move> arena = Arena.of(start).openingPlies(0);
    var learned = Tuner.in(arena).inputs(start.grid()).tune(8000);
    var player = Contestant.of("learned", AlphaBeta.forNodes(learned), Limits.depth(1));
    double wonByMax =
        arena.play(player, player, 1000).games().stream().filter(g -> g.value() > 0).count() / 1e3;

    assertThat(learned.winChance(learned.evaluate(start)).orElseThrow())
        .isCloseTo(wonByMax, within(0.07));
    assertThat(learned.winChance(-0.9).orElseThrow()).isCloseTo(0.05, within(0.05));
    assertThat(learned.winChance(Double.POSITIVE_INFINITY)).hasValue(1);
  }

  @Test
  void aFeatureBesideTheGridTellsWhatTheCellsDoNot() {
    var learned =
        Tuner.in(ARENA)
            .grid(1, 1, 2, (game, row, column) -> 0)
            .feature("lead", game -> 1e6 + 1e-3 * game.evaluate())
            .tune(1000);
    Kalah game = new Kalah(4, 2);

    assertThat(learned.weights().get("lead")).isBetween(500.0, 2000.0);
    assertThat(learned.evaluate(game)).isCloseTo(0, within(6.0));
  }

  @Test
  void mirrorImagesGetTheSameValue() {
    Evaluator<TicTacToe> learned =
        Tuner.in(Arena.of(TicTacToe.START)).inputs(TicTacToe.START.grid()).tune(300);

    assertThat(IntStream.of(1, 3, 7, 9).mapToDouble(c -> learned.evaluate(TicTacToe.START.play(c))))
        .containsOnly(learned.evaluate(TicTacToe.START.play(1)))
        .doesNotContain(learned.evaluate(TicTacToe.START.play(2)));
  }

  @Test
  void aBoardWithForcedCapturesAndUnusedCellsIsLearned() {
    var learned =
        Tuner.in(Arena.of(new Draughts()).maxPlies(150)).inputs(new Draughts().grid()).tune(400);

    assertThat(learned.evaluate(Draughts.of("B:W25-32:B1-12")))
        .isGreaterThan(learned.evaluate(Draughts.of("B:W21-32:B1-8")));
  }

  @ParameterizedTest
  @CsvSource({"1, 1, 2", "1, 40, 2", "40, 1, 7", "3, 2, 65536", "12, 12, 300"})
  void anyShapeOfGridCanBeTuned(int rows, int columns, int kinds) {
    var learned =
        Tuner.in(Arena.of(new Hex(3)))
            .grid(rows, columns, kinds, (hex, r, c) -> Math.floorMod(hex.key() >> (r + c), kinds))
            .tune(4);

    assertThat(learned.evaluate(new Hex(3))).isFinite();
  }

  /** MAX takes a draw, or rolls a die on which 1 and 6 lose and the rest win. */
  private record Gamble(int place) implements Node<Gamble, Integer> {
    @Override
    public Player player() {
      return place == 1 ? Player.CHANCE : Player.MAX;
    }

    @Override
    public List<Integer> moves() {
      return place == 0 ? List.of(1, 2) : List.of(3, 4, 5, 6, 7, 8);
    }

    @Override
    public Gamble play(Integer next) {
      return new Gamble(next);
    }

    @Override
    public Outcome outcome() {
      if (place <= 2) {
        return place == 2 ? Outcome.draw() : Outcome.undecided();
      }
      return Outcome.winFor(place == 3 || place == 8 ? Player.MIN : Player.MAX);
    }

    @Override
    public Range range() {
      return new Range(-1, 1);
    }
  }

  @Test
  void everyFaceOfADieCountsAndASingleCellSavesAndLoads() throws IOException {
    Inputs<Gamble> cell = Inputs.grid(1, 1, 2, (game, row, column) -> game.place());
    var learned = Tuner.in(Arena.of(new Gamble(0)).openingPlies(0)).inputs(cell).tune(5000);
    var loaded = LearnedEvaluator.load(new ByteArrayInputStream(saved(learned)), cell);

    assertThat(loaded.evaluate(new Gamble(0))).isCloseTo(1 / 3.0, within(0.1));
    assertThatThrownBy(() -> loaded.evaluate(new Gamble(1))).hasMessageContaining("chance");
  }

  @Test
  void aStopEndsEvenAnEndlessSearch() {
    AtomicInteger asked = new AtomicInteger();
    var arena = Arena.of(new Hex(9)).stopWhen(() -> asked.incrementAndGet() > 1000);

    assertThat(
            Tuner.in(arena).feature("path", Hex::evaluate).limits(Limits.depth(40)).tune(9).games())
        .isZero();
  }

  @Test
  void aStopEndsTheSettingUpOfALargeGrid() {
    int cells = 64 * 64;
    AtomicInteger read = new AtomicInteger();
    var arena = Arena.of(new Hex(9)).stopWhen(() -> read.get() >= cells);
    var learned =
        Tuner.in(arena).grid(64, 64, 2, (hex, r, c) -> read.getAndIncrement() % 2).tune(9);

    assertThat(learned.games()).isZero();
    assertThat(read).hasValue(cells);
  }

  @ParameterizedTest
  @CsvSource({"-1", "3"})
  void aCellOfNoDeclaredKindIsNamed(int kind) {
    var tuner =
        Tuner.in(ARENA).grid(2, 5, 3, (game, row, column) -> row == 1 && column == 4 ? kind : 0);

    assertThatThrownBy(() -> tuner.tune(10))
        .isInstanceOf(MatchException.class)
        .hasMessageContaining("row 1, column 4 holds " + kind);
  }

  @Test
  void aGridOfAnImpossibleSizeIsRefused() {
    assertThatThrownBy(() -> Tuner.in(ARENA).grid(0, 5, 3, (game, row, column) -> 0))
        .hasMessageContaining("0 by 5");
    assertThatThrownBy(() -> Tuner.in(ARENA).grid(64, 64, 1000, (game, row, column) -> 0))
        .hasMessageContaining("kinds, not 1000");
    assertThatThrownBy(() -> TUNER.grid(1, 1, 2, (game, row, column) -> 0))
        .hasMessageContaining("only one grid");
  }

  @Test
  void withNoTimeItIsBlankAndCanStillBeSavedAndGoneOnFrom() throws IOException {
    TunedEvaluator<Kalah> blank = TUNER.tune(Duration.ZERO);
    var loaded =
        LearnedEvaluator.load(new ByteArrayInputStream(saved(blank)), new Kalah(4, 2).grid());

    assertThat(loaded.evaluate(new Kalah(4, 2))).isZero();
    assertThat(loaded.winChance(0)).isEmpty();
    assertThat(TUNER.from(loaded).tune(10).games()).isEqualTo(10);
  }
}
