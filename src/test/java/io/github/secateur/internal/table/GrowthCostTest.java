package io.github.secateur.internal.table;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a table's growth takes from the pool, and from the search's time. */
final class GrowthCostTest {
  private static final int KB = 1024;

  private final SmallPool pool = new SmallPool();
  private final SharedTable shared = new SharedTable(2 * KB, 8 * KB);

  @Test
  void aSharedTableThatGrowsPaysOnlyForWhatItGains() {
    pool.account.charge(2 * KB);
    Shelf.of(shared).fill(2048);

    shared.growIfFull(pool.account, nanos -> true);

    assertThat(pool.used()).isEqualTo(8 * KB);
  }

  @Test
  void growthThatIsBrokenOffGivesItsMemoryBack() {
    pool.account.charge(2 * KB);
    Shelf.of(shared).fill(2048);

    shared.growIfFull(pool.account, nanos -> nanos > 0); // A stop comes while it copies.

    assertThat(pool.used()).isEqualTo(2 * KB);
  }

  @Test
  void aTableDoesNotGrowWithOnlyANanosecondForEachNewByte() {
    Shelf.of(shared).fill(2048);

    shared.growIfFull(pool.account, nanos -> nanos <= 8 * KB);

    assertThat(Shelf.of(shared).fill(2048)).isEqualTo(64);
  }

  @Test
  void aThreadsOwnTableThatGrowsPaysOnlyForWhatItGains() {
    OwnTable own = new OwnTable(2 * KB, 8 * KB);
    pool.account.charge(2 * KB);
    Shelf.of(own).fill(2048);

    own.growIfFull(pool.account, nanos -> true);

    assertThat(pool.used()).isEqualTo(8 * KB);
  }

  @ParameterizedTest
  @CsvSource({"16, false", "32, true"})
  void aTableTakesMoreMemoryOnlyWhenItIsOverAQuarterFull(int positions, boolean grows) {
    OwnTable own = new OwnTable(2 * KB, 8 * KB); // Of 64 entries.
    pool.account.charge(2 * KB);
    Shelf.of(own).fill(positions);

    own.growIfFull(pool.account, nanos -> true);

    assertThat(pool.used()).isEqualTo(grows ? 8 * KB : 2 * KB);
  }
}
