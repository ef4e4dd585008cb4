package io.github.secateur;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.secateur.arena.Arena;
import io.github.secateur.arena.Contestant;
import io.github.secateur.games.ConnectFour;
import io.github.secateur.games.Hex;
import io.github.secateur.games.Othello;
import io.github.secateur.games.TicTacToe;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class OpponentTest {
  private static final int DRAWS = 60;

  enum Algorithm {
    MINIMAX,
    ALPHA_BETA,
    SELECTIVE,
    MONTE_CARLO;

    <N extends Node<N, M>, M> Searcher<N, M> forNodes(Evaluator<N> evaluator) {
      SearcherBuilder<N, M> builder =
          switch (this) {
            case MINIMAX -> Minimax.forNodes(evaluator);
            case ALPHA_BETA -> AlphaBeta.forNodes(evaluator);
            case SELECTIVE -> Selective.forNodes(evaluator);
            case MONTE_CARLO -> MonteCarlo.<N, M>forNodes();
          };
      return builder.build();
    }
  }

  @Test
  void theBestLevelVariesAmongEqualMovesOnly() {
    assertThat(choices("[5, 4.999999, 5, [5, 9], [5, 1]]", Level.BEST)).containsOnly("B", "D", "E");
    assertThat(choices("min[2, 1, 1]", Level.BEST)).containsOnly("C", "D");
  }

  @Test
  void theBestLevelSearchesNoMoreThanItsSearcher() {
    Limits limits = Limits.nodes(20_000);
    Result<Integer> own = connectFour(Level.BEST, 1).start(opening(), limits).result().join();
    assertThat(own.ranking()).hasSize(1);
    assertThat(own.depth()).isEqualTo(connectFour().build().search(opening(), limits).depth());
  }

  @Test
  void aLowerLevelSlipsOnlyToMovesThatLookGoodAtFirstSight() {
    String tree =
        "[best=9: [5, 6], trap=10: [1, 9], near=8: [4, 6], dull=1: [3, 4], d=1: [2, 2],"
            + " e=0: [2, 2], bad=-9: [4, 4]]";
    assertThat(choices(tree, Level.BEGINNER)).containsOnly("best", "trap", "near");
    assertThat(choices(tree, Level.EASY)).containsOnly("best", "trap", "near");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          [a=9, b=win]                                                    | b
          [a=loss, b=-9]                                                  | b
          [a=14, b=-8, c=0, d=3]                                          | a d
          min[a=14, b=-8, c=0]                                            | b
          [a=0, b=-1, c=0]                                                | a c
          [a: chance[5, 3], b: chance[-2, -4]]                            | a
          [a: chance[win, win], b: chance[win, win, win, 1]]              | a
          """)
  void noLevelOfAnySearcherSlipsToAWorseKindOfResult(String tree, String kept) {
    for (Algorithm algorithm : Algorithm.values()) {
      for (Level level : Level.values()) {
        assertThat(choices(tree, algorithm, level.strength(), 1))
            .as("%s at %s", algorithm, level)
            .isSubsetOf(kept.split(" ", -1));
      }
    }
  }

  /** The beginner stops at the nodes with values of their own, and so cannot solve these. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a=14, b=13: [-8, -9]                   | a
          a=0, b=-1: [-8, 9]                     | a
          a=-1: [-8, 9], b=-2                    | a
          a: chance[5, 3], b=2: [-8, 9]          | a
          a=9: [-8, 9], b=5, c=2: [-8, 9]        | a b
          a=9: [-8, 9], b=-5: [-8, 9]            | a b
          """)
  void aProvedScoreIsKeptAmongScoresThatAreNot(String moves, String played) {
    String tree =
        "[" + moves + ", " + nodes("bad", "-900: [1, 2]", 5) + "]"; // So the rest look good.
    for (Algorithm algorithm : List.of(Algorithm.ALPHA_BETA, Algorithm.SELECTIVE)) {
      assertThat(choices(tree, algorithm, Level.BEGINNER.strength(), 1))
          .as("%s", algorithm)
          .containsOnly(played.split(" ", -1));
    }
  }

  @Test
  void anOthelloEndingWithinTheLevelsDepthKeepsItsWinner() {
    Searcher<Othello, Integer> searcher = AlphaBeta.forPositions(Othello::evaluate).build();
    for (int seed = 0; seed < DRAWS; seed++) {
      Othello board = new Othello();
      Random random = new Random(seed);
      while (Long.bitCount(board.discs(Player.MAX) | board.discs(Player.MIN)) < 62
          && !board.outcome().isOver()) {
        MoveList moves = MoveList.of(board);
        board.play(moves.get(random.nextInt(moves.size())));
      }
      double before = searcher.search(board).score().value();
      Opponent.of(searcher, Level.MEDIUM, seed).move(board, Limits.none()).ifPresent(board::play);
      assertThat(Math.signum(searcher.search(board).score().value()))
          .isEqualTo(Math.signum(before));
    }
  }

  /** A walker in a corridor, with a coin at one end. */
  record Corridor(int place, boolean hasCoin) implements Node<Corridor, Integer> {
    @Override
    public Player player() {
      return Player.MAX;
    }

    @Override
    public List<Integer> moves() {
      return List.of(1, -1);
    }

    @Override
    public Corridor play(Integer step) {
      return new Corridor(place + step, hasCoin || place + step == 0);
    }

    @Override
    public Outcome outcome() {
      return Outcome.undecided();
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"MINIMAX", "ALPHA_BETA", "SELECTIVE"})
  void ofEqualMovesItTakesTheOneThatGetsThereSooner(Algorithm algorithm) {
    Searcher<Corridor, Integer> searcher = algorithm.forNodes(walker -> walker.hasCoin() ? 1 : 0);
    Opponent<Corridor, Integer> opponent = Opponent.of(searcher, Level.BEST, 1);
    for (int place = 1; place <= 5; place++) {
      assertThat(opponent.move(new Corridor(place, false), Limits.depth(8))).contains(-1);
    }
  }

  @ParameterizedTest
  @EnumSource
  void inALostGameItStillBlocksAThreat(Algorithm algorithm) {
    // X threatens both 4 and 9.
    TicTacToe board = TicTacToe.START.play(1).play(2).play(5).play(3).play(6);
    Searcher<TicTacToe, Integer> searcher = algorithm.forNodes(any -> 0);
    for (int seed = 0; seed < 20; seed++) {
      assertThat(Opponent.of(searcher, Level.HARD, seed).move(board, Limits.none()).orElseThrow())
          .isIn(4, 9);
    }
  }

  @Test
  void inALostGameItPlaysWhatLookedBestBefore() {
    assertThat(choices("[a=1: [[[loss]]], b=2: [[[loss]]], c=0: [[[loss]]]]", Level.BEST))
        .containsOnly("b");
  }

  @ParameterizedTest
  @EnumSource
  void theOnlyMoveOrAProvedWinIsPlayedAtOnce(Level level) {
    AtomicInteger evaluations = new AtomicInteger();
    Searcher<GameTree, String> searcher =
        Algorithm.SELECTIVE.forNodes(node -> evaluations.incrementAndGet());
    Opponent<GameTree, String> opponent = Opponent.of(searcher, level, 1);
    assertThat(opponent.move(GameTree.parse("[a: [[1, 2], [3, 4]]]"), Limits.none())).contains("a");
    assertThat(evaluations).hasValue(0);

    GameTree won = GameTree.parse("[[[1, 2], [3, 4]], b=win]");
    assertThat(opponent.start(won, Limits.none()).result().join())
        .returns(1, Result::depth)
        .returns(List.of("b"), Result::line);
  }

  @Test
  void strengthZeroPlaysAnyMove() {
    assertThat(choices("[win, 1, loss]", Algorithm.ALPHA_BETA, 0, 1)).containsOnly("B", "C", "D");
  }

  @ParameterizedTest
  @ValueSource(doubles = {-0.1, 1.1, Double.NaN})
  void aStrengthOffTheScaleIsRefused(double strength) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Opponent.of(connectFour().build(), strength, 1))
        .withMessageContaining("from 0 to 1");
  }

  @Test
  void theSeedAloneDecidesWhateverTheScale() {
    String tree = "[9, 8, 7, 1, 1, 1, 1]";
    assertThat(choices(tree, Algorithm.ALPHA_BETA, 0.2, 1))
        .isEqualTo(choices(tree.replaceAll("(\\d)", "$1e-9"), Algorithm.ALPHA_BETA, 0.2, 1))
        .isNotEqualTo(choices(tree, Algorithm.ALPHA_BETA, 0.2, 2));
  }

  @Test
  void aRootWithNoChoiceGivesNoMove() {
    Opponent<GameTree, String> opponent =
        Opponent.of(AlphaBeta.<GameTree, String>forNodes().build(), Level.EASY, 1);
    assertThat(opponent.move(GameTree.win(), Limits.none())).isEmpty();
    assertThat(opponent.start(GameTree.parse("chance[1, 2]"), Limits.none()).stop().move())
        .isEmpty();
  }

  @Test
  void aBudgetOfZeroStillGivesALegalMove() {
    assertThat(connectFour(Level.HARD, 1).move(new ConnectFour(), Limits.nodes(0))).contains(4);
  }

  @Test
  void aSearchThatIsCutShortStillSlips() {
    Opponent<ConnectFour, Integer> opponent = connectFour(Level.EASY, 1);
    assertThat(
            Stream.generate(() -> opponent.move(opening(), Limits.nodes(60)))
                .limit(DRAWS)
                .distinct())
        .hasSizeGreaterThan(1);
  }

  /** Takes 1, 2 or 3 from a count, with moves that are new objects each time and name the board. */
  static final class Countdown implements MutableBoard<Countdown.Take> {
    static final class Take {
      final Countdown board;
      final int count;

      Take(Countdown board, int count) {
        this.board = board;
        this.count = count;
      }
    }

    int left = 30;
    boolean maxMoves = true;

    @Override
    public Player player() {
      return maxMoves ? Player.MAX : Player.MIN;
    }

    @Override
    public Outcome outcome() {
      return left <= 0 ? Outcome.winFor(player().opponent()) : Outcome.undecided();
    }

    @Override
    public List<Take> moves() {
      return IntStream.rangeClosed(1, 3).mapToObj(count -> new Take(this, count)).toList();
    }

    @Override
    public void play(Take take) {
      take.board.left -= take.count;
      maxMoves = !maxMoves;
    }

    @Override
    public void undo(Take take) {
      take.board.left += take.count;
      maxMoves = !maxMoves;
    }

    @Override
    public Countdown copy() {
      Countdown copy = new Countdown();
      copy.left = left;
      copy.maxMoves = maxMoves;
      return copy;
    }
  }

  @Test
  void thinkingOnAnotherThreadGivesTheSameMovesOnTheCallersBoard() {
    SearcherBuilder<Countdown, Countdown.Take> builder =
        AlphaBeta.forBoards((Countdown board) -> board.left);
    Opponent<Countdown, Countdown.Take> here = Opponent.of(builder.build(), Level.EASY, 3);
    Opponent<Countdown, Countdown.Take> there = Opponent.of(builder.build(), Level.EASY, 3);
    Countdown board = new Countdown();
    while (!board.outcome().isOver()) {
      int left = board.left;
      Countdown.Take take = there.start(board, Limits.none()).result().join().move().orElseThrow();
      assertThat(take.board).isSameAs(board);
      assertThat(take.count).isEqualTo(here.move(board, Limits.none()).orElseThrow().count);
      assertThat(board.left).isEqualTo(left);
      board.play(take);
    }
  }

  @Test
  void aMoveWithNoEqualsIsRankedOnce() {
    var opponent = Opponent.of(AlphaBeta.forBoards((Countdown any) -> 0).build(), 0.1, 1);
    for (int turn = 0; turn < 10; turn++) {
      assertThat(
              opponent.start(new Countdown(), Limits.none().rankingAll()).result().join().ranking())
          .map(line -> line.move().count)
          .containsExactlyInAnyOrder(1, 2, 3);
    }
  }

  @Test
  void theShallowerOfTheLevelAndTheLimitHolds() {
    Opponent<ConnectFour, Integer> opponent = connectFour(Level.EASY, 1);
    assertThat(opponent.start(opening(), Limits.depth(9)).result().join().depth()).isEqualTo(2);
    assertThat(opponent.start(opening(), Limits.depth(1)).result().join().depth()).isEqualTo(1);
  }

  @Test
  void limitsGivenLaterEndTheSearchAndDoNotLiftTheLevels() {
    RunningSearch<Integer> best = connectFour(Level.BEST, 1).start(opening(), Limits.none());
    best.limit(Limits.nodes(1000));
    assertThat(best.result().join().stopReason()).isEqualTo(StopReason.NODES);

    RunningSearch<Integer> easy = connectFour(Level.EASY, 1).start(opening(), Limits.none());
    easy.limit(Limits.depth(9));
    assertThat(easy.result().join().depth()).isEqualTo(2);
    assertThat(easy.stop()).isSameAs(easy.result().join());
  }

  @Test
  void endingTheFutureEndsTheSearch() {
    Opponent<ConnectFour, Integer> opponent = connectFour(Level.BEST, 1);
    opponent.start(opening(), Limits.none()).result().cancel(true);
    var thinking = opponent.start(opening(), Limits.none()).result();
    var fallback = thinking.handle((result, timeout) -> opponent.move(opening(), Limits.depth(1)));
    thinking.completeExceptionally(new TimeoutException());
    assertThat(fallback.join()).isPresent();
  }

  /** A user's wrapper, which delegates only what it must. */
  static class Wrapper<S, M> implements Searcher<S, M> {
    private final Searcher<S, M> inner;

    Wrapper(Searcher<S, M> inner) {
      this.inner = inner;
    }

    @Override
    public Result<M> search(S root, Limits limits) {
      return inner.search(root, limits);
    }

    @Override
    public Result<M> search(S root, Limits limits, Consumer<? super Result<M>> listener) {
      return inner.search(root, limits, listener);
    }

    @Override
    public RunningSearch<M> start(S root, Limits limits, Consumer<? super Result<M>> listener) {
      return inner.start(root, limits, listener);
    }

    @Override
    public void forget() {
      inner.forget();
    }
  }

  @ParameterizedTest
  @EnumSource
  void wrappingASearcherChangesNoMove(Algorithm algorithm) {
    for (int seed = 0; seed < 10; seed++) {
      Searcher<TicTacToe, Integer> bare = algorithm.forNodes(any -> 0);
      Searcher<TicTacToe, Integer> inner = algorithm.forNodes(any -> 0);
      Searcher<TicTacToe, Integer> wrapped = new Wrapper<>(inner);
      assertThat(Opponent.of(wrapped, Level.EASY, seed).move(TicTacToe.START, Limits.none()))
          .isEqualTo(Opponent.of(bare, Level.EASY, seed).move(TicTacToe.START, Limits.none()));
    }
  }

  @Test
  void aSearcherThatKnowsOnlyALimitOnDepthIsHeldToItsLevel() {
    AtomicInteger reached = new AtomicInteger();
    Searcher<ConnectFour, Integer> own =
        new Wrapper<>(connectFour().build()) {
          @Override
          public Result<Integer> search(
              ConnectFour root, Limits limits, Consumer<? super Result<Integer>> listener) {
            Result<Integer> result = search(root, Limits.depth(limits.maxDepth().orElse(9)));
            reached.set(result.depth());
            return result;
          }
        };
    assertThat(Opponent.of(own, Level.EASY, 1).move(ConnectFour.of("17171"), Limits.none()))
        .contains(1);
    assertThat(reached).hasValue(2);
  }

  @Test
  void aHigherLevelMakesMorePlayoutsButNoMoreThanTheLimitsAllow() {
    long fewer = 0;
    for (Level level : List.of(Level.BEGINNER, Level.EASY, Level.MEDIUM, Level.HARD)) {
      var opponent = Opponent.of(MonteCarlo.<ConnectFour>forPositions().build(), level, 1);
      long playouts = opponent.start(new ConnectFour(), Limits.none()).result().join().leaves();
      assertThat(playouts).isGreaterThan(fewer);
      assertThat(opponent.start(opening(), Limits.playouts(20)).result().join().leaves())
          .isEqualTo(20);
      fewer = playouts;
    }
  }

  @Test
  void aWideGameGetsMorePlayoutsOutOfTheSameLimits() {
    AtomicLong made = new AtomicLong();
    Searcher<Hex, Integer> counted =
        new Wrapper<>(MonteCarlo.<Hex>forPositions().build()) {
          @Override
          public Result<Integer> search(
              Hex root, Limits limits, Consumer<? super Result<Integer>> listener) {
            Result<Integer> result = super.search(root, limits, listener);
            made.addAndGet(result.leaves());
            return result;
          }
        };
    Opponent.of(counted, Level.BEGINNER, 1).move(new Hex(9), Limits.none());
    assertThat(made.getAndSet(0)).isGreaterThan(9 * 9);
    Opponent.of(counted, Level.BEGINNER, 1).move(new Hex(9), Limits.playouts(70));
    assertThat(made).hasValueLessThanOrEqualTo(70);
  }

  @ParameterizedTest
  @EnumSource
  void fromEasyUpItStopsAWinInOneAmongManyMoves(Algorithm algorithm) {
    String losing = "1: [" + "1, ".repeat(30) + "loss]";
    String tree =
        "[" + nodes("a", losing, 20) + ", safe=0: [0, 1], " + nodes("b", losing, 20) + "]";
    GameTree root = GameTree.parse(tree);
    for (Level level : List.of(Level.EASY, Level.MEDIUM, Level.BEST)) {
      for (int seed = 0; seed < 5; seed++) {
        var opponent =
            Opponent.of(algorithm.<GameTree, String>forNodes(GameTree::value), level, seed);
        assertThat(opponent.move(root, Limits.nodes(1500))).contains("safe");
      }
    }
  }

  /** A searcher that sees no threat. It gives every move the value of its own node. */
  private static Searcher<Stalling, String> blind() {
    return new Wrapper<>(AlphaBeta.<Stalling, String>forNodes().build()) {
      @Override
      public Result<String> search(
          Stalling root, Limits limits, Consumer<? super Result<String>> listener) {
        List<Line<String>> lines =
            root.moves().stream()
                .map(move -> new Line<>(Score.of(root.tree().play(move).value()), List.of(move)))
                .toList();
        return new Result<>(
            lines.get(0).score(), lines, 4, StopReason.TIME, true, 0, 0, Duration.ZERO);
      }
    };
  }

  /** A tree in which the move "stall" takes longer than the whole limit. */
  record Stalling(GameTree tree) implements Node<Stalling, String> {
    static final Duration LIMIT = Duration.ofMillis(10);

    @Override
    public Player player() {
      return tree.player();
    }

    @Override
    public List<String> moves() {
      return tree.moves();
    }

    @Override
    public Stalling play(String move) {
      long end = System.nanoTime() + LIMIT.toNanos();
      while (move.equals("stall") && System.nanoTime() - end <= 0) {
        LockSupport.parkNanos(LIMIT.toNanos());
      }
      return new Stalling(tree.play(move));
    }

    @Override
    public Outcome outcome() {
      return tree.outcome();
    }

    @Override
    public long key() {
      return tree.name().hashCode();
    }
  }

  /** This holds at any speed: a slower machine only checks less, and so slips less. */
  @Test
  void aSlipThatThereWasNoTimeToCheckIsNotPlayed() {
    String tree =
        "[safe=9: [-1], trap=8: [loss], slow=7: [stall=1, -1], " + nodes("bad", "-9: [1]", 4) + "]";
    Opponent<Stalling, String> opponent = Opponent.of(blind(), Level.EASY, 1);
    for (int turn = 0; turn < DRAWS; turn++) {
      assertThat(opponent.move(new Stalling(GameTree.parse(tree)), Limits.time(Stalling.LIMIT)))
          .isNotEqualTo(Optional.of("trap"));
    }
  }

  /** Two runners, who may also step aside or back. The first to go 8 steps wins. */
  record Race(int max, int min, Player player) implements Node<Race, Integer> {
    @Override
    public List<Integer> moves() {
      return List.of(-1, 0, 1, -2);
    }

    @Override
    public Race play(Integer step) {
      return player == Player.MAX
          ? new Race(max + step, min, Player.MIN)
          : new Race(max, min + step, Player.MAX);
    }

    @Override
    public Outcome outcome() {
      return max == 8 || min == 8 ? Outcome.winFor(player.opponent()) : Outcome.undecided();
    }
  }

  @ParameterizedTest
  @EnumSource
  void inARaceBothTheWinnerAndTheLoserOnlyRun(Level level) {
    for (Algorithm algorithm : List.of(Algorithm.ALPHA_BETA, Algorithm.MINIMAX)) {
      for (int seed = 0; seed < 5; seed++) {
        Searcher<Race, Integer> searcher = algorithm.forNodes(race -> race.max() - race.min());
        Opponent<Race, Integer> opponent = Opponent.of(searcher, level, seed);
        for (Race race = new Race(0, 0, Player.MAX);
            !race.outcome().isOver();
            race = race.play(1)) {
          assertThat(opponent.move(race, Limits.nodes(2000)))
              .as("%s %s", algorithm, race)
              .contains(1);
        }
      }
    }
  }

  /** A king that walks round a ring of five squares, where nothing happens. */
  record Ring(int square) implements Node<Ring, List<Integer>> {
    @Override
    public Player player() {
      return Player.MAX;
    }

    @Override
    public List<List<Integer>> moves() {
      return List.of(List.of(square, (square + 1) % 5), List.of(square, (square + 4) % 5));
    }

    @Override
    public Ring play(List<Integer> step) {
      return new Ring(step.get(1));
    }

    @Override
    public Outcome outcome() {
      return Outcome.undecided();
    }
  }

  @ParameterizedTest
  @EnumSource(names = "BEST", mode = EnumSource.Mode.EXCLUDE)
  void itDoesNotTakeBackItsLastMoveForNothing(Level level) {
    var opponent = Opponent.of(AlphaBeta.forNodes((Ring any) -> 0).build(), level, 1);
    Ring ring = new Ring(0);
    for (int before = -1, turn = 0; turn < 30; turn++) {
      Ring next = ring.play(opponent.move(ring, Limits.none()).orElseThrow());
      assertThat(next.square()).isNotEqualTo(before);
      before = ring.square();
      ring = next;
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.1, 0.2, 0.4, 0.6, 0.8, 1})
  void aWinThatWasAnnouncedIsWon(double strength) {
    for (int seed = 0; seed < 12; seed++) {
      var searcher = Selective.forPositions(ConnectFour::evaluate).build();
      Opponent<ConnectFour, Integer> opponent = Opponent.of(searcher, strength, seed);
      Opponent<ConnectFour, Integer> other = connectFour(Level.EASY, seed);
      ConnectFour board = opening();
      boolean isAnnounced = false;
      while (!board.outcome().isOver()) {
        boolean isOwn = board.player() == Player.MAX;
        Result<Integer> result =
            (isOwn ? opponent : other).start(board, Limits.nodes(3000)).result().join();
        isAnnounced |= isOwn && result.score().isWin();
        board.play(result.move().orElseThrow());
      }
      assertThat(!isAnnounced || board.outcome().isWinFor(Player.MAX)).isTrue();
    }
  }

  @Test
  void oneMadeAnewForEachMoveDrawsItsLuckFromThePositionEvenWithNoKey() {
    Searcher<Countdown, Countdown.Take> searcher =
        AlphaBeta.forBoards((Countdown any) -> 0).build();
    Set<Integer> counts = new HashSet<>();
    Set<Integer> columns = new HashSet<>();
    for (int left = 4; left < 30; left++) {
      Countdown board = new Countdown();
      board.left = left;
      counts.add(Opponent.of(searcher, 0, 7).move(board, Limits.none()).orElseThrow().count);
      ConnectFour keyed = ConnectFour.of("" + (1 + left / 7) + (1 + left % 7));
      columns.add(Opponent.of(connectFour().build(), 0, 7).move(keyed, Limits.none()).get());
    }
    assertThat(counts).containsOnly(1, 2, 3);
    assertThat(columns).hasSizeGreaterThan(4);
  }

  @Test
  void itLooksFurtherWhereTheLevelsDepthHasNoValues() {
    GameTree tree = GameTree.parse("[a: [[9, 8], [9, 7]], b: [[1, 2], [3, 4]]]");
    Searcher<GameTree, String> searcher = Algorithm.ALPHA_BETA.forNodes(GameTree::value);
    Opponent<GameTree, String> opponent = Opponent.of(searcher, Level.BEGINNER, 1);
    assertThat(opponent.move(tree, Limits.none())).contains("a");
    assertThat(opponent.start(tree, Limits.none()).result().join().move()).contains("a");
    assertThat(opponent.start(tree, Limits.none()).stop().move()).isPresent();
    assertThatThrownBy(() -> opponent.move(tree, Limits.depth(2)))
        .isInstanceOf(NoEvaluationException.class);
  }

  @Test
  void aFailureOfTheSearchIsTheFailureOfTheTurn() {
    RuntimeException failure = new IllegalStateException("broken");
    Searcher<TicTacToe, Integer> searcher =
        Algorithm.ALPHA_BETA.forNodes(
            any -> {
              throw failure;
            });
    var thinking = Opponent.of(searcher, Level.EASY, 1).start(TicTacToe.START, Limits.none());
    assertThatThrownBy(thinking.result()::join).cause().isSameAs(failure);
    assertThatThrownBy(thinking::stop).isSameAs(failure);
  }

  @ParameterizedTest
  @CsvSource({"0.2, 0", "0.4, 0.2", "0.5, 0.3", "0.6, 0.4", "0.8, 0.6"})
  void aStrongerOpponentBeatsAWeakerAtConnectFour(double higher, double lower) {
    assertThat(
            Arena.of(new ConnectFour()).play(contestant(higher), contestant(lower), DRAWS).score())
        .isGreaterThan(0.6);
  }

  private static Contestant<ConnectFour, Integer> contestant(double strength) {
    return Contestant.opponent(
        "strength " + strength,
        seed -> Opponent.of(connectFour().tableBytes(1 << 16).build(), strength, seed),
        Limits.none());
  }

  private static List<String> choices(String text, Level level) {
    return choices(text, Algorithm.ALPHA_BETA, level.strength(), 1);
  }

  private static List<String> choices(
      String text, Algorithm algorithm, double strength, long seed) {
    Searcher<GameTree, String> searcher = algorithm.forNodes(GameTree::value);
    Opponent<GameTree, String> opponent = Opponent.of(searcher, strength, seed);
    GameTree tree = GameTree.parse(text);
    return Stream.generate(() -> opponent.move(tree, Limits.none()).get()).limit(DRAWS).toList();
  }

  private static String nodes(String name, String node, int count) {
    return String.join(
        ", ", IntStream.range(0, count).mapToObj(i -> name + i + "=" + node).toList());
  }

  private static ConnectFour opening() {
    return ConnectFour.of("4453");
  }

  private static SearcherBuilder<ConnectFour, Integer> connectFour() {
    return AlphaBeta.forPositions(ConnectFour::evaluate);
  }

  private static Opponent<ConnectFour, Integer> connectFour(Level level, long seed) {
    return Opponent.of(connectFour().build(), level, seed);
  }
}
