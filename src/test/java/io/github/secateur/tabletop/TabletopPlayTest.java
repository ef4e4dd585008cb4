package io.github.secateur.tabletop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.secateur.Limits;
import io.github.secateur.Line;
import io.github.secateur.Result;
import io.github.secateur.games.tabletop.Card;
import io.github.secateur.games.tabletop.Hearts;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the search finds, in games whose right move is known. */
class TabletopPlayTest {
  private static Result<Integer> search(Toy.Rules rules, int playouts) {
    return builder().build().search(rules.start(), Limits.playouts(playouts).rankingAll());
  }

  private static TabletopSearch.Builder<Toy, Integer> builder() {
    return TabletopSearch.builder();
  }

  /** Move 1 pays well unless seat 1 finds its own best reply, and move 0 pays a little for sure. */
  @ParameterizedTest
  @CsvSource({"1, 0", "1e-200, 0", "1e308, 0", "1, -1e9"})
  void expectsEachSeatToPlayForItselfOnAnyScale(double scale, double offset) {
    Toy.Rules trap =
        new Toy.Rules(3, 3, 5) {
          @Override
          double payoff(Toy game, int seat) {
            boolean springs = game.move(0) > 0 && game.move(1) == 3;
            double own = game.move(0) == 0 ? 0.25 : springs ? -1 : 1;
            return offset + scale * (seat == 0 ? own : springs ? 1 : 0);
          }
        };
    Result<Integer> result = search(trap, 2000);
    assertThat(result.move()).contains(0);
    assertThat(result.score().value()).isEqualTo(offset + scale / 4);
  }

  @Test
  void countsOnAPartner() {
    Toy.Rules together =
        new Toy.Rules(2, 2, 4) {
          @Override
          double payoff(Toy game, int seat) {
            return game.line().equals(List.of(2, 3)) ? 10 : game.move(0) == 0 ? 6 : 0;
          }
        };
    assertThat(search(together, 1000).move()).contains(2);
  }

  @Test
  void plansAheadInAGameForOne() {
    Toy.Rules lock =
        new Toy.Rules(1, 3, 3) {
          @Override
          double payoff(Toy game, int seat) {
            return game.line().equals(List.of(1, 2, 0)) ? 10 : game.move(0) == 0 ? 5 : 0;
          }
        };
    assertThat(search(lock, 2000).move()).contains(1);
  }

  @Test
  void rollsByWeight() {
    Toy.Rules bet =
        new Toy.Rules(1, 2, 3) {
          @Override
          int seatToMove(Toy game) {
            return game.line().isEmpty() ? 0 : TabletopGame.CHANCE;
          }

          @Override
          double weight(int move) {
            return move == 1 ? 3 : 1;
          }

          @Override
          double payoff(Toy game, int seat) {
            return game.move(0) == game.move(1) ? 1 : 0;
          }
        };
    Result<Integer> result = search(bet, 3000);
    assertThat(result.move()).contains(1);
    assertThat(result.score().value()).isCloseTo(0.6, within(0.05));
  }

  /** Seat 0 hides a coin under one of two cups, or settles for less than the even odds. */
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void nobodyAnswersAMoveThatIsFaceDown(boolean faceDown) {
    Toy.Rules cups =
        new Toy.Rules(2, 2, 3) {
          @Override
          boolean isFaceDown() {
            return faceDown;
          }

          @Override
          double payoff(Toy game, int seat) {
            double own = game.move(0) == 0 ? 0.3 : game.move(0) == game.move(1) ? 0 : 1;
            return seat == 0 ? own : -own;
          }
        };
    assertThat(search(cups, 3000).move().orElseThrow() > 0).isEqualTo(faceDown);
  }

  /** The seats choose at once. Move 1 pays seat 0 unless seat 1 makes its own best move, 3. */
  @Test
  void aSeatThatCannotSeeTheLastMoveStillPlaysForItself() {
    Toy.Rules blind =
        new Toy.Rules(2, 2, 4) {
          @Override
          boolean isFaceDown() {
            return true;
          }

          @Override
          double payoff(Toy game, int seat) {
            double theirs = game.move(1) == 3 ? 1 : 0;
            return seat == 1 ? theirs : game.move(0) == 1 ? 1 - theirs : 0.4;
          }
        };
    assertThat(search(blind, 1000).move().orElseThrow()).isNotEqualTo(1);
  }

  @Test
  void doesNotExpectToKnowLaterWhatIsHiddenNow() {
    Toy.Rules guess =
        new Toy.Rules(1, 2, 2) {
          @Override
          int redeal(Random random) {
            return random.nextInt(2);
          }

          @Override
          double payoff(Toy game, int seat) {
            return game.move(0) == 0 ? 0.7 : game.move(1) == game.secret() ? 1 : 0;
          }
        };
    assertThat(search(guess, 1000).move()).contains(0);
  }

  @Test
  void seesASmallEdgeThroughTheLuckOfTheDeal() {
    Toy.Rules noisy =
        new Toy.Rules(1, 1, 6) {
          @Override
          int redeal(Random random) {
            return random.nextInt(100);
          }

          @Override
          double payoff(Toy game, int seat) {
            return game.secret() + (game.move(0) == 4 ? 1 : 0);
          }
        };
    for (int seed = 0; seed < 10; seed++) {
      assertThat(builder().seed(seed).build().search(noisy.start(), Limits.playouts(300)).move())
          .contains(4);
    }
  }

  @Test
  void winsAtOnceAmongMoreMovesThanPlayoutsThoughOthersWinLater() {
    Toy.Rules wide =
        new Toy.Rules(2, 4, 1000) {
          @Override
          boolean isOver(Toy game) {
            return super.isOver(game) || game.line().equals(List.of(777));
          }

          @Override
          double payoff(Toy game, int seat) {
            return (game.move(0) == 777 || game.move(0) % 2 == 0) == (seat == 0) ? 1 : 0;
          }
        };
    Result<Integer> result = search(wide, 300);
    assertThat(result.move()).contains(777);
    assertThat(result.ranking().stream().map(Line::move).distinct()).hasSize(1000);
  }

  /** Only a run of twenty right moves pays, which no random playout finds. */
  @Test
  void playoutsFollowTheRuleButTheRootMayOverruleIt() {
    Toy.Rules run =
        new Toy.Rules(1, 21, 3) {
          @Override
          double payoff(Toy game, int seat) {
            return game.move(0) == 2 && game.line().stream().skip(1).allMatch(m -> m == 1) ? 1 : 0;
          }
        };
    TabletopSearch.Builder<Toy, Integer> ruled = builder().playoutRule((game, moves, random) -> 1);
    assertThat(ruled.build().search(run.start(), Limits.playouts(100)).move()).contains(2);
  }

  @Test
  void keepsToTheRuleWhereNoMoveIsBetter() {
    TabletopSearch.Builder<Toy, Integer> ruled = builder().playoutRule((game, moves, random) -> 33);
    assertThat(ruled.build().search(new Toy.Rules(2, 4, 50).start(), Limits.playouts(300)).move())
        .contains(33);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 7})
  void anEvaluatorEndsThePlayoutsOfAnEndlessGame(int afterMoves) {
    TabletopEvaluator<Toy> firstMove =
        (game, seat) -> {
          assertThat(game.line().size()).isGreaterThan(afterMoves);
          return seat == 0 ? game.move(0) : 0;
        };
    Toy endless = new Toy.Rules(2, -1, 3).start();
    Result<Integer> result =
        builder().evaluator(firstMove, afterMoves).build().search(endless, Limits.playouts(100));
    assertThat(result.move()).contains(2);
    assertThat(result.score().value()).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void theAnswerDependsOnlyOnWhatTheSeatSees(int threads) {
    Random random = new Random(3);
    Hearts game = new Hearts(random);
    while (!game.isOver()) {
      Hearts otherHands = game.copyAsSeenBy(game.seatToMove(), random);
      List<Line<Card>> ranking = rank(game, threads);
      assertThat(rank(otherHands, threads)).isEqualTo(ranking);
      game.play(ranking.get(0).move());
    }
  }

  private static List<Line<Card>> rank(Hearts game, int threads) {
    return TabletopSearch.<Hearts, Card>builder()
        .threads(threads)
        .build()
        .search(game, Limits.playouts(50).rankingAll())
        .ranking();
  }
}
