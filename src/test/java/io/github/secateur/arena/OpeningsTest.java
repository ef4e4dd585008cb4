package io.github.secateur.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.secateur.GameCursor;
import io.github.secateur.GameTree;
import io.github.secateur.Node;
import io.github.secateur.Outcome;
import io.github.secateur.Player;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class OpeningsTest {
  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4})
  void theOneOpeningInHundredsThatDoesNotEndTheGameIsFound(long seed) {
    assertThat(ofOnePly("[" + "0, ".repeat(200) + "on: [1]]", seed).get(0).moves())
        .containsExactly("on");
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4})
  void allOfAHundredOpeningsAreUsedBeforeOneComesAgain(long seed) {
    Openings<GameTree, String> openings = ofOnePly("[" + "[1] ".repeat(100) + "]", seed);
    assertThat(IntStream.range(0, 100).mapToObj(i -> openings.get(i).moves()))
        .doesNotHaveDuplicates();
    assertThat(openings.mayRepeat()).isFalse();
  }

  @Test
  void diceInAnOpeningFallAsTheirWeightsSayHoweverLongTheMatchAndAreNoPly() {
    Openings<GameTree, String> openings =
        new Openings<>(
            GameCursor.of(
                GameTree.of(
                        GameTree.parse("[[1]]").named("often"),
                        GameTree.parse("[[2]]").named("seldom"))
                    .withWeights(9, 1)),
            OptionalInt.of(1),
            1);
    var drawn = IntStream.range(0, 1000).mapToObj(i -> openings.get(i).moves()).toList();

    assertThat(drawn).allMatch(moves -> moves.size() == 2);
    assertThat(drawn.stream().filter(moves -> moves.contains("seldom")).count())
        .isBetween(70L, 130L);
  }

  @Test
  void anOpeningIsKnownAgainThoughItsMovesHaveNoEquals() {
    var openings = new Openings<>(GameCursor.of(new ArenaTest.Sticks()), OptionalInt.of(1), 1);
    openings.get(3);
    assertThat(openings.mayRepeat()).isTrue();
  }

  @Test
  void diceThatNeverLetAPlayerMoveAreReported() {
    var openings = new Openings<>(GameCursor.of(new Spinner()), OptionalInt.of(1), 1);
    assertThatThrownBy(() -> openings.get(0))
        .hasMessageContaining("Chance has moved 500 times running");
  }

  private static Openings<GameTree, String> ofOnePly(String tree, long seed) {
    return new Openings<>(GameCursor.of(GameTree.parse(tree)), OptionalInt.of(1), seed);
  }

  private record Spinner() implements Node<Spinner, Integer> {
    @Override
    public Player player() {
      return Player.CHANCE;
    }

    @Override
    public Outcome outcome() {
      return Outcome.undecided();
    }

    @Override
    public List<Integer> moves() {
      return List.of(1);
    }

    @Override
    public Spinner play(Integer move) {
      return this;
    }
  }
}
