package io.github.secateur.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.secateur.AlphaBeta;
import io.github.secateur.GameTree;
import io.github.secateur.Level;
import io.github.secateur.Limits;
import io.github.secateur.MonteCarlo;
import io.github.secateur.MoveList;
import io.github.secateur.MutableBoard;
import io.github.secateur.Node;
import io.github.secateur.Opponent;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Range;
import io.github.secateur.games.ConnectFour;
import io.github.secateur.games.Kalah;
import io.github.secateur.games.Pig;
import io.github.secateur.games.TicTacToe;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArenaTest {
  private static final Arena<ConnectFour, Integer> ARENA = Arena.of(new ConnectFour()).seed(7);
  private static final Contestant<ConnectFour, Integer> RANDOM = Contestant.random();
  private static final Contestant<ConnectFour, Integer> SEARCHER =
      Contestant.of(
          "searcher",
          AlphaBeta.forPositions(ConnectFour::evaluate).tableBytes(4096),
          Limits.nodes(100));
  private static final Contestant<ConnectFour, Integer> FIRST_MOVE =
      Contestant.of("first move", board -> MoveList.of(board).get(0));

  @Test
  void theStrongerPlayerWinsFromBothSides() {
    MatchResult<Integer> result = ARENA.play(SEARCHER, RANDOM, 40);

    assertThat(result.wins()).isGreaterThan(35);
    assertThat(result.elo().low()).isPositive();
    assertThat(result.firstTime()).isPositive();
    assertThat(result.secondTime()).isPositive();
    assertThat(result.toString()).startsWith("searcher against random: +");
    assertThat(ARENA.play(RANDOM, SEARCHER, 40).losses()).isGreaterThan(35);
  }

  @Test
  void aGamesMovesReplayToItsResult() {
    for (PlayedGame<Integer> game :
        Arena.of(new Kalah(4, 3)).play(random(), random(), 20).games()) {
      Kalah board = new Kalah(4, 3);
      game.moves().forEach(board::play);
      double lead = (game.number() % 2 == 0 ? 1 : -1) * board.outcome().value();

      assertThat(game.value()).isEqualTo(board.outcome().value());
      assertThat(game.score()).isEqualTo(lead > 0 ? 1 : lead < 0 ? 0 : 0.5);
    }
  }

  @Test
  void aPairSharesItsOpeningAndDiceSoAPlayerTiesWithItself() {
    var cautious = Contestant.<Pig, Pig.Move>of("cautious", pig -> last(pig.moves()));
    var result = Arena.of(Pig.start(new Pig.Rules(2, 6, 30))).play(cautious, cautious, 40);

    assertThat(result.pairs()).containsExactly(0, 0, 20, 0, 0);
    assertThat(result.games().stream().map(PlayedGame::moves).distinct()).hasSize(20);
  }

  @Test
  void aGameDependsOnlyOnTheSeedAndItsNumberAndPartsAddUp() throws Exception {
    var easy =
        Contestant.opponent(
            "easy",
            seed ->
                Opponent.of(
                    AlphaBeta.forPositions(ConnectFour::evaluate).build(), Level.EASY, seed),
            Limits.depth(2));
    MatchResult<Integer> whole = ARENA.play(SEARCHER, easy, 20);
    MatchResult<Integer> early = ARENA.play(SEARCHER, easy, 0, 7);
    MatchResult<Integer> late = sent(ARENA.parallel(3).play(SEARCHER, easy, 7, 20));

    assertThat(late.plus(early).games()).isEqualTo(whole.games());
    assertThat(late.plus(early).pairs()).isEqualTo(whole.pairs());
    assertThat(late.plus(early).firstTime()).isEqualTo(early.firstTime().plus(late.firstTime()));
    assertThat(ARENA.seed(8).play(SEARCHER, easy, 20).games())
        .doesNotContainAnyElementsOf(whole.games());
  }

  @SuppressWarnings("unchecked")
  static <T> T sent(T value) throws Exception {
    var bytes = new ByteArrayOutputStream();
    try (var out = new ObjectOutputStream(bytes)) {
      out.writeObject(value);
    }
    return (T) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
  }

  @Test
  void onlySeparatePartsOfOneMatchAddUp() {
    MatchResult<Integer> part = ARENA.play(RANDOM, FIRST_MOVE, 4);

    assertThatThrownBy(() -> part.plus(ARENA.play(RANDOM, FIRST_MOVE, 3, 6)))
        .hasMessage("Game 3 would be counted twice");
    assertThatThrownBy(() -> part.plus(ARENA.play(FIRST_MOVE, RANDOM, 4, 6)))
        .hasMessageContaining("first move against random");
    assertThatThrownBy(() -> part.plus(ARENA.seed(8).play(RANDOM, FIRST_MOVE, 4, 6)))
        .hasMessageContaining("seed 8");
  }

  @Test
  void openingsAreDistinctPositionsOfOneLengthHoweverLongTheMatch() {
    // Tic-tac-toe has 756 positions after four plies.
    var games = Arena.of(TicTacToe.START).maxPlies(1).play(random(), random(), 1600).games();
    List<TicTacToe> openings = new ArrayList<>();
    for (PlayedGame<Integer> game : games) {
      TicTacToe board = TicTacToe.START;
      for (int move : game.moves().subList(0, game.openingMoves())) {
        board = board.play(move);
      }
      openings.add(board);
    }

    assertThat(openings).noneMatch(board -> board.outcome().isOver());
    assertThat(openings.stream().limit(1400).distinct()).hasSize(700);
    assertThat(games.stream().map(PlayedGame::openingMoves).distinct()).containsExactly(4);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void repeatedGamesNarrowNoIntervalAndDecideNoTest(int plies) {
    var arena = ARENA.openingPlies(plies);
    int distinct = plies == 0 ? 1 : 7;
    var once = arena.play(SEARCHER, FIRST_MOVE, 2 * distinct);
    var often =
        arena.play(SEARCHER, FIRST_MOVE, 0, 9).plus(arena.play(SEARCHER, FIRST_MOVE, 9, 70));

    assertThat(often.distinctPairs()).isEqualTo(distinct);
    assertThat(often.elo()).hasToString(once.elo().toString());
    assertThat(often.toString()).endsWith("; " + distinct + " of 35 pairs distinct");
    assertThat(Sprt.of(0, 50).verdict(often)).isEqualTo(Sprt.Verdict.UNDECIDED);
  }

  @Test
  void aSequentialTestThatGetsOnlyRepeatsEndsUndecided() {
    Sprt test = Sprt.of(0, 10);
    var arena = Arena.of(GameTree.parse("[[1, -1], [0, 2]]")).until(test);

    assertThat(test.verdict(arena.play(random(), random(), Integer.MAX_VALUE)))
        .isEqualTo(Sprt.Verdict.UNDECIDED);
  }

  @Test
  void openingsOfAGivenLengthRepeatOnlyOnceAllAreUsed() {
    var games = ARENA.openingPlies(1).play(FIRST_MOVE, FIRST_MOVE, 28).games();

    assertThat(games).allMatch(game -> game.openingMoves() == 1);
    assertThat(games.stream().limit(14).map(game -> game.moves().get(0)).distinct()).hasSize(7);
    assertThat(games.stream().skip(14).map(game -> game.moves().get(0)).distinct()).hasSize(7);
  }

  @Test
  void aShortGameGetsShortOpeningsUnlessALengthWasAskedFor() {
    var arena = Arena.of(GameTree.parse("[[1, -1], [0, 2]]"));

    assertThat(arena.play(random(), random(), 10).games())
        .hasSize(10)
        .allMatch(game -> game.openingMoves() == 1);
    assertThatThrownBy(() -> arena.openingPlies(2).play(random(), random(), 2))
        .hasMessageContaining("Ask for fewer plies");
  }

  @Test
  void theCapOnLengthMakesADraw() {
    MatchResult<Integer> result = ARENA.openingPlies(2).maxPlies(3).play(SEARCHER, RANDOM, 4);

    assertThat(result.draws()).isEqualTo(4);
    assertThat(result.games()).allMatch(game -> game.capped() && game.moves().size() == 5);
    assertThat(result.toString()).endsWith("4 drawn by the cap on length");
  }

  /** One toss, which MAX wins with the weight {@code heads} to 1. */
  private record Toss(double heads, int shown) implements Node<Toss, Integer> {
    @Override
    public Player player() {
      return Player.CHANCE;
    }

    @Override
    public Outcome outcome() {
      return shown == 0 ? Outcome.undecided() : Outcome.points(shown);
    }

    @Override
    public List<Integer> moves() {
      return List.of(1, -1);
    }

    @Override
    public Toss play(Integer face) {
      return new Toss(heads, face);
    }

    @Override
    public double weight(Integer face) {
      return face == 1 ? heads : 1;
    }

    @Override
    public Range range() {
      return new Range(-1, 1);
    }
  }

  @Test
  void diceFallAsTheirWeightsSay() {
    var games = Arena.of(new Toss(3, 0)).openingPlies(0).play(random(), random(), 2000).games();

    assertThat(games.stream().filter(game -> game.value() > 0).count()).isBetween(1420L, 1580L);
    assertThatThrownBy(() -> Arena.of(new Toss(Double.NaN, 0)).play(random(), random(), 2))
        .isInstanceOf(MatchException.class)
        .hasMessageContaining("the weight NaN");
  }

  @Test
  void aPlayerThatSpoilsItsPositionSpoilsNothingElse() {
    ConnectFour start = new ConnectFour();
    var messy =
        Contestant.<ConnectFour, Integer>of(
            "messy",
            board -> {
              int move = MoveList.of(board).get(0);
              board.play(move);
              return move;
            });

    assertThat(Arena.of(start).seed(7).play(messy, SEARCHER, 6).games())
        .isEqualTo(ARENA.play(FIRST_MOVE, SEARCHER, 6).games());
    assertThat(start).hasToString(new ConnectFour().toString());
  }

  /** Nim on a board whose moves have no {@code equals}, and refer to that board's own heap. */
  static final class Sticks implements MutableBoard<Sticks.Take> {
    private int left = 30;
    private Player player = Player.MAX;

    final class Take {
      private final int count;

      Take(int count) {
        this.count = count;
      }

      Sticks board() {
        return Sticks.this;
      }

      void apply(int direction) {
        left -= direction * count;
        player = player.opponent();
      }
    }

    @Override
    public Player player() {
      return player;
    }

    @Override
    public Outcome outcome() {
      return left == 0 ? Outcome.winFor(player.opponent()) : Outcome.undecided();
    }

    @Override
    public List<Take> moves() {
      return IntStream.rangeClosed(1, Math.min(3, left)).mapToObj(Take::new).toList();
    }

    @Override
    public void play(Take move) {
      move.apply(1);
    }

    @Override
    public void undo(Take move) {
      move.apply(-1);
    }

    @Override
    public Sticks copy() {
      Sticks copy = new Sticks();
      copy.left = left;
      copy.player = player;
      return copy;
    }
  }

  /** MAX takes one prize. Each copy lists them in the opposite order, as a hash set's might. */
  private static final class Prizes implements MutableBoard<Prizes.Pick> {
    private record Pick(int points, Object owner) {}

    private final List<Integer> order;
    private final boolean ownsMoves;
    private int taken;

    Prizes(List<Integer> order, boolean ownsMoves) {
      this.order = order;
      this.ownsMoves = ownsMoves;
    }

    @Override
    public Player player() {
      return Player.MAX;
    }

    @Override
    public Outcome outcome() {
      return taken == 0 ? Outcome.undecided() : Outcome.points(taken);
    }

    @Override
    public List<Pick> moves() {
      return order.stream().map(points -> new Pick(points, ownsMoves ? this : "")).toList();
    }

    @Override
    public void play(Pick move) {
      taken = move.points();
    }

    @Override
    public void undo(Pick move) {
      taken = 0;
    }

    @Override
    public Prizes copy() {
      Prizes copy = new Prizes(List.of(order.get(1), order.get(0)), ownsMoves);
      copy.taken = taken;
      return copy;
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theChosenMoveIsPlayedThoughACopyListsItsMovesInAnotherOrder(boolean ownsMoves) {
    var solver = Contestant.of("solver", AlphaBeta.<Prizes, Prizes.Pick>forBoards(), Limits.none());
    var arena = Arena.of(new Prizes(List.of(5, -5), ownsMoves)).openingPlies(0);

    assertThat(arena.play(solver, solver, 2).games())
        .extracting(PlayedGame::value)
        .containsExactly(5.0, 5.0);
  }

  @Test
  void monteCarloPlaysNewGamesFromAnOpeningThatComesAgain() {
    var playouts =
        Contestant.of("playouts", MonteCarlo.<ConnectFour>forPositions(), Limits.playouts(10));
    var arena = ARENA.openingPlies(0);
    var games = arena.play(playouts, playouts, 10).games();

    assertThat(games.stream().map(PlayedGame::moves).distinct()).hasSizeGreaterThan(7);
    assertThat(arena.play(playouts, playouts, 6, 10).games()).isEqualTo(games.subList(6, 10));
  }

  @Test
  void anErrorShowsTheElementsOfAMoveThatIsAnArray() {
    assertThat(Playthrough.text(new int[] {2, 3})).isEqualTo("[2, 3]");
  }

  @Test
  void movesNeedNoEquals() {
    var searcher =
        Contestant.of(
            "searcher", AlphaBeta.<Sticks, Sticks.Take>forBoards(board -> 0), Limits.depth(6));
    var result = Arena.of(new Sticks()).play(searcher, random(), 20);

    assertThat(result.wins()).isGreaterThan(16);
    assertThat(result.games())
        .allMatch(game -> game.moves().stream().mapToInt(move -> move.count).sum() == 30);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void anIllegalMoveNamesThePlayerTheSeedAndTheMovesAndLosesNoGame(int parallel) {
    var sound = ARENA.play(FIRST_MOVE, SEARCHER, 12).games();
    List<Integer> opening = sound.get(8).moves().subList(0, 4);
    String moves = String.join(" ", opening.stream().map(String::valueOf).toList());
    long key = ConnectFour.of(moves).key();
    var faulty =
        Contestant.<ConnectFour, Integer>of(
            "faulty", board -> board.key() == key ? 9 : MoveList.of(board).get(0));

    MatchException failure =
        catchThrowableOfType(
            MatchException.class, () -> ARENA.parallel(parallel).play(faulty, SEARCHER, 12));

    assertThat(failure)
        .hasMessage(
            "The first player, 'faulty', played the illegal move 9 in game 8 of seed 7, after the"
                + " moves "
                + moves);
    assertThat(failure.finished().games().subList(0, 8)).isEqualTo(sound.subList(0, 8));
  }

  @Test
  void anExceptionNamesThePlayerAndIsTheCause() {
    var cause = new AssertionError("broken");
    var atMove =
        Contestant.<ConnectFour, Integer>of(
            "late",
            board -> {
              throw cause;
            });
    var atBirth =
        Contestant.<ConnectFour, Integer>seeded(
            "early",
            seed -> {
              throw cause;
            });

    for (var faulty : List.of(atMove, atBirth)) {
      assertThatThrownBy(() -> ARENA.play(RANDOM, faulty, 2))
          .hasMessageStartingWith("The second player, '" + faulty + "', threw in game 0 of seed 7")
          .cause()
          .isSameAs(cause);
    }
    assertThatThrownBy(() -> ARENA.play(RANDOM, Contestant.of("mute", board -> null), 2))
        .hasMessageContaining("'mute', played the illegal move null");
  }

  @Test
  void runningOutOfMemoryLosesNoGame() {
    AtomicInteger games = new AtomicInteger();
    var arena =
        ARENA
            .listener((game, standings) -> games.incrementAndGet())
            .stopWhen(
                () -> {
                  if (games.get() == 3) {
                    throw new OutOfMemoryError("Java heap space");
                  }
                  return false;
                });

    assertThat(catchThrowableOfType(MatchException.class, () -> arena.play(RANDOM, RANDOM, 9)))
        .hasCauseInstanceOf(OutOfMemoryError.class)
        .matches(failure -> failure.finished().played() == 3);
  }

  @Test
  void aStopThatThrowsBetweenGamesLosesNoGame() {
    int[] heard = new int[1];
    var arena =
        ARENA.listener((game, standings) -> heard[0]++).stopWhen(() -> 1 / (3 - heard[0]) < 0);

    assertThat(catchThrowableOfType(MatchException.class, () -> arena.play(RANDOM, RANDOM, 9)))
        .hasCauseInstanceOf(ArithmeticException.class)
        .matches(failure -> failure.finished().played() == 3);
  }

  @Test
  void aListenerThatThrowsLosesNoGame() {
    double[] scores = new double[3];
    var arena = ARENA.listener((game, standings) -> scores[game.number()] = game.score());

    assertThat(catchThrowableOfType(MatchException.class, () -> arena.play(RANDOM, RANDOM, 9)))
        .hasCauseInstanceOf(IndexOutOfBoundsException.class)
        .matches(failure -> failure.finished().played() == 4);
  }

  @Test
  void theListenerHearsOfEachGameInOrderOnTheCallersThread() {
    List<Object> heard = new ArrayList<>();
    ARENA
        .parallel(4)
        .listener(
            (game, standings) ->
                heard.add(List.of(game.number(), standings.played(), Thread.currentThread())))
        .play(SEARCHER, RANDOM, 10, 30);

    assertThat(heard)
        .isEqualTo(
            IntStream.range(0, 20)
                .mapToObj(i -> List.of(10 + i, i + 1, Thread.currentThread()))
                .toList());
  }

  @Test
  void aSequentialTestEndsTheMatchAtTheSameGameOnAnyNumberOfThreads() {
    Sprt test = Sprt.of(0, 100);
    MatchResult<Integer> result = ARENA.until(test).play(SEARCHER, RANDOM, Integer.MAX_VALUE);

    assertThat(test.verdict(result)).isEqualTo(Sprt.Verdict.PASSED);
    assertThat(result.played()).isEven().isLessThan(50);
    assertThat(ARENA.until(test).parallel(4).play(SEARCHER, RANDOM, 1000).games())
        .isEqualTo(result.games());
  }

  @Test
  void aStopKeepsTheFinishedGames() {
    AtomicBoolean stop = new AtomicBoolean();
    var arena = ARENA.stopWhen(stop::get).listener((game, so) -> stop.set(so.played() == 5));

    assertThat(arena.play(RANDOM, RANDOM, 100).games())
        .isEqualTo(ARENA.play(RANDOM, RANDOM, 5).games());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void anInterruptEndsEvenASearchWithNoLimitAndLeavesNoThread(int parallel) throws Exception {
    CountDownLatch thinking = new CountDownLatch(1);
    var solver = AlphaBeta.<ConnectFour>forPositions();
    var endless =
        Contestant.<ConnectFour, Integer>of(
            "endless",
            board -> {
              thinking.countDown();
              return solver.build().search(board).move().orElseThrow();
            });
    List<Object> seen = new ArrayList<>();
    Thread caller =
        new Thread(
            () -> {
              seen.add(ARENA.openingPlies(0).parallel(parallel).play(endless, endless, 8).played());
              seen.add(Thread.currentThread().isInterrupted());
            });

    caller.start();
    thinking.await();
    caller.interrupt();
    caller.join();

    assertThat(seen).containsExactly(0, true);
    assertThat(Thread.getAllStackTraces().keySet())
        .noneMatch(thread -> thread.getName().equals("secateur-game"));
  }

  @Test
  void settingsThatMakeNoSenseAreRefused() {
    List<Runnable> mistakes =
        List.of(
            () -> Arena.of(ConnectFour.of("1212121")),
            () -> ARENA.openingPlies(-1),
            () -> ARENA.maxPlies(0),
            () -> ARENA.parallel(0),
            () -> ARENA.play(RANDOM, RANDOM, -1),
            () -> ARENA.play(RANDOM, RANDOM, 5, 4));

    mistakes.forEach(mistake -> assertThatIllegalArgumentException().isThrownBy(mistake::run));
  }

  @Test
  void theWidestSettingsAreAllowedAndAMatchMayHaveNoGames() {
    assertThat(ARENA.openingPlies(1000).parallel(256).play(RANDOM, RANDOM, 0).games()).isEmpty();
    assertThatThrownBy(() -> ARENA.play(RANDOM, RANDOM, -1))
        .hasMessage("The number of games must be 0 or more, not -1");
  }

  @Test
  void aContestantGoesByItsName() {
    assertThat(FIRST_MOVE.name()).isEqualTo("first move");
  }

  @Test
  void aStopThatIsTrueOnlyOnceStillEndsTheMatch() {
    AtomicInteger asked = new AtomicInteger();
    assertThat(ARENA.stopWhen(() -> asked.incrementAndGet() == 3).play(RANDOM, RANDOM, 4).games())
        .isEmpty();
  }

  @Test
  void oneGameAtATimeIsPlayedOnTheCallersThreadAndMoreOnDaemons() {
    assertThat(playersThreads(1)).containsOnly(Thread.currentThread());
    assertThat(playersThreads(2))
        .isNotEmpty()
        .doesNotContain(Thread.currentThread())
        .allMatch(Thread::isDaemon);
  }

  private static List<Thread> playersThreads(int parallel) {
    List<Thread> threads = new CopyOnWriteArrayList<>();
    var spy =
        Contestant.<ConnectFour, Integer>of(
            "spy",
            board -> {
              threads.add(Thread.currentThread());
              return MoveList.of(board).get(0);
            });
    ARENA.parallel(parallel).maxPlies(1).play(spy, spy, 2);
    return threads;
  }

  @Test
  void fromANewOpeningMonteCarloPlaysAsItWasBuiltToOnEitherSide() {
    var builder = MonteCarlo.<ConnectFour>forPositions();
    Limits limits = Limits.playouts(10);
    var entered = Contestant.of("entered", builder, limits);
    var byHand =
        Contestant.<ConnectFour, Integer>seeded(
            "by hand",
            seed -> {
              var searcher = builder.build();
              return board -> searcher.search(board, limits).move().orElseThrow();
            });
    var arena = ARENA.maxPlies(4);
    assertThat(arena.play(entered, entered, 6).games())
        .isEqualTo(arena.play(byHand, byHand, 6).games());
  }

  @ParameterizedTest
  @ValueSource(ints = {5, -5})
  void theChosenMoveIsPlayedWhetherTheGameListsItFirstOrLast(int listedFirst) {
    var greedy = Contestant.<Prizes, Prizes.Pick>of("greedy", board -> new Prizes.Pick(5, ""));
    var arena = Arena.of(new Prizes(List.of(listedFirst, -listedFirst), false)).openingPlies(0);
    assertThat(arena.play(greedy, greedy, 1).games().get(0).value()).isEqualTo(5);
  }

  @Test
  void aChanceMoveThatCannotHappenIsRefused() {
    assertThatThrownBy(() -> Arena.of(new Toss(0, 0)).play(random(), random(), 2))
        .hasMessageContaining("the weight 0.0");
  }

  private static <S, M> Contestant<S, M> random() {
    return Contestant.random();
  }

  private static <T> T last(List<T> list) {
    return list.get(list.size() - 1);
  }
}
