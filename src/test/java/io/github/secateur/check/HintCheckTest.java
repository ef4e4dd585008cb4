package io.github.secateur.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.secateur.Bounds;
import io.github.secateur.GameCursor;
import io.github.secateur.GameTree;
import io.github.secateur.MoveList;
import io.github.secateur.Node;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import io.github.secateur.Range;
import io.github.secateur.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Each hint at the very edge of the truth, and one step past it. */
final class HintCheckTest {
  private static final String WIN_IN_THREE = "[[[win, 1]], 0]";

  @Test
  void boundsOnPointsMayTouchTheValueButNotPassIt() {
    accept("[[3, 5], 2]", bounds -> bounds.atLeast(3));
    accept("[[3, 5], 2]", bounds -> bounds.atMost(3));
    refuse("[[3, 5], 2]", bounds -> bounds.atLeast(3.5), "atLeast(3.5), but a search gives MAX: 3");
    refuse("[[3, 5], 2]", bounds -> bounds.atMost(2.5), "atMost(2.5), but a search gives MAX: 3");
    refuse("[[3, 5], 2]", bounds -> bounds.atMost(Double.NaN), "atMost(NaN)");
  }

  @Test
  void theLengthOfAWinMayBeStatedExactly() {
    accept(WIN_IN_THREE, bounds -> bounds.winsWithin(Player.MAX, 3));
    accept(WIN_IN_THREE, bounds -> bounds.cannotWinBefore(Player.MAX, 3));
    refuse(WIN_IN_THREE, bounds -> bounds.winsWithin(Player.MAX, 2), "winsWithin(MAX, 2)");
    refuse(WIN_IN_THREE, bounds -> bounds.winsWithin(Player.MIN, 9), "winsWithin(MIN, 9)");
    refuse(WIN_IN_THREE, bounds -> bounds.cannotWinBefore(Player.MAX, 4), "MAX has a win in 3");
  }

  @Test
  void whatAGameSaysOnlyWhenAskedIsCheckedToo() {
    String points = "[[3, 5], 2]";
    accept(points, bounds -> ifAsked(bounds.pointsAsked() == 3, () -> bounds.atLeast(3)));
    refuse(points, bounds -> ifAsked(bounds.pointsAsked() <= 3, () -> bounds.atMost(2)), "atMost");
    refuse(points, bounds -> ifAsked(bounds.pointsAsked() > 3, () -> bounds.atLeast(4)), "atLeast");
    refuse(
        WIN_IN_THREE,
        bounds -> ifAsked(bounds.winAsked(Player.MAX) == 2, () -> bounds.winsWithin(Player.MAX, 2)),
        "winsWithin(MAX, 2)");
    refuse(
        WIN_IN_THREE,
        bounds ->
            ifAsked(bounds.winAsked(Player.MAX) == 3, () -> bounds.cannotWinBefore(Player.MAX, 4)),
        "cannotWinBefore(MAX, 4)");
  }

  private static void ifAsked(boolean asked, Runnable statement) {
    if (asked) {
      statement.run();
    }
  }

  @Test
  void aSureWinBehindChanceRefutesNoHint() {
    String sure = "[chance[win, win], chance[0, 1]]";
    accept(sure, bounds -> bounds.cannotWinBefore(Player.MAX, 9));
    accept(sure, bounds -> bounds.atMost(GameTree.parse(sure).range().max()));
    refuse(
        "[chance[0, 1], [[win]]]", bounds -> bounds.cannotWinBefore(Player.MAX, 4), "a win in 3");
  }

  @Test
  void chanceMovesDoNotCountTowardsTheEnd() {
    accept("[chance[[1, 2], [3, 4]]]", bounds -> bounds.endsWithin(2));
    refuse("[chance[[1, 2], [3, 4]]]", bounds -> bounds.endsWithin(1), "from here it takes 2");
  }

  @Test
  void whatAShortSearchCannotSettleIsReportedAsUntested() {
    Heap far =
        new Heap() {
          @Override
          public void bounds(Bounds bounds) {
            bounds.atLeast(5);
            bounds.atMost(-5);
            bounds.winsWithin(Player.MAX, 40);
          }
        };

    assertThat(inspect(Snapshot.of(far)))
        .map(test -> test.substring(0, test.indexOf(":")))
        .containsExactly("atLeast()", "atMost()", "winsWithin()");
  }

  @Test
  void theRandomGameThatTestsAnEndIsGivenUpInTime() {
    Heap endless =
        new Heap() {
          @Override
          public void moves(MoveList moves) {
            moves.add(0);
          }

          @Override
          public void bounds(Bounds bounds) {
            bounds.endsWithin(Trail.LONGEST);
          }
        };

    assertThatNoException().isThrownBy(() -> inspect(Snapshot.of(endless)));
  }

  @Test
  void aGameIsAskedNothingThenForTheTruthAndThenForJustMore() {
    List<Double> points = new ArrayList<>();
    accept("[[3, 5], 2]", bounds -> points.add(bounds.pointsAsked()));
    assertThat(points).containsExactly(Double.NaN, 3.0, Math.nextUp(3.0));

    List<Integer> plies = new ArrayList<>();
    accept(WIN_IN_THREE, bounds -> plies.add(bounds.winAsked(Player.MAX)));
    assertThat(plies).containsExactly(0, 3, 2);
  }

  @Test
  void aGameThatIgnoresTheQuestionIsHeardOnce() {
    List<Bounds> hearings = new ArrayList<>();
    accept(WIN_IN_THREE, hearings::add);
    assertThat(hearings).hasSize(1);
  }

  @Test
  void aQuickWinBehindChanceDoesNotMakeASlowOneWithoutItQuicker() {
    accept(
        "[chance[win, win], [[[[win]]]], chance[0, 1]]",
        bounds -> bounds.cannotWinBefore(Player.MAX, 4));
  }

  @Test
  void thatThereIsNoWinYetIsTestedOnlyAsFarAsTheSearchSaw() {
    assertThat(inspect(farFromTheEnd(bounds -> bounds.cannotWinBefore(Player.MAX, 2)))).isEmpty();
    assertThat(inspect(farFromTheEnd(bounds -> bounds.cannotWinBefore(Player.MAX, 99))))
        .singleElement()
        .asString()
        .startsWith("cannotWinBefore()");
  }

  @Test
  void anEndBeyondTheLongestRandomGameIsReportedAsUntested() {
    assertThat(inspect(farFromTheEnd(bounds -> bounds.endsWithin(Trail.LONGEST))))
        .singleElement()
        .asString()
        .startsWith("endsWithin()");
  }

  private static Snapshot<Heap> farFromTheEnd(Consumer<Bounds> hint) {
    Heap game =
        new Heap() {
          @Override
          public void bounds(Bounds bounds) {
            hint.accept(bounds);
          }
        };
    game.stones = 10_000;
    return Snapshot.of(game);
  }

  private static void accept(String tree, Consumer<Bounds> hint) {
    assertThatNoException().isThrownBy(() -> inspect(new Hinted(GameTree.parse(tree), hint)));
  }

  private static void refuse(String tree, Consumer<Bounds> hint, String words) {
    assertThatThrownBy(() -> inspect(new Hinted(GameTree.parse(tree), hint)))
        .hasMessageContaining(words);
  }

  private static <N extends Node<N, M>, M> List<String> inspect(N node) {
    Exam exam = new Exam(GameCursor.of(node), null, 0);
    new HintCheck(exam, exam.start).run();
    return exam.untested();
  }

  private record Hinted(GameTree tree, Consumer<Bounds> hint) implements Node<Hinted, String> {
    @Override
    public Player player() {
      return tree.player();
    }

    @Override
    public Outcome outcome() {
      return tree.outcome();
    }

    @Override
    public Range range() {
      return tree.range();
    }

    @Override
    public List<String> moves() {
      return tree.moves();
    }

    @Override
    public Hinted play(String move) {
      return new Hinted(tree.play(move), bounds -> {});
    }

    @Override
    public void bounds(Bounds bounds) {
      hint.accept(bounds);
    }
  }
}
