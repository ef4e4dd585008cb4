package io.github.secateur.internal.table;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.Range;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class TablesTest {
  private static final int ENTRIES = 1024;

  private final Tables tables = new Tables(ENTRIES * Entry.BYTES, 2);
  private final List<Shelf> shelves =
      List.of(Shelf.of(tables.shared()), Shelf.of(tables.own(0)), Shelf.of(tables.own(1)));

  @Test
  void allTheTablesTogetherHaveTheSizeAskedFor() {
    assertThat(shelves.stream().mapToLong(shelf -> shelf.fill(4 * ENTRIES)).sum())
        .isEqualTo(ENTRIES);
  }

  @Test
  void forgettingEmptiesThemAll() {
    tables.beginSearch(Range.UNBOUNDED);
    shelves.forEach(shelf -> shelf.fill(8));
    tables.endSearch();
    tables.forget();

    assertThat(shelves).allMatch(shelf -> shelf.held(8) == 0);
  }

  @ParameterizedTest
  @CsvSource({"0, false", "100000000, true"})
  void tablesOfNoGivenSizeGrowOnlyIfThePoolHasRoom(long capacity, boolean grows) {
    Tables growing = new Tables(0, 1, new MemoryPool(capacity).open());
    List<Shelf> both = List.of(Shelf.of(growing.shared()), Shelf.of(growing.own(0)));
    long before = both.stream().mapToLong(shelf -> shelf.fill(1 << 14)).sum();
    growing.growSharedIfFull(nanos -> true);
    growing.growOwnIfFull(0);

    assertThat(both.stream().mapToLong(shelf -> shelf.fill(1 << 14)).sum())
        .isEqualTo(grows ? Table.GROWTH * before : before);
  }
}
