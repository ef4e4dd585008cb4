package io.github.secateur.contract;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.AlphaBeta;
import io.github.secateur.Limits;
import io.github.secateur.Range;
import io.github.secateur.Result;
import io.github.secateur.Searcher;
import io.github.secateur.StopReason;
import io.github.secateur.contract.RandomGame.Feature;
import io.github.secateur.contract.Trial.Size;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/**
 * On random games, under random settings and limits, every result satisfies the {@link Judge}: the
 * score, the move, the ranking, the lines, the depth and the claim to be solved.
 */
class ParityTest {
  @Property(tries = 1000, seed = "1")
  void minimaxGivesTheAnswersOfAnIndependentOracle(@ForAll(supplier = Seeds.class) long seed) {
    Trial trial = new Trial(seed, Size.TINY);
    Settings settings = Settings.random(Family.MINIMAX, trial.dice, 1);
    trial.run(settings.subject(), settings);
  }

  @Property(tries = 3000, seed = "2")
  void alphaBetaGivesMinimaxsScoreAndMove(@ForAll(supplier = Seeds.class) long seed) {
    new Trial(seed, Size.TINY).runBesideMinimax(1);
  }

  @Property(tries = 2000, seed = "14")
  void soItDoesWhereASeedBreaksTies(@ForAll(supplier = Seeds.class) long seed) {
    Trial trial = new Trial(seed, Size.TINY);
    trial.runBreakingTies(trial.dice.percent(5) ? 2 : 1);
  }

  @Property(tries = 6000, maxDiscardRatio = 30, seed = "15")
  void aWinBehindChanceIsExactAndNoHintThatOverlooksItHidesIt(
      @ForAll(supplier = Seeds.class) long seed) {
    Trial trial = new Trial(seed, Size.SMALL);
    Vertex root = trial.graph.first();
    Assume.that(
        !trial.graph.range.equals(Range.UNBOUNDED)
            && new Truths(trial.graph)
                .isDecidedBehindChance(root, trial.judge.oracle.value(root, 6)));
    trial.run(1);
  }

  @Property(tries = 500, seed = "16")
  void movesMayComeInANewOrderEachTime(@ForAll(supplier = Seeds.class) long seed) {
    Trial trial = new Trial(seed, seed % 4 == 0 ? Size.DEEP : Size.SMALL);
    trial.graph.shuffler = new Random(seed);
    trial.graph.spy = Dozing::nowAndThen;
    trial.run(trial.dice.between(1, 3));
  }

  @Property(tries = 6000, seed = "3")
  void theContractHoldsWhateverIsCached(@ForAll(supplier = Seeds.class) long seed) {
    new Trial(seed, Size.SMALL).run(1);
  }

  @Property(tries = 4000, seed = "10")
  void whatIsSeenOnlyPastTheHorizonIsNotTakenAsSolved(@ForAll(supplier = Seeds.class) long seed) {
    new Trial(seed, Size.TINY, Set.of(Feature.QUIESCENCE, Feature.WINS, Feature.KEYS)).run(1);
  }

  @Property(tries = 1000, seed = "4")
  void theContractHoldsWithManyPliesLeft(@ForAll(supplier = Seeds.class) long seed) {
    new Trial(seed, Size.DEEP).run(1);
  }

  @Property(tries = 60, seed = "5")
  void theContractHoldsWhileTheTableGrowsAndAMoveOrderIsLearned(
      @ForAll(supplier = Seeds.class) long seed) {
    new Trial(seed, Size.LARGE).run(1);
  }

  @Property(tries = 400, seed = "13")
  void chanceIsPrunedToTheLastBitInSearchesLongEnoughToProbe(
      @ForAll(supplier = Seeds.class) long seed) {
    // Without keys, these small graphs take many thousands of nodes.
    Trial trial = new Trial(seed, Size.DEEP, Feature.allBut(Feature.KEYS, Feature.TRUE_HINTS));
    Assume.that(!trial.graph.range.equals(Range.UNBOUNDED));
    trial.run(1);
  }

  @Property(tries = 400, seed = "6")
  void theContractHoldsOnThreadsThatOvertakeEachOther(@ForAll(supplier = Seeds.class) long seed) {
    Trial trial = new Trial(seed, Size.DEEP);
    trial.graph.spy = Dozing::nowAndThen;
    trial.run(trial.dice.between(2, 4));
  }

  @Property(tries = 25, seed = "7")
  void theContractHoldsOnThreadsThatShareAGrowingTable(@ForAll(supplier = Seeds.class) long seed) {
    Trial trial = new Trial(seed, Size.LARGE);
    trial.run(trial.dice.between(2, 4));
  }

  @Property(tries = 100, seed = "8")
  void aSearchStoppedAtEveryNodeInTurnSpoilsNothingForTheNext(
      @ForAll(supplier = Seeds.class) long seed) {
    Trial trial = new Trial(seed, Size.TINY);
    Settings settings =
        Settings.random(Family.ALPHA_BETA, trial.dice, trial.dice.oneOf(1, 1, 1, 1, 1, 2, 3));
    Trial.Question question = trial.question();
    Vertex root = question.root();
    boolean stopped = true;
    for (int nodes = 0; stopped; nodes++) {
      Subject subject = settings.subject();
      Limits limits = question.limits().andNodes(nodes);

      Result<Integer> result = subject.search(root, limits);

      trial.judge.check(root, limits, result);
      trial.judge.check(root, question.limits(), subject.search(root, question.limits()));
      stopped = result.stopReason() == StopReason.NODES && nodes < 300;
    }
  }

  @Property(tries = 1500, seed = "9")
  void everyBoundThatASearchProvesOnTheWayIsTrue(@ForAll(supplier = Seeds.class) long seed) {
    Trial trial = new Trial(seed, Size.SMALL);
    Trial.Question question = trial.question();
    Onlooker onlooker = new Onlooker(trial.judge.oracle, question.root());
    AlphaBeta.Builder<Vertex, Integer> builder =
        AlphaBeta.forNodes(Vertex::evaluate).observer(onlooker);
    Searcher<Vertex, Integer> searcher =
        (trial.dice.percent(25) ? builder.textbook() : builder).build();

    Result<Integer> result = searcher.search(question.root(), question.limits());

    trial.judge.check(question.root(), question.limits(), result);
    if (result.depth() > 0) {
      assertThat(onlooker.choice)
          .isEqualTo(Judge.choices(result).stream().findFirst().orElse(null));
    }
  }
}
