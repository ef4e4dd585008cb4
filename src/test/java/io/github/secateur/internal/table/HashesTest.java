package io.github.secateur.internal.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

final class HashesTest {
  @Test
  void keysThatDifferInAnyOneByteSpreadOverATable() {
    for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
      long unit = 1L << shift;
      assertSpread(LongStream.range(0, 256).map(i -> Hashes.mix(i * unit)));
      assertSpread(LongStream.range(0, 256).map(i -> Hashes.derive(i * unit, 1)));
      assertSpread(LongStream.range(0, 256).map(i -> Hashes.derive(1, i * unit)));
    }
  }

  private static void assertSpread(LongStream hashes) {
    // At random, 256 hashes take about 226 of 1024 places.
    assertThat(hashes.map(hash -> Entry.placeOf(hash, 1024)).distinct().count()).isGreaterThan(200);
  }
}
