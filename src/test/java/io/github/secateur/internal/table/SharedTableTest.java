package io.github.secateur.internal.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class SharedTableTest {
  private static final int KB = 1024;

  private final MemoryPool.Account<Object> account = new MemoryPool(Long.MAX_VALUE).open();
  private final SharedTable bucket = new SharedTable(64, 64);

  @ParameterizedTest
  @CsvSource({"10, 1000, 2", "1000, 10, 1", "1000, 4000000000000, 2"})
  void ofTwoEntriesTheOneThatCostMoreStays(long firstWork, long secondWork, long stays) {
    store(1, firstWork);
    store(2, secondWork);
    store(3, 1);

    assertThat(held()).containsExactly(stays, 3L);
  }

  @Test
  void anEntryOfAnEarlierSearchGoesFirstHoweverManySearchesThereWere() {
    for (int search = 0; search < 40; search++) {
      bucket.clear();
      store(1, 1_000_000);
      bucket.beginSearch();
      assertThat(held()).containsExactly(1L);

      store(2, 10);
      store(3, 10);

      assertThat(held()).containsExactly(2L, 3L);
    }
  }

  @ParameterizedTest
  @CsvSource({"1, 2", "2, 1"})
  void aPositionStoredAgainKeepsItsPlaceAndItsCost(long dear, long cheap) {
    store(1, dear == 1 ? 1000 : 10);
    store(2, dear == 2 ? 1000 : 10);

    store(dear, 1);
    assertThat(held()).containsExactlyInAnyOrder(dear, cheap);

    store(3, 1);
    assertThat(held()).containsExactly(dear, 3L);
  }

  @Test
  void aShallowEntryIsKeptBesideADeepOneAndReplacedByIt() {
    SharedTable table = new SharedTable(KB, KB);
    for (int depth : new int[] {4, 9, 2, 3}) {
      table.store(1, depth, depth, depth, Entry.info(depth, Entry.ONE_DEPTH, 0), Shelf.ERA, 1);
    }

    assertThat(
            IntStream.range(1, 12)
                .filter(
                    depth ->
                        Shelf.probed(found -> table.probe(1, depth, Shelf.ERA, found)).lower
                            == depth))
        .containsExactly(2, 3, 9);
  }

  @Test
  void anEntryWithAnyBitTornIsNotBelieved() {
    // No test can time two writers, so this one does their damage itself.
    long[] slots = bucket.slots;
    store(1, 10);

    for (int at : IntStream.range(0, slots.length).filter(i -> slots[i] != 0).toArray()) {
      for (int bit = 0; bit < Long.SIZE; bit++) {
        slots[at] ^= 1L << bit;
        assertThat(Shelf.probed(found -> bucket.probe(1, Shelf.DEPTH, Shelf.ERA, found)).upper)
            .isEqualTo(Shelf.OPEN);
        slots[at] ^= 1L << bit;
      }
    }
    assertThat(held()).containsExactly(1L);
  }

  @Test
  void anEmptyPlaceIsNotTakenForTheHashZero() {
    assertThat(Shelf.probed(found -> bucket.probe(0, 0, 0, found)).upper).isEqualTo(Shelf.OPEN);
  }

  @Test
  void itGrowsOnlyWhenFillingUpAndOnlyToItsLimitAndLosesNothing() {
    SharedTable table = new SharedTable(2 * KB, 16 * KB + 63);
    Shelf shelf = Shelf.of(table);
    table.growIfFull(account, nanos -> true);

    for (int capacity : new int[] {64, 256, 512, 512}) {
      assertThat(shelf.fill(2048)).isEqualTo(capacity);
      table.growIfFull(account, nanos -> true);
      assertThat(shelf.held(2048)).isEqualTo(capacity);
    }
  }

  @Test
  void itDoesNotGrowWhileSomebodyIsWaitingForTheAnswer() {
    SharedTable table = new SharedTable(2 * KB, 16 * KB);
    Shelf shelf = Shelf.of(table);
    shelf.fill(2048);

    table.growIfFull(account, nanos -> nanos > 0); // A stop comes while it copies.
    table.growIfFull(account, nanos -> nanos == 0);

    assertThat(shelf.fill(2048)).isEqualTo(64);
  }

  @Test
  void ofAnotherEraOnlyMovesAndProofsCount() {
    SharedTable table = new SharedTable(1024, 1024);
    for (int holdsFrom : new int[] {Entry.ONE_DEPTH, 3}) {
      table.store(
          1,
          Shelf.DEPTH,
          Shelf.LOWER,
          Shelf.UPPER,
          Entry.info(Shelf.DEPTH, holdsFrom, 2),
          Shelf.ERA,
          1);
      Entry later = Shelf.probed(found -> table.probe(1, Shelf.DEPTH, Shelf.ERA + 1, found));

      assertThat(later.move).isEqualTo(2);
      assertThat(later.upper).isEqualTo(holdsFrom == 3 ? Shelf.UPPER : Shelf.OPEN);
    }
  }

  @Test
  void onlyASearchThatAsksForThemGetsDeeperBounds() {
    store(1, 10);

    assertThat(Shelf.probed(found -> bucket.probe(1, Shelf.DEPTH - 1, Shelf.ERA, found)).upper)
        .isEqualTo(Shelf.OPEN);
    assertThat(
            IntStream.rangeClosed(Shelf.DEPTH - 1, Shelf.DEPTH + 1)
                .mapToObj(
                    depth ->
                        Shelf.probed(found -> bucket.probeDeeper(1, depth, Shelf.ERA, found))
                            .upper))
        .containsExactly(Shelf.UPPER, Shelf.UPPER, Shelf.OPEN);
  }

  private void store(long hash, long work) {
    bucket.store(hash, Shelf.DEPTH, Shelf.LOWER, Shelf.UPPER, Shelf.INFO, Shelf.ERA, work);
  }

  private LongStream held() {
    return LongStream.of(1, 2, 3).filter(Shelf.of(bucket).holds());
  }
}
