package io.github.secateur.internal.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class EntryTest {
  @ParameterizedTest
  @ValueSource(ints = {2, 2000})
  void boundsThatMetTheHorizonHoldAtTheirOwnDepthAlone(int depth) {
    int info = Entry.info(depth, Entry.ONE_DEPTH, 5);

    assertThat(IntStream.rangeClosed(depth - 1, depth + 1).filter(at -> Entry.holdsAt(info, at)))
        .containsExactly(depth);
    assertThat(taken(info).holdsFrom).isEqualTo(Entry.ONE_DEPTH);
  }

  @Test
  void otherBoundsHoldFromSomeDepthOn() {
    int info = Entry.info(6, 3, 5);

    assertThat(IntStream.range(0, 9).filter(at -> Entry.holdsAt(info, at)))
        .containsExactly(3, 4, 5, 6, 7, 8);
    assertThat(taken(info).holdsFrom).isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource({"-1, -1", "0, 0", "1022, 1022", "1023, -1", "70000, -1"})
  void aMoveTooLargeToStoreIsDroppedAndSpoilsNothing(int move, int recalled) {
    int info = Entry.info(4, Entry.ONE_DEPTH, move);

    assertThat(taken(info).move).isEqualTo(recalled);
    assertThat(Entry.depthOf(info)).isEqualTo(4);
  }

  @Test
  void hashesSpreadOverAnyNumberOfPlaces() {
    assertThat(LongStream.of(0, Long.MAX_VALUE, -1).map(hash -> Entry.placeOf(hash, 7)))
        .containsExactly(0L, 3L, 6L);
  }

  private static Entry taken(int info) {
    return Shelf.probed(found -> found.take(0, 0, info, true));
  }
}
