package io.github.secateur.internal.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

final class OwnTableTest {
  private final MemoryPool.Account<Object> account = new MemoryPool(Long.MAX_VALUE).open();

  @Test
  void theNewestEntryWins() {
    Shelf shelf = Shelf.of(new OwnTable(1, 1));

    LongStream.of(11, 22).forEach(shelf.put());

    assertThat(LongStream.of(11, 22).filter(shelf.holds())).containsExactly(22L);
  }

  @Test
  void anEmptyPlaceIsNotTakenForTheHashZero() {
    OwnTable table = new OwnTable(64, 64);

    assertThat(Shelf.probed(found -> table.probe(0, 0, 0, found)).upper).isEqualTo(Shelf.OPEN);
  }

  @Test
  void clearingForgetsEverything() {
    OwnTable table = new OwnTable(1024, 1024);
    assertThat(Shelf.of(table).fill(32)).isEqualTo(32);

    table.clear();

    assertThat(Shelf.of(table).held(32)).isZero();
  }

  @Test
  void itGrowsOnlyWhenFillingUpAndOnlyToItsLimitAndLosesNothing() {
    OwnTable table = new OwnTable(64 * Entry.BYTES, 512 * Entry.BYTES);
    Shelf shelf = Shelf.of(table);
    table.growIfFull(account, nanos -> true);

    for (int capacity : new int[] {64, 256, 512, 512}) {
      assertThat(shelf.fill(2048)).isEqualTo(capacity);
      table.growIfFull(account, nanos -> true);
      assertThat(shelf.held(2048)).isEqualTo(capacity);
    }
  }

  @Test
  void growingDoesNotCopyAnEmptyPlaceOverAnEntry() {
    OwnTable table = new OwnTable(64 * Entry.BYTES, 512 * Entry.BYTES);
    Shelf shelf = Shelf.of(table);
    shelf.fill(32);
    shelf.put().accept(1);

    table.growIfFull(account, nanos -> true);

    assertThat(shelf.holds().test(1)).isTrue();
  }

  @Test
  void ofAnotherEraOnlyMovesAndProofsCount() {
    OwnTable table = new OwnTable(1024, 1024);
    for (int holdsFrom : new int[] {Entry.ONE_DEPTH, 3}) {
      table.store(1, Shelf.LOWER, Shelf.UPPER, Entry.info(Shelf.DEPTH, holdsFrom, 2), Shelf.ERA);
      Entry later = Shelf.probed(found -> table.probe(1, Shelf.DEPTH, Shelf.ERA + 1, found));

      assertThat(later.move).isEqualTo(2);
      assertThat(later.upper).isEqualTo(holdsFrom == 3 ? Shelf.UPPER : Shelf.OPEN);
    }
  }
}
