package io.github.secateur.tabletop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.secateur.GameException;
import io.github.secateur.Limits;
import io.github.secateur.Line;
import io.github.secateur.Result;
import io.github.secateur.RunningSearch;
import io.github.secateur.Searcher;
import io.github.secateur.StopReason;
import io.github.secateur.games.tabletop.Card;
import io.github.secateur.games.tabletop.Hearts;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The promises of every {@link Searcher}: limits, stops, listeners, threads and errors. */
class TabletopContractTest {
  private static final Limits FOREVER = Limits.time(Duration.ofDays(1));
  private static final Toy GAME =
      new Toy.Rules(3, 4, 5) {
        @Override
        int redeal(Random random) {
          return random.nextInt(7);
        }

        @Override
        double payoff(Toy game, int seat) {
          return (game.line().hashCode() + game.secret()) % (seat + 5);
        }
      }.start();

  private static TabletopSearch.Builder<Toy, Integer> builder() {
    return TabletopSearch.builder();
  }

  private static Searcher<Toy, Integer> searcher(int threads) {
    return builder().threads(threads).build();
  }

  @AfterEach
  void noHelperIsLeft() {
    assertThat(Thread.getAllStackTraces().keySet())
        .noneMatch(thread -> thread.getName().startsWith("secateur-helper"));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void makesExactlyThePlayoutsOfItsLimit(int threads) {
    Searcher<Toy, Integer> searcher = searcher(threads);
    for (int playouts : new int[] {1, 2, 301}) {
      Result<Integer> result = searcher.search(GAME, Limits.playouts(playouts).rankingAll());
      assertThat(result.leaves()).isEqualTo(playouts);
      assertThat(result.ranking().stream().mapToLong(Line::visits).sum()).isEqualTo(playouts);
      assertThat(result.ranking()).hasSize(5).allMatch(line -> line.moves().size() == 1);
      assertThat(result.stopReason()).isEqualTo(StopReason.NODES);
      assertThat(result.estimate()).isTrue();
    }
    Result<Integer> byDepth = searcher.search(GAME, Limits.depth(3));
    assertThat(byDepth.leaves()).isEqualTo(270);
    assertThat(byDepth.depth()).isEqualTo(3);
    assertThat(byDepth.stopReason()).isEqualTo(StopReason.DEPTH);
    assertThat(searcher.search(GAME).leaves()).isEqualTo(10_000);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void keepsToItsNodesAndItsTime(int threads) {
    Result<Integer> byNodes = searcher(threads).search(GAME, Limits.nodes(5000));
    assertThat(byNodes.nodes()).isBetween(1000L, 5000L);
    assertThat(byNodes.stopReason()).isEqualTo(StopReason.NODES);

    AtomicLong now = new AtomicLong();
    Searcher<Toy, Integer> timed =
        builder().threads(threads).clock(() -> now.addAndGet(1000)).build();
    Duration time = Duration.ofMillis(1);
    for (Limits limits : List.of(Limits.time(time), Limits.none().andSoftTime(time))) {
      Result<Integer> result = timed.search(GAME, limits);
      assertThat(result.stopReason()).isEqualTo(StopReason.TIME);
      assertThat(result.elapsed()).isBetween(time, time.multipliedBy(2));
    }
  }

  @Test
  void hasALegalMoveWithNothingToSpend() {
    for (Limits none :
        List.of(Limits.nodes(0), Limits.playouts(0), Limits.depth(0), Limits.time(Duration.ZERO))) {
      Result<Integer> result = searcher(2).search(GAME, none);
      assertThat(result.move().orElseThrow()).isIn(GAME.moves());
      assertThat(result.searched()).isFalse();
    }
  }

  @Test
  void aFinishedGameOrATurnOfChanceHasNoMove() {
    Toy.Rules dice =
        new Toy.Rules(2, 1, 2) {
          @Override
          int seatToMove(Toy game) {
            return TabletopGame.CHANCE;
          }
        };
    assertThat(searcher(1).search(dice.start()).move()).isEmpty();
    assertThat(searcher(1).search(dice.start().play(0)).move()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void aSeedRepeatsItsSearchesAgainAfterForgetting(int threads) {
    Limits limits = Limits.playouts(500).rankingAll();
    Searcher<Toy, Integer> searcher = searcher(threads);
    List<Line<Integer>> first = searcher.search(GAME, limits).ranking();
    assertThat(searcher.search(GAME, limits).ranking()).isNotEqualTo(first);
    searcher.forget();
    assertThat(searcher.search(GAME, limits, heard -> {}).ranking()).isEqualTo(first);
    assertThat(searcher(threads).search(GAME, limits.breakingTies(1)).ranking())
        .isNotEqualTo(first);
    assertThat(builder().threads(threads).seed(1).build().search(GAME, limits).ranking())
        .isNotEqualTo(first);
  }

  @Test
  void aListenerHearsEachDepthAndAConditionEndsTheSearch() {
    List<Integer> depths = new ArrayList<>();
    searcher(1).search(GAME, Limits.depth(4), heard -> depths.add(heard.depth()));
    assertThat(depths).containsExactly(1, 2, 3, 4);
    assertThat(searcher(1).search(GAME, FOREVER.until(answer -> answer.depth() == 2)).depth())
        .isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void anInterruptEndsTheSearchAndStaysSet(int threads) {
    Result<Integer> result =
        searcher(threads).search(GAME, FOREVER, heard -> Thread.currentThread().interrupt());
    assertThat(Thread.interrupted()).isTrue();
    assertThat(result.stopReason()).isEqualTo(StopReason.INTERRUPTED);
    assertThat(result.searched()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void aBackgroundSearchCanBeStoppedOrLimitedAnew(int threads) throws InterruptedException {
    Searcher<Toy, Integer> searcher = searcher(threads);
    CountDownLatch answered = new CountDownLatch(1);
    RunningSearch<Integer> running = searcher.start(GAME, FOREVER, heard -> answered.countDown());
    answered.await();
    assertThatIllegalStateException().isThrownBy(() -> searcher.search(GAME));
    running.stop();
    assertThat(running.result().join().stopReason()).isEqualTo(StopReason.STOPPED);

    RunningSearch<Integer> pondering = searcher.start(GAME, FOREVER);
    pondering.limit(Limits.playouts(100));
    assertThat(pondering.result().join().stopReason()).isEqualTo(StopReason.NODES);
  }

  @Test
  void theCallerMayPlayOnDuringABackgroundSearch() {
    Hearts game = new Hearts(new Random(1));
    Limits limits = Limits.playouts(300).rankingAll();
    String before = game.toString();
    Result<Card> expected = TabletopSearch.<Hearts, Card>builder().build().search(game, limits);
    assertThat(game).hasToString(before);
    RunningSearch<Card> running =
        TabletopSearch.<Hearts, Card>builder().build().start(game, limits);
    while (!game.isOver()) {
      game.play(game.moves().get(0));
    }
    assertThat(running.result().join().ranking()).isEqualTo(expected.ranking());
  }

  @Test
  void aFailureOnAHelperThreadArrivesAsItWasThrown() {
    RuntimeException failure = new ArithmeticException();
    Thread caller = Thread.currentThread();
    Toy.Rules failing =
        new Toy.Rules(2, 3, 3) {
          @Override
          double payoff(Toy game, int seat) {
            if (!caller.equals(Thread.currentThread())) {
              throw failure;
            }
            return 0;
          }
        };
    Searcher<Toy, Integer> searcher = searcher(2);
    assertThatThrownBy(() -> searcher.search(failing.start(), FOREVER)).isSameAs(failure);
    assertThat(failure.getSuppressed()[0]).hasMessageContainingAll("seat 0", "after the moves [");
    assertThat(searcher.search(GAME, Limits.depth(1)).searched()).isTrue();
  }

  @Test
  void playoutsGoOnWhenTheTreeIsFull() {
    assertThat(builder().tableBytes(64).build().search(GAME, Limits.playouts(500)).leaves())
        .isEqualTo(500);
  }

  @Test
  void aFaultInAPlayoutNamesTheSeatAndTheMoves() {
    assertFault(
        new Toy.Rules(2, 2, 1) {
          @Override
          double payoff(Toy game, int seat) {
            return seat == 1 ? Double.NaN : 0;
          }
        },
        "The payoff of seat 1 is NaN, not a finite number, in a copy as seen by seat 0, after the"
            + " moves [0, 0]");
    assertFault(
        new Toy.Rules(2, 2, 1) {
          @Override
          List<Integer> moves(Toy game) {
            return game.line().isEmpty() ? choices : List.of();
          }
        },
        "Seat 1 has no moves",
        "after the moves [0]");
    assertFault(
        new Toy.Rules(2, 5, 1) {
          @Override
          int seatToMove(Toy game) {
            return game.line().size();
          }
        },
        "Seat 2 is to move, but the seats are from 0 to 1",
        "[0, 0]");
    assertFault(
        new Toy.Rules(1, 2, 2) {
          @Override
          int seatToMove(Toy game) {
            return game.line().isEmpty() ? 0 : TabletopGame.CHANCE;
          }

          @Override
          double weight(int move) {
            return move == 1 ? -1 : 1;
          }
        },
        "The weight of 1 is -1.0");
  }

  @Test
  void aCopyMustKeepTheSeatsMoves() {
    assertFault(
        new Toy.Rules(2, 2, 1) {
          @Override
          int redeal(Random random) {
            return random.nextInt(2);
          }

          @Override
          List<Integer> moves(Toy game) {
            return List.of(game.secret());
          }
        },
        "Seat 0 has the moves [0], but in copyAsSeenBy(0) they are [1]");
  }

  @Test
  void aFaultOfTheRuleOrTheEvaluatorIsNamed() {
    assertFault(
        () -> builder().playoutRule((game, moves, random) -> 9).build().search(GAME),
        "The playout rule chose 9 for seat 0, whose moves are [0, 1, 2, 3, 4]");
    assertFault(
        () -> builder().evaluator((game, seat) -> Double.NaN).build().search(GAME),
        "The evaluation of seat 0 is NaN");
  }

  @Test
  void aMutableGameMustBeCopiedAndHaveAnEndAndMovesThatAreValues() {
    assertFault(() -> new Counter(5, n -> "up", false).search(), "returned the game itself");
    assertFault(() -> new Counter(5, n -> new int[] {n}, true).search(), "equals and hashCode");
    assertFault(
        () -> new Counter(-1, n -> "up", true).search(), "No playout ended", "and 99900 more");
    assertThat(new Counter(20_000, n -> "up", true).search().score().value()).isEqualTo(20_000);
  }

  @Test
  void aMoveAfterWhichTheGameNeverEndsGetsNoVisitsAndLeavesTheOthersTheirs() {
    Toy.Rules rules =
        new Toy.Rules(1, 1, 3) {
          @Override
          boolean standsStill(Toy game) {
            return game.line().equals(List.of(0));
          }

          @Override
          boolean isOver(Toy game) {
            return super.isOver(game) && !standsStill(game);
          }

          @Override
          double payoff(Toy game, int seat) {
            return -game.move(0);
          }
        };
    Result<Integer> result = searcher(1).search(rules.start(), Limits.depth(1).rankingAll());
    assertThat(result.ranking()).extracting(Line::move).containsExactly(1, 2, 0);
    assertThat(result.ranking().get(2).visits()).isZero();
    assertThat(result.stopReason()).isEqualTo(StopReason.DEPTH);
  }

  private static final class Counter implements TabletopGame<Counter, Object> {
    private final int end;
    private final Function<Integer, Object> move;
    private final boolean copies;
    private int count;

    Counter(int end, Function<Integer, Object> move, boolean copies) {
      this.end = end;
      this.move = move;
      this.copies = copies;
    }

    Result<Object> search() {
      return TabletopSearch.<Counter, Object>builder().build().search(this, Limits.playouts(10));
    }

    @Override
    public int seats() {
      return 1;
    }

    @Override
    public int seatToMove() {
      return 0;
    }

    @Override
    public boolean isOver() {
      return count == end;
    }

    @Override
    public List<Object> moves() {
      return List.of(move.apply(0), "other");
    }

    @Override
    public Counter play(Object move) {
      count++;
      return this;
    }

    @Override
    public double payoff(int seat) {
      return count;
    }

    @Override
    public Counter copyAsSeenBy(int seat, Random random) {
      return copies ? new Counter(end, move, true) : this;
    }
  }

  private static void assertFault(Toy.Rules rules, String... words) {
    assertFault(() -> searcher(1).search(rules.start()), words);
  }

  private static void assertFault(Runnable search, String... words) {
    assertThatExceptionOfType(GameException.class)
        .isThrownBy(search::run)
        .withMessageContainingAll(words);
  }
}
