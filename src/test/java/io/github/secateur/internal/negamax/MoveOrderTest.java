package io.github.secateur.internal.negamax;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class MoveOrderTest {
  private final MoveOrder order = new MoveOrder();

  @Test
  void movesComeInTheGamesOrderButForThePreferredOne() {
    order.putAll(4);
    order.prefer(2);
    assertThat(rest()).containsExactly(2, 1, 0, 3);

    order.putAll(3);
    order.prefer(3);
    assertThat(rest()).containsExactly(0, 1, 2);
  }

  @Test
  void anUnrankedQueueStartsWithTheGivenMoveIfThereIsOne() {
    order.putUnranked(3, 2);
    assertThat(order.wantsRanking()).isFalse();
    assertThat(rest()).containsExactly(2, 1, 0);

    order.putUnranked(3, 3);
    assertThat(rest()).containsExactly(0, 1, 2);
  }

  @Test
  void aHintCountsMostThenWhatWasLearnedThenTheGamesOrder() {
    int[] promises = {-1, 0, 0, 0, 1, Integer.MAX_VALUE, Integer.MIN_VALUE};
    int[] learned = {0, 0, MoveOrder.LEARNED_LIMIT - 1, 0, 0, 0, 0};
    order.putAll(promises.length);
    for (int place = 0; place < promises.length; place++) {
      order.rank(place, promises[place], learned[place]);
    }

    assertThat(rest()).containsExactly(5, 4, 2, 1, 3, 0, 6);
  }

  @Test
  void rankingIsPutOffUntilThePreferredMoveHasFailed() {
    order.putAll(3);
    order.prefer(1);
    assertThat(order.wantsRanking()).isFalse();

    order.next();

    assertThat(order.wantsRanking()).isTrue();
    assertThat(order.firstUnsearched()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource({"1, false", "2, true", "4096, true", "4097, false"})
  void neitherASingleMoveNorAVeryLongListIsRanked(int moves, boolean ranked) {
    order.putAll(moves);
    assertThat(order.wantsRanking()).isEqualTo(ranked);

    order.prefer(0);
    order.next();
    assertThat(order.wantsRanking()).isEqualTo(ranked && moves > 2);
  }

  @Test
  void deferredMovesComeLastAndCannotBeDeferredAgain() {
    order.putAll(5);
    List<Integer> searched = new ArrayList<>();
    for (int turn = 0; turn < 7; turn++) {
      int index = order.next();
      if (index % 2 == 0 || !order.defer(index)) {
        searched.add(index);
      }
    }

    assertThat(searched).containsExactly(0, 2, 4, 1, 3);
    assertThat(order.next()).isEqualTo(MoveOrder.NONE);
  }

  private IntStream rest() {
    return IntStream.generate(order::next).limit(10).takeWhile(index -> index != MoveOrder.NONE);
  }
}
