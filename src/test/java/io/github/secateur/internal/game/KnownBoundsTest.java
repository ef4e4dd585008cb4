package io.github.secateur.internal.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.secateur.Bounds;
import io.github.secateur.GameException;
import io.github.secateur.Player;
import io.github.secateur.Score;
import java.util.List;
import org.junit.jupiter.api.Test;

final class KnownBoundsTest {
  private static final int PLY = 2;

  private final KnownBounds known = new KnownBounds(false);

  @Test
  void withNoStatementNobodyWinsBeforeTheNextPly() {
    known.reset(5, PLY);

    assertBounds(1, Score.loss(PLY + 1), 0, Score.win(PLY + 1), 0);
  }

  @Test
  void theTightestStatementsAboutPointsCountWhereTheSearchSeesTheEnd() {
    known.reset(5, PLY);
    statePoints(known);

    assertBounds(1, Score.of(2), 5, Score.of(7), 5);
  }

  @Test
  void theyDoNotCountShortOfTheEndOrUnderChance() {
    known.reset(4, PLY);
    statePoints(known);
    assertBounds(1, Score.loss(PLY + 1), 0, Score.win(PLY + 1), 0);

    KnownBounds underChance = new KnownBounds(true);
    underChance.reset(5, PLY);
    statePoints(underChance);
    underChance.resolve(1);
    assertThat(List.of(underChance.lower, underChance.upper)).allMatch(Scores::isDecisive);
  }

  @Test
  void theGameIsAskedForThePointsThatWouldCutOffOnceTheyCount() {
    known.reset(5, PLY);
    known.ask(1, Scores.of(3));
    assertThat(known.pointsAsked()).isNaN();

    known.endsWithin(5);
    assertThat(known.pointsAsked()).isEqualTo(3);
    assertThat(known.winAsked(Player.MAX)).isZero();

    known.ask(-1, Scores.of(3)); // MIN cuts off unless MAX gets more than -3.
    assertThat(known.pointsAsked()).isEqualTo(Math.nextUp(-3.0));
  }

  @Test
  void theGameIsAskedForAWinOnlyWithinTheDepth() {
    known.reset(5, PLY);
    known.endsWithin(5);
    known.ask(-1, Scores.WIN - PLY - 5);
    assertThat(known.winAsked(Player.MIN)).isEqualTo(5);
    assertThat(known.winAsked(Player.MAX)).isZero();
    assertThat(known.pointsAsked()).isNaN();

    known.ask(-1, PLY + 4 - Scores.WIN + 1); // MIN cuts off by lasting more than 4 plies.
    assertThat(known.winAsked(Player.MAX)).isEqualTo(4);

    known.ask(1, Scores.WIN - PLY - 6);
    assertThat(known.winAsked(Player.MAX)).isZero();
  }

  @Test
  void aWinCountsOnlyWithinTheDepth() {
    known.reset(5, PLY);
    known.winsWithin(Player.MAX, 5);
    known.winsWithin(Player.MIN, 6);
    known.cannotWinBefore(Player.MAX, 3);

    assertBounds(1, Score.win(PLY + 5), 5, Score.win(PLY + 3), 0);
  }

  @Test
  void boundsAndTheirHoldsFromsAreTurnedToTheMover() {
    known.reset(5, PLY);
    known.winsWithin(Player.MIN, 4);
    known.cannotWinBefore(Player.MIN, 2);

    assertBounds(-1, Score.win(PLY + 4), 4, Score.win(PLY + 2), 0);
  }

  @Test
  void aStatementThatAddsNothingDoesNotRaiseTheHoldsFrom() {
    known.reset(5, PLY);
    known.winsWithin(Player.MAX, 3);
    known.winsWithin(Player.MAX, 5);
    known.cannotWinBefore(Player.MAX, 0);

    assertBounds(1, Score.win(PLY + 3), 3, Score.win(PLY + 1), 0);
  }

  @Test
  void pointsMustBeANumber() {
    assertThatThrownBy(() -> known.atLeast(Double.NaN))
        .isInstanceOf(GameException.class)
        .hasMessageContaining("NaN");
  }

  private static void statePoints(Bounds bounds) {
    bounds.atLeast(2);
    bounds.atLeast(1);
    bounds.atMost(7);
    bounds.atMost(8);
    bounds.endsWithin(5);
    bounds.endsWithin(6);
  }

  private void assertBounds(
      int side, Score lower, int lowerHoldsFrom, Score upper, int upperHoldsFrom) {
    known.resolve(side);
    assertThat(List.of(Scores.toScore(known.lower), Scores.toScore(known.upper)))
        .containsExactly(lower, upper);
    assertThat(List.of(known.lowerHoldsFrom, known.upperHoldsFrom))
        .containsExactly(lowerHoldsFrom, upperHoldsFrom);
  }
}
