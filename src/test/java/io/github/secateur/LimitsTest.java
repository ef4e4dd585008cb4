package io.github.secateur;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.secateur.games.ConnectFour;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class LimitsTest {
  private static final Duration SECOND = Duration.ofSeconds(1);
  private static final Duration MINUTE = Duration.ofMinutes(1);

  @Test
  void noLimitHasNone() {
    Limits none = Limits.none();

    assertThat(none.maxDepth()).isEmpty();
    assertThat(none.maxNodes()).isEmpty();
    assertThat(none.maxTime()).isEmpty();
    assertThat(none.softTime()).isEmpty();
    assertThat(none.rankedMoves()).isEqualTo(1);
  }

  @Test
  void limitsCombineInAnyOrder() {
    assertThat(
            List.of(
                Limits.depth(3).andNodes(4).andTime(MINUTE).andSoftTime(SECOND).ranking(2),
                Limits.none()
                    .ranking(2)
                    .andSoftTime(SECOND)
                    .andTime(MINUTE)
                    .andNodes(4)
                    .andDepth(3)))
        .allSatisfy(
            limits -> {
              assertThat(limits.maxDepth()).hasValue(3);
              assertThat(limits.maxNodes()).hasValue(4);
              assertThat(limits.maxTime()).contains(MINUTE);
              assertThat(limits.softTime()).contains(SECOND);
              assertThat(limits.rankedMoves()).isEqualTo(2);
              assertThat(limits)
                  .hasToString("depth 3, 4 nodes, time PT1M, soft time PT1S, ranking 2");
            });
  }

  @Test
  void aConditionEndsASearchWithTheFirstAnswerThatMeetsIt() {
    var searcher = AlphaBeta.forPositions(ConnectFour::evaluate).build();
    Limits limits = Limits.none().withoutDeepening().until(answer -> answer.depth() >= 3);

    assertThat(searcher.search(new ConnectFour(), limits).depth()).isEqualTo(3);
    assertThat(searcher.start(new ConnectFour(), limits).result().join())
        .returns(3, Result::depth)
        .returns(StopReason.DEPTH, Result::stopReason);
  }

  @Test
  void aFirstLookRanksTheMovesByTheEvaluatorAlone() {
    GameTree tree = GameTree.parse("min[a=5: [0, 1], b=2: [8, 9], c=3]");
    List<Result<String>> answers = new ArrayList<>();
    var searcher = AlphaBeta.<GameTree, String>forNodes(GameTree::value).build();

    assertThat(searcher.search(tree, Limits.none().withFirstLook(), answers::add).move())
        .contains("a");
    assertThat(answers.get(0).searched()).isFalse();
    assertThat(answers.get(0).ranking())
        .map(line -> line.move() + line.score())
        .containsExactly("b2", "c3", "a5");
  }

  @Test
  void zeroIsALimit() {
    assertThat(Limits.depth(0).maxDepth()).hasValue(0);
    assertThat(Limits.nodes(0).maxNodes()).hasValue(0);
    assertThat(Limits.time(Duration.ZERO).maxTime()).contains(Duration.ZERO);
  }

  @Test
  void lessThanThatIsRefusedByName() {
    Duration negative = Duration.ofNanos(-1);

    assertRefused(() -> Limits.depth(-1), "depth must be 0 or more, not -1");
    assertRefused(() -> Limits.nodes(-1), "node limit must be 0 or more, not -1");
    assertRefused(() -> Limits.playouts(-1), "playout limit must be 0 or more, not -1");
    assertRefused(() -> Limits.time(negative), "The time must be 0 or more");
    assertRefused(() -> Limits.none().andSoftTime(negative), "soft time must be 0 or more");
    assertRefused(() -> Limits.none().ranking(0), "At least 1 move must be ranked, not 0");
  }

  @Test
  void onlyWhatIsSetIsPrinted() {
    assertThat(Limits.none().ranking(1)).hasToString("no limit");
    assertThat(Limits.depth(2).rankingAll()).hasToString("depth 2, ranking all");
  }

  @Test
  void limitsAreEqualIfAllTheirPartsAre() {
    Supplier<List<Limits>> oneOfEach =
        () ->
            List.of(
                Limits.none(),
                Limits.depth(2),
                Limits.depth(Limits.MAX_PLIES + 1),
                Limits.nodes(2),
                Limits.playouts(2),
                Limits.time(Duration.ofSeconds(2)),
                Limits.none().andSoftTime(Duration.ofSeconds(2)),
                Limits.none().ranking(2),
                Limits.none().breakingTies(2_000),
                Limits.none().withoutDeepening());

    assertThat(oneOfEach.get())
        .doesNotHaveDuplicates()
        .isEqualTo(oneOfEach.get())
        .hasSameHashCodeAs(oneOfEach.get());
  }

  @Test
  void noPartIsLostWhenAnotherIsSet() {
    Limits first = Limits.playouts(5).breakingTies(7).withoutDeepening();

    assertThat(first.andDepth(3).andNodes(4).andTime(MINUTE).andSoftTime(SECOND).ranking(2))
        .isEqualTo(
            Limits.depth(3)
                .andNodes(4)
                .andTime(MINUTE)
                .andSoftTime(SECOND)
                .ranking(2)
                .withoutDeepening()
                .breakingTies(7)
                .andPlayouts(5));
    assertThat(first).hasToString("5 playouts, ties broken by 7, without deepening");
  }

  private static void assertRefused(Runnable call, String phrase) {
    assertThatIllegalArgumentException().isThrownBy(call::run).withMessageContaining(phrase);
  }
}
