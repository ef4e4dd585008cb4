package io.github.secateur.contract;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.AlphaBeta;
import io.github.secateur.Limits;
import io.github.secateur.Player;
import io.github.secateur.Result;
import io.github.secateur.Score;
import io.github.secateur.Selective;
import io.github.secateur.contract.RandomGame.Feature;
import io.github.secateur.contract.Trial.Question;
import io.github.secateur.contract.Trial.Size;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/**
 * What {@link Selective} promises on random games, with dice, repeated turns and arbitrary hints.
 * The {@link Judge} checks that every win or loss is true, and that solved means minimax's score.
 */
class SelectiveProofTest {
  @Property(tries = 2500, seed = "21")
  void everyClaimIsTrueAWinInOneIsTakenAndALossInOneAvoided(
      @ForAll(supplier = Seeds.class) long seed) {
    run(trial(seed, seed % 2 == 0 ? Size.TINY : Size.SMALL), 1);
  }

  @Property(tries = 150, seed = "22")
  void soItIsWithManyPliesLeftAndOnThreads(@ForAll(supplier = Seeds.class) long seed) {
    Trial trial = trial(seed, Size.DEEP);
    trial.graph.spy = Dozing::nowAndThen;
    run(trial, trial.dice.oneOf(1, 1, 2, 3));
  }

  @Property(tries = 40, seed = "23")
  void soItIsInSearchesLongEnoughToLearnWhatToPrune(@ForAll(supplier = Seeds.class) long seed) {
    Trial trial = trial(seed, Size.LARGE);
    Settings settings = Settings.random(Family.SELECTIVE, trial.dice, 1);
    trial.run(
        settings.subject(),
        settings,
        limits -> Limits.depth(40).andNodes(10_000).ranking(limits.rankedMoves()),
        SelectiveProofTest::checkTheNextTwoPlies);
  }

  @Property(tries = 400, seed = "24")
  void givenTimeItSolvesWhatAlphaBetaSolves(@ForAll(supplier = Seeds.class) long seed) {
    Trial trial = trial(seed, Size.SMALL);
    Vertex root = trial.graph.first();
    Result<Integer> exact =
        AlphaBeta.forNodes(Vertex::evaluate).build().search(root, Limits.nodes(1_000));
    // Among cycles, only a lucky order of moves can prove a score that is no win.
    if (exact.solved() && (exact.score().isDecisive() || trial.judge.alwaysEnds(root))) {
      Limits limits = Limits.nodes(1_000_000);
      Result<Integer> result =
          Settings.random(Family.SELECTIVE, trial.dice, 1).subject().search(root, limits);

      trial.judge.check(root, limits, result);
      assertThat(result.solved()).as("%s in%n%s", result, trial.graph).isTrue();
    }
  }

  private static Trial trial(long seed, Size size) {
    return new Trial(Family.SELECTIVE, seed, size, Feature.allBut());
  }

  private static void run(Trial trial, int threads) {
    Settings settings = Settings.random(Family.SELECTIVE, trial.dice, threads);
    trial.run(
        settings.subject(), settings, limits -> limits, SelectiveProofTest::checkTheNextTwoPlies);
  }

  private static void checkTheNextTwoPlies(Question question, Result<Integer> result) {
    Vertex root = question.root();
    if (result.depth() == 0 || result.move().isEmpty()) {
      return;
    }
    Vertex next = root.edge(result.move().get()).to;
    if (canWinAtOnce(root)) {
      Judge.require(next.outcome.isWinFor(root.player), "a win in one was missed");
    } else if (result.depth() >= 2 && isLostAtOnce(next, root.player)) {
      Score best = new Oracle().value(root, 2).seenBy(root.player);
      Judge.require(best.compareTo(Score.loss(2)) <= 0, "a loss in one was not avoided");
    }
  }

  private static boolean canWinAtOnce(Vertex at) {
    return at.edges.stream().anyMatch(edge -> edge.to.outcome.isWinFor(at.player));
  }

  private static boolean isLostAtOnce(Vertex at, Player loser) {
    return at.outcome.isWinFor(loser.opponent())
        || (at.player == loser.opponent() && canWinAtOnce(at));
  }

  /** This game has no key at its root, and a move whose hash code is the least int. */
  @Test
  void aSkippedTurnIsNotTakenForAMove() {
    soItIsInSearchesLongEnoughToLearnWhatToPrune(4800);
  }

  /** In this game a kept proof is tried at another root, where MIN can move for ever. */
  @Test
  void tryingAKeptProofEndsWhereTheOpponentCanGoRoundInCircles() {
    new Trial(Family.SELECTIVE, 749_261, Size.SMALL, Feature.allBut()).run(1);
  }
}
