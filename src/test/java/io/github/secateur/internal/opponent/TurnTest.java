package io.github.secateur.internal.opponent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.secateur.GameTree;
import io.github.secateur.Limits;
import io.github.secateur.Line;
import io.github.secateur.Minimax;
import io.github.secateur.MonteCarlo;
import io.github.secateur.Node;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Range;
import io.github.secateur.Result;
import io.github.secateur.internal.run.Stopped;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class TurnTest {
  private static final GameTree TREE = GameTree.parse("[a=3, b=2, c=1]");
  private static final Result<String> RANKED = Results.ranking(TREE.moves());
  private static final Handicap HANDICAP = new Handicap(8, 100, 40, 0.5);

  @Test
  void itBeginsNoNewDepthOnceItHasDoneItsWorkButAlwaysLooksTwoPliesAhead() {
    assertThat(stopsAt(1, 1000)).isFalse();
    assertThat(stopsAt(2, 99)).isFalse();
    assertThat(stopsAt(2, 100)).isTrue();
  }

  @Test
  void aSlipPutsItsMoveFirstAndKeepsTheOthersInOrder() {
    assertThat(slipping(TREE, 1).decide(RANKED).ranking())
        .map(Line::move)
        .containsExactly("b", "a", "c");
  }

  @Test
  void onlyASearchThatIsToSlipLeavesAnEighthOfItsTimeForTheChecks() {
    Limits limits = Limits.time(Duration.ofSeconds(8));
    assertThat(slipping(TREE, 0).within(limits).maxTime()).contains(Duration.ofSeconds(8));
    assertThat(slipping(TREE, 1).within(limits).maxTime()).contains(Duration.ofSeconds(7));
  }

  @Test
  void aSearchThatOverranItsTimeStillSlips() {
    Turn<String> turn = slipping(TREE, 1);
    turn.within(Limits.time(Duration.ofDays(8)));
    assertThat(turn.decide(Results.costing(RANKED, 1, 3, Duration.ofDays(9))).move()).contains("b");
  }

  @Test
  void theChecksOfASlipShareAsManyNodesAsTheSearchTook() {
    assertThat(movesInOneOfTwoChecks(Limits.none(), 6000)).isBetween(2000, 3100);
  }

  @Test
  void theChecksOfASlipShareNoMoreNodesThanTheLimitHasLeft() {
    assertThat(movesInOneOfTwoChecks(Limits.nodes(8000), 7000)).isBetween(300, 600);
  }

  @Test
  void limitsGivenLaterLeaveOnlyTheRestOfTheLevelsPlayouts() {
    Turn<String> turn = withPlayouts(HANDICAP);
    turn.hear(Results.costing(RANKED, 1, 15, Duration.ZERO));
    assertThat(turn.within(Limits.none()).maxPlayouts()).hasValue(25);
  }

  @Test
  void theBestLevelSetsNoLimitOnPlayouts() {
    assertThat(withPlayouts(Handicap.of(1)).within(Limits.none()).maxPlayouts()).isEmpty();
  }

  @Test
  void onceTheGameProvesLostItPlaysTheLastMoveThatHadHope() {
    Turn<String> turn = slipping(GameTree.parse("[a: [[loss]], b: [[loss]]]"), 0);
    turn.hear(Results.ranking(List.of("b")));
    Result<String> lost = Results.lost("a", Duration.ZERO);
    assertThatThrownBy(() -> turn.hear(lost)).isInstanceOf(Stopped.class);
    assertThat(turn.decide(lost).move()).contains("b");
  }

  @ParameterizedTest
  @CsvSource({"0, b", "2, a"})
  void inALostGameItLooksForABetterDefenceOnlyWhileItHasTime(int daysSpent, String played) {
    Turn<String> turn = slipping(GameTree.parse("[a: [loss, loss], b: [loss, 0]]"), 0);
    turn.within(Limits.time(Duration.ofDays(1)));
    assertThat(turn.decide(Results.lost("a", Duration.ofDays(daysSpent))).move()).contains(played);
  }

  private static boolean stopsAt(int depth, long nodes) {
    Result<String> result = Results.costing(RANKED, depth, nodes, Duration.ZERO);
    return catchThrowable(() -> slipping(TREE, 0).hear(result)) instanceof Stopped;
  }

  /** The first check cannot finish, so there is no second. */
  private static int movesInOneOfTwoChecks(Limits limits, long searched) {
    Endless game = new Endless(Player.MAX, new AtomicInteger());
    Turn<String> turn = slipping(game, 1);
    turn.within(limits);
    turn.decide(Results.costing(RANKED, 40, searched, Duration.ZERO));
    return game.plays().get();
  }

  private static Turn<String> withPlayouts(Handicap handicap) {
    return new Turn<>(
        Root.of(TREE), MonteCarlo.<GameTree, String>forNodes().build(), handicap, new Random(1));
  }

  /** A turn whose luck is to go down so many places. */
  private static Turn<String> slipping(Object root, int places) {
    Random luck =
        new Random(1) {
          private int draws;

          @Override
          public double nextDouble() {
            return draws++ <= places ? 0 : 0.9; // The first draw is for the depth.
          }
        };
    return new Turn<>(Root.of(root), Minimax.forNodes(GameTree::value).build(), HANDICAP, luck);
  }

  private record Endless(Player player, AtomicInteger plays) implements Node<Endless, String> {
    @Override
    public Outcome outcome() {
      return Outcome.undecided();
    }

    @Override
    public Range range() {
      return new Range(-9, 9);
    }

    @Override
    public List<String> moves() {
      return List.of("a", "b", "c");
    }

    @Override
    public Endless play(String move) {
      plays.incrementAndGet();
      return new Endless(player.opponent(), plays);
    }
  }
}
