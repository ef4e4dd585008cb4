package io.github.secateur;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.secateur.internal.game.Sketch;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What {@link Selective} promises, on games drawn by hand. */
class SelectiveTest {
  /**
   * MAX's first move picks a road, and MIN wins at the ply that {@code ends} gives for it, whatever
   * is played. The earlier roads look better. A {@code hint} says that all lose within so many
   * plies plus the road's number.
   */
  private record Roads(List<Integer> ends, int width, int hint, int road, int ply)
      implements Node<Roads, Integer> {
    Roads(List<Integer> ends, int width, int hint) {
      this(ends, width, hint, 0, 0);
    }

    @Override
    public Player player() {
      return ply % 2 == 0 ? Player.MAX : Player.MIN;
    }

    @Override
    public Outcome outcome() {
      return ply == ends.get(road) ? Outcome.winFor(Player.MIN) : Outcome.undecided();
    }

    @Override
    public List<Integer> moves() {
      return IntStream.range(0, ply == 0 ? ends.size() : width).boxed().toList();
    }

    @Override
    public Roads play(Integer move) {
      return new Roads(ends, width, hint, ply == 0 ? move : road, ply + 1);
    }

    @Override
    public int losesWithin(Integer move) {
      return ply == 0 && hint > 0 ? hint + move : 0;
    }

    double evaluate() {
      return -road;
    }
  }

  /**
   * The players take turns to pick any of {@code width} moves. MIN wins by picking the last one
   * first, unless MAX has begun with it, though the evaluator likes that least.
   */
  private record Threat(int width, int first, int second, int ply)
      implements Node<Threat, Integer> {
    @Override
    public Player player() {
      return ply % 2 == 0 ? Player.MAX : Player.MIN;
    }

    @Override
    public Outcome outcome() {
      return second == width && first != width ? Outcome.winFor(Player.MIN) : Outcome.undecided();
    }

    @Override
    public List<Integer> moves() {
      return IntStream.rangeClosed(1, width).boxed().toList();
    }

    @Override
    public Threat play(Integer move) {
      return new Threat(width, ply == 0 ? move : first, ply == 1 ? move : second, ply + 1);
    }
  }

  @Test
  void aThreatInAWideGameIsFoundOnceAndNotAgainForEveryMove() {
    int width = 300;
    Result<Integer> result =
        Selective.forNodes((Threat game) -> -game.first())
            .build()
            .search(new Threat(width, 0, 0, 0), Limits.nodes(10L * width));

    assertThat(result.move()).contains(width);
  }

  /** Each turn, a player rolls a die of 20 faces and then chooses how far to run with it. */
  private record Race(int lead, int turn, int roll) implements Node<Race, Integer> {
    @Override
    public Player player() {
      return roll == 0 ? Player.CHANCE : turn % 2 == 0 ? Player.MAX : Player.MIN;
    }

    @Override
    public Outcome outcome() {
      return Outcome.undecided();
    }

    @Override
    public List<Integer> moves() {
      return IntStream.rangeClosed(1, roll == 0 ? 20 : 8).boxed().toList();
    }

    @Override
    public Race play(Integer move) {
      int run = (move * roll + lead * lead) % 11;
      return roll == 0
          ? new Race(lead, turn, move)
          : new Race(turn % 2 == 0 ? lead + run : lead - run, turn + 1, 0);
    }

    @Override
    public Range range() {
      return new Range(-1, 1);
    }

    double evaluate() {
      return Math.tanh(lead / 30.0);
    }
  }

  private static Result<Integer> search(Roads root, Limits limits) {
    return Selective.forNodes(Roads::evaluate).build().search(root, limits);
  }

  private static Result<Integer> search(Sketch root, Limits limits) {
    return Selective.forNodes(Sketch::evaluate).build().search(root, limits);
  }

  @Test
  void cutShortAfterItsFavouriteHasLostItStillAvoidsALossInOne() {
    Roads root = new Roads(List.of(6, 2, 40), 2, 0);
    for (int nodes = 30; nodes < 400; nodes++) {
      assertThat(search(root, Limits.nodes(nodes)).move().get()).as("%d", nodes).isNotEqualTo(1);
    }
  }

  @Test
  void cutShortAfterItsFavouriteHasLostItDoesNotClaimThatAllMovesLose() {
    Roads root = new Roads(List.of(2, 40), 3, 0);
    for (int nodes = 1; nodes < 30; nodes++) {
      assertThat(search(root, Limits.nodes(nodes)).score().isDecisive()).as("%d", nodes).isFalse();
    }
  }

  @Test
  void aLooseProofOfALossDoesNotHideALossInOne() {
    Result<Integer> result = search(new Roads(List.of(20, 2), 4, 20), Limits.nodes(1_000));

    assertThat(result.move()).contains(0);
  }

  @Test
  void underALimitOnDepthAProofDoesNotStartAnExactSearchToThatDepth() {
    Roads root = new Roads(List.of(30, 30), 20, 30);

    Result<Integer> result = search(root, Limits.depth(20).andNodes(2_000_000));

    assertThat(result.score().isDecisive()).isTrue();
    assertThat(result.stopReason()).isEqualTo(StopReason.DEPTH);
  }

  @Test
  void theSeedChoosesAmongEqualMoves() {
    Sketch lane = Sketch.lane(9, ply -> 0);
    Sketch root = Sketch.of(Player.MAX, lane, lane, lane);
    Set<Integer> chosen = new HashSet<>();
    for (int seed = 0; seed < 16; seed++) {
      chosen.add(search(root, Limits.depth(2).breakingTies(seed)).move().orElseThrow());
    }

    assertThat(chosen).containsExactlyInAnyOrder(0, 1, 2);
  }

  @Test
  void aMoveThatTheGameSaysLosesWithinTheLongestLineIsNotChosenHoweverGoodItLooks() {
    Sketch tempting = Sketch.worth(9).with(it -> it.losesWithin = Limits.MAX_PLIES);
    Sketch root = Sketch.of(Player.MAX, tempting, Sketch.worth(1));

    assertThat(search(root, Limits.depth(1)).move()).contains(1);
  }

  @Test
  void pastTheHorizonOnlyTheForcedRepliesAreSearchedAndTheRestAreNoLoss() {
    Sketch threatened =
        Sketch.of(Player.MIN, Sketch.worth(-9), Sketch.ending(Outcome.winFor(Player.MAX)));
    threatened.standsPat = false;
    threatened.forcedReplies = List.of(1);
    Result<Integer> result = search(Sketch.of(Player.MAX, threatened), Limits.depth(1));

    assertThat(threatened.askedForReplies).containsOnly(0);
    assertThat(result.score()).isEqualTo(Score.of(Double.POSITIVE_INFINITY));
  }

  @Test
  void boundsOnFinalPointsDoNotCapAnEvaluatorOnAnotherScale() {
    Sketch[] roads = {Sketch.lane(30, ply -> 100), Sketch.lane(30, ply -> 200)};
    for (Sketch road : roads) {
      road.bounds =
          known -> {
            known.endsWithin(29);
            known.atMost(0);
          };
    }

    assertThat(search(Sketch.of(Player.MAX, roads), Limits.depth(4)).score())
        .isEqualTo(Score.of(200));
  }

  @Test
  void anEvaluatorThatIgnoresTheDiceGetsTheExactAverageFromFewOfItsLeaves() {
    Result<Integer> exact =
        AlphaBeta.forNodes(Race::evaluate).build().search(new Race(0, 0, 1), Limits.depth(2));
    Searcher<Race, Integer> searcher = Selective.forNodes(Race::evaluate).build();
    Result<Integer> sampled = searcher.search(new Race(0, 0, 1), Limits.depth(2));

    assertThat(sampled.move()).isEqualTo(exact.move());
    assertThat(sampled.score().value()).isCloseTo(exact.score().value(), within(1e-9));
    assertThat(sampled.leaves()).isLessThan(exact.leaves() / 2);
  }

  @Test
  void aDepthThatCannotBeEvaluatedIsPassedOver() {
    Sketch unclear = Sketch.lane(30, ply -> 0);
    AtomicBoolean isFirst = new AtomicBoolean(true);
    unclear.onEvaluation =
        () -> {
          if (isFirst.getAndSet(false)) {
            throw new NoEvaluationException("Not here");
          }
        };
    List<Integer> depths = new ArrayList<>();
    Selective.forNodes(Sketch::evaluate)
        .build()
        .search(
            Sketch.of(Player.MAX, unclear, Sketch.lane(30, ply -> -1)),
            Limits.depth(3),
            step -> depths.add(step.depth()));

    assertThat(depths).containsExactly(2, 3);
  }

  @Test
  void aChangeOfMindStretchesTheSoftTimeButNeverPastThreeTimes() {
    int depth = 6;
    assertThat(lastDepthIfSlowAt(depth, 101, false)).isEqualTo(depth);
    assertThat(lastDepthIfSlowAt(depth, 101, true)).isGreaterThan(depth);
    assertThat(lastDepthIfSlowAt(depth, 300, true)).isEqualTo(depth);
  }

  /** The soft time is 100 ns, and the clock stands still but for one slow depth. */
  private static int lastDepthIfSlowAt(int depth, long nanos, boolean changesMindThere) {
    // Only moves are extended, so each depth sees two plies further down a lane.
    Sketch second = Sketch.lane(30, ply -> changesMindThere && ply >= 2 * depth ? 1 : -1);
    AtomicLong now = new AtomicLong();
    return Selective.forNodes(Sketch::evaluate)
        .clock(now::get)
        .build()
        .search(
            Sketch.of(Player.MAX, Sketch.lane(30, ply -> 0), second),
            Limits.depth(10).andSoftTime(Duration.ofNanos(100)),
            step -> now.addAndGet(step.depth() == depth ? nanos : 0))
        .depth();
  }
}
