package io.github.secateur.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.secateur.Bounds;
import io.github.secateur.Evaluator;
import io.github.secateur.MoveList;
import io.github.secateur.Node;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Range;
import io.github.secateur.games.ConnectFour;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each fault that {@link GameCheck} knows, in a game that has only that one. */
class BrokenGamesTest {
  private final GameCheck check = new GameCheck().effort(5_000);

  @Test
  void anUndoThatDoesNotRestoreIsReported() {
    Heap game =
        new Heap() {

          @Override
          public void undo(int take) {
            super.undo(stones == 40 ? take + 1 : take);
          }
        };
    assertReports(
        () -> check.verify(game), "undo() did not restore", "key() went from", "after the moves");
  }

  @Test
  void anUndoThatLeavesHiddenDamageIsReported() {
    Heap game =
        new Heap() {
          int bonus;

          @Override
          public void play(int take) {
            super.play(take + bonus);
          }

          @Override
          public void undo(int take) {
            super.undo(take);
            bonus = 1;
          }
        };
    assertReports(
        () -> check.verify(game),
        "Once other moves are undone, move 2 leads elsewhere",
        "at the start");
  }

  @Test
  void anUndoThatRemembersOnlyOneMoveIsReported() {
    Heap game =
        new Heap() {
          int before;

          @Override
          public void play(int take) {
            before = stones;
            super.play(take);
          }

          @Override
          public void undo(int take) {
            stones = before;
            played--;
          }
        };
    assertReports(
        () -> check.verify(game),
        "undo() did not restore",
        "Up to 3 moves on",
        "undo() must restore all");
  }

  @Test
  void aCopyThatSharesTheBoardIsReported() {
    Heap game =
        new Heap() {
          final int[] taken = new int[4];

          @Override
          public void play(int take) {
            super.play(take);
            taken[take]++;
          }

          @Override
          public void undo(int take) {
            super.undo(take);
            taken[take]--;
          }

          @Override
          public String toString() {
            return Arrays.toString(taken);
          }
        };
    assertReports(
        () -> check.verify(game),
        "copy() is shallow, as move 1 on a copy changed the original",
        "at the start");
  }

  @Test
  void aCopyThatSharesTheUndoStackIsReported() {
    Heap game =
        new Heap() {
          final int[] stack = new int[60];

          @Override
          public void play(int take) {
            stack[played] = stones;
            super.play(take);
          }

          @Override
          public void undo(int take) {
            stones = stack[--played];
          }
        };
    assertReports(() -> check.verify(game), "copy() is shallow");
  }

  @Test
  void aCopyThatForgetsAFieldIsReported() {
    Heap game =
        new Heap() {

          @Override
          public Heap copy() {
            Heap copy = super.copy();
            copy.played = 0;
            return copy;
          }
        };
    assertReports(
        () -> check.verify(game),
        "A copy differs from its original: player() went from MIN to MAX",
        "after the moves 1\n");
  }

  @Test
  void aCopyThatIsTheOriginalIsReported() {
    Heap game =
        new Heap() {

          @Override
          public Heap copy() {
            return this;
          }
        };
    assertThatThrownBy(() -> check.verify(game))
        .isInstanceOf(AssertionError.class)
        .hasMessageStartingWith("copy() must return a new");
  }

  @Test
  void anUnstableMoveOrderIsReported() {
    Heap game =
        new Heap() {
          final AtomicInteger calls = new AtomicInteger();

          @Override
          public void moves(MoveList moves) {
            int first = played < 2 ? 0 : calls.incrementAndGet() % 2;
            moves.add(1 + first);
            moves.add(2 - first);
          }
        };
    assertReports(() -> check.verify(game), "order of the moves is unstable");
  }

  @Test
  void aMoveThatRollsItsOwnDiceIsReported() {
    Heap game =
        new Heap() {
          final AtomicInteger rolls = new AtomicInteger();

          @Override
          public void play(int take) {
            super.play(take);
            stones -= rolls.incrementAndGet() % 2;
          }
        };
    assertReports(() -> check.verify(game), "Move 1 led to two different positions", "chance node");
  }

  @Test
  void anUndecidedPositionWithNoMovesIsReported() {
    Heap game =
        new Heap() {

          @Override
          public Outcome outcome() {
            return Outcome.undecided();
          }
        };
    assertReports(() -> check.verify(game), "undecided but has no moves", "pass");
  }

  @Test
  void aKeySharedByDifferentPositionsIsReported() {
    Heap game =
        new Heap() {

          @Override
          public long key() {
            return stones % 16;
          }
        };
    assertReports(
        () -> check.verify(game),
        "is shared with the position",
        "only one has a move that leads to");
  }

  @Test
  void aKeyThatIgnoresAMoveCounterIsReported() {
    Heap game =
        new Heap() {

          @Override
          public Outcome outcome() {
            return played == 15 ? Outcome.draw() : super.outcome();
          }
        };
    assertReports(
        () -> check.verify(game), "Played on,", "the keys are still equal", "counter or history");
  }

  @Test
  void aFalseLosesWithinIsReported() {
    Heap game =
        new Heap() {

          @Override
          public int losesWithin(int take) {
            return stones - take == 4 ? 2 : 0;
          }
        };
    assertReports(
        () -> check.verify(game), "losesWithin(", "is 2, but", "cannot force a win that soon");
  }

  @Test
  void aFalseWinsWithinIsReported() {
    Heap game =
        new Heap() {

          @Override
          public void bounds(Bounds bounds) {
            if (stones == 5) {
              bounds.winsWithin(player(), 1);
            }
          }
        };
    assertReports(() -> check.verify(game), "bounds() says winsWithin(");
  }

  @Test
  void aFalseCannotWinBeforeIsReported() {
    Heap game =
        new Heap() {

          @Override
          public void bounds(Bounds bounds) {
            bounds.cannotWinBefore(player(), stones);
          }
        };
    assertReports(() -> check.verify(game), "bounds() says cannotWinBefore(", "has a win in");
  }

  @Test
  void aFalseAtLeastIsReported() {
    Heap game =
        new Heap() {

          @Override
          public void bounds(Bounds bounds) {
            bounds.atLeast(0);
          }
        };
    assertReports(() -> check.verify(game), "atLeast(0.0), but a search gives MAX: loss in");
  }

  @Test
  void aFalseAtMostIsReported() {
    Heap game =
        new Heap() {

          @Override
          public void bounds(Bounds bounds) {
            bounds.atMost(0);
          }
        };
    assertReports(() -> check.verify(game), "atMost(0.0), but a search gives MAX: win in");
  }

  @Test
  void aFalseEndsWithinIsReported() {
    Heap game =
        new Heap() {

          @Override
          public void bounds(Bounds bounds) {
            bounds.endsWithin(stones / 3);
          }
        };
    assertReports(() -> check.verify(game), "endsWithin(20)", "at the start");
  }

  @Test
  void aNoisyMoveThatIsNotLegalIsReported() {
    Heap game =
        new Heap() {

          @Override
          public void noisyMoves(MoveList moves, int pliesPastHorizon) {
            moves.add(3);
          }
        };
    assertReports(() -> check.verify(game), "The noisy move 3 is not a legal move");
  }

  @Test
  void noisyMovesThatNeverRunOutAreReported() {
    Heap game =
        new Heap() {

          @Override
          public void moves(MoveList moves) {
            moves.add(0);
          }

          @Override
          public boolean mayStandPat(int pliesPastHorizon) {
            return false;
          }
        };
    assertReports(() -> check.verify(game), "The noisy moves are still going");
  }

  @Test
  void chanceWithNoRangeIsReported() {
    Heap game =
        new Heap() {

          @Override
          public Player player() {
            return played == 1 ? Player.CHANCE : super.player();
          }
        };
    assertReports(() -> check.verify(game), "no finite range", "after the moves 1\n");
  }

  @Test
  void aBadWeightIsReported() {
    Heap game =
        new Heap() {

          @Override
          public Player player() {
            return played == 1 ? Player.CHANCE : super.player();
          }

          @Override
          public Range range() {
            return new Range(-1, 1);
          }

          @Override
          public double weight(int take) {
            return 3 - take;
          }
        };
    assertReports(() -> check.verify(game), "The chance move 3 has the weight 0.0");
  }

  @Test
  void aRangeThatChangesIsReported() {
    Heap game =
        new Heap() {

          @Override
          public Range range() {
            return new Range(-stones, stones);
          }
        };
    assertReports(() -> check.verify(game), "range() is -59 to 59, but began as -60 to 60");
  }

  @Test
  void anEvaluationOutsideTheRangeIsReported() {
    Heap game =
        new Heap() {

          @Override
          public Range range() {
            return new Range(0, 1);
          }
        };
    assertReports(
        () -> check.verify(game, Heap::evaluate),
        "The evaluator returned -1, outside the range of 0 to 1");
  }

  @Test
  void pointsOutsideTheRangeAreReported() {
    Heap game =
        new Heap() {

          @Override
          public Range range() {
            return new Range(0, 1);
          }

          @Override
          public Outcome outcome() {
            return stones < 58 ? Outcome.points(2) : Outcome.undecided();
          }
        };
    assertReports(
        () -> check.verify(game), "The game ended with 2, outside", "after the moves 3\n");
  }

  @Test
  void anEvaluationOfNanIsReported() {
    Heap game = new Heap();
    assertReports(
        () -> check.verify(game, heap -> heap.stones == 55 ? Double.NaN : 0),
        "returned NaN",
        "after the moves 2 3\n");
  }

  @Test
  void anEvaluatorThatChangesThePositionIsReported() {
    Heap game = new Heap();
    assertReports(
        () -> check.verify(game, heap -> heap.stones--), "The evaluator changed the position");
  }

  @Test
  void anEvaluatorWithTheWrongSignIsReported() {
    ConnectFour game = new ConnectFour();
    assertReports(() -> check.verify(game, board -> -board.evaluate()), "wrong sign", "outcome()");
  }

  @Test
  void anEvaluatorThatSpeaksForTheMoverIsReported() {
    ConnectFour game = new ConnectFour();
    assertReports(
        () ->
            check.verify(
                game, board -> board.player() == Player.MAX ? board.evaluate() : -board.evaluate()),
        "wrong sign when MIN is to move");
  }

  @Test
  void anEvaluatorWithAMemoryIsReported() {
    AtomicInteger calls = new AtomicInteger();
    assertReports(
        () -> check.verify(new Heap(), heap -> calls.incrementAndGet()), "gave two answers");
  }

  @Test
  void aPlayThatMutatesIsReported() {
    assertReports(
        () -> check.verify(new Mutating()),
        "play(0) changed the position",
        "from [0, 1, 2] to [1, 2]",
        "at the start");
  }

  @Test
  void aPlayThatMutatesOnlyTheTextIsReported() {
    class Logged extends Stub {
      final StringBuilder log = new StringBuilder();

      Logged() {
        super("");
      }

      @Override
      public Stub play(Integer move) {
        log.append(move);
        return new Logged();
      }

      @Override
      public String toString() {
        return log.toString();
      }
    }
    assertReports(() -> check.verify(new Logged()), "play(1) changed the position");
  }

  @Test
  void anExceptionArrivesAsTheCauseWithAShortWayToIt() {
    RuntimeException bug = new IllegalStateException("bug");
    Heap game =
        new Heap() {
          @Override
          public int losesWithin(int take) {
            if (stones <= 30) {
              throw bug;
            }
            return 0;
          }
        };
    assertThatThrownBy(() -> check.effort(15_000).verify(game))
        .hasCause(bug)
        .hasMessageMatching("(?s).*after the moves( \\d){10,12}\n.*");
  }

  @ParameterizedTest
  @CsvSource({"1, 'One move on, after 1: The game threw'", "2, Up to 3 moves on: The game threw"})
  void anExceptionBeyondThePlaceReportedSaysSo(int ply, String words) {
    RuntimeException bug = new IllegalStateException("bug");
    Heap game =
        new Heap() {
          @Override
          public long key() {
            if (played == ply) {
              throw bug;
            }
            return stones;
          }
        };
    assertThatThrownBy(() -> check.verify(game))
        .hasCause(bug)
        .hasMessageContainingAll(words, "at the start");
  }

  @Test
  void aFailedAssertionOrAnOverflowInTheGameGetsItsPlaceToo() {
    for (Error bug : List.of(new AssertionError("bug"), new StackOverflowError())) {
      Evaluator<Heap> failing =
          heap -> {
            if (heap.stones == 59) {
              throw bug;
            }
            return 0;
          };

      assertThatThrownBy(() -> check.verify(new Heap(), failing))
          .hasCause(bug)
          .hasMessageContainingAll("One move on, after 1: The game threw", "Where: at the start");
    }
  }

  @Test
  void anExceptionFromAPromiseIsReported() {
    Heap game =
        new Heap() {
          @Override
          public int promise(int take) {
            return 6 / (stones - take);
          }
        };
    assertReports(() -> check.verify(game), "The game threw java.lang.ArithmeticException");
  }

  @ParameterizedTest
  @ValueSource(strings = {"player()", "outcome()", "moves()", "play()"})
  void aMethodThatReturnsNullIsNamed(String method) {
    assertReports(() -> check.verify(new Stub(method)), method + " returned null", "at the start");
  }

  @Test
  void aPositionsOutcomeOfNullIsNamed() {
    Heap game =
        new Heap() {
          @Override
          public Outcome outcome() {
            return stones == 0 ? super.outcome() : null;
          }
        };
    assertReports(() -> check.verify(game), "outcome() returned null", "Outcome.undecided()");
  }

  @Test
  void aHintThatTakesAnIntWhereMovesAreIntegersIsReported() {
    class Unboxed extends Stub {
      Unboxed() {
        super("");
      }

      @SuppressWarnings({"UnusedMethod", "EffectivelyPrivate"})
      public int promise(int move) {
        return move;
      }
    }
    assertReports(() -> check.verify(new Unboxed()), "promise(int) overrides nothing", "Unboxed");
  }

  @Test
  void aPositionWithTheNoisyMovesOfANodeIsReported() {
    Heap game =
        new Heap() {
          @SuppressWarnings({"UnusedMethod", "EffectivelyPrivate"})
          public List<Integer> noisyMoves(int pliesPastHorizon) {
            return List.of(pliesPastHorizon);
          }
        };
    assertReports(() -> check.verify(game), "noisyMoves(int) overrides nothing", "@Override");
  }

  @Test
  void aWeightWithOtherParametersIsReportedOnlyWhereThereMayBeChance() {
    class Weighted extends Heap {
      Range range = Range.UNBOUNDED;

      @Override
      public Range range() {
        return range;
      }

      @SuppressWarnings({"UnusedMethod", "EffectivelyPrivate"})
      public double weight(long take) {
        return (double) take;
      }
    }
    Weighted game = new Weighted();
    check.effort(100).verify(game);
    game.range = new Range(-1, 1);
    assertReports(() -> check.verify(game), "weight(long) overrides nothing");
  }

  @Test
  void theSameSeedGivesTheSameReport() {
    ThrowingCallable run = () -> check.seed(7).verify(new Heap(), heap -> 0.0 / (heap.stones - 9));
    assertThat(catchThrowable(run)).hasMessage(catchThrowable(run).getMessage());
  }

  private static void assertReports(ThrowingCallable run, String... words) {
    assertThatThrownBy(run).isInstanceOf(AssertionError.class).hasMessageContainingAll(words);
  }

  /** An endless game in which the named method returns null. */
  private static class Stub implements Node<Stub, Integer> {
    private final String unwritten;

    Stub(String unwritten) {
      this.unwritten = unwritten;
    }

    @Override
    public Player player() {
      return unwritten.equals("player()") ? null : Player.MAX;
    }

    @Override
    public Outcome outcome() {
      return unwritten.equals("outcome()") ? null : Outcome.undecided();
    }

    @Override
    public List<Integer> moves() {
      return unwritten.equals("moves()") ? null : List.of(1);
    }

    @Override
    public Stub play(Integer move) {
      return unwritten.equals("play()") ? null : this;
    }
  }

  private static final class Mutating implements Node<Mutating, Integer> {
    private int[] cells = new int[3];

    @Override
    public Player player() {
      return Player.MAX;
    }

    @Override
    public Outcome outcome() {
      return moves().isEmpty() ? Outcome.draw() : Outcome.undecided();
    }

    @Override
    public List<Integer> moves() {
      return IntStream.range(0, 3).filter(i -> cells[i] == 0).boxed().toList();
    }

    @Override
    public Mutating play(Integer cell) {
      Mutating next = new Mutating();
      next.cells = cells;
      next.cells[cell] = 1;
      return next;
    }
  }
}
