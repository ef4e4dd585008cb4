package io.github.secateur.internal.alphabeta;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.secateur.Range;
import io.github.secateur.internal.game.Scores;
import io.github.secateur.internal.negamax.Frame;
import io.github.secateur.internal.negamax.Setup;
import io.github.secateur.internal.negamax.Value;
import io.github.secateur.internal.table.Entry;
import io.github.secateur.internal.table.Hashes;
import io.github.secateur.internal.table.Tables;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What one thread finds of the results that it, another thread or an earlier search has stored. */
final class TableUseTest {
  private static final long HASH = Hashes.mix(7);
  private static final int DEPTH = 4;
  private static final int MUCH_WORK = 1000;

  /** How many entries a table that grows has room for at first. */
  private static final int FIRST_ENTRIES = 512;

  private final Tables tables = new Tables(1 << 16, 2);
  private final Transpositions mine = new Transpositions(Setups.of(tables), 0, false);
  private final Transpositions others = new Transpositions(Setups.of(tables), 1, false);
  private final Frame parent = new Frame(new Frame(null));
  private final Frame node = new Frame(parent);

  @ParameterizedTest
  @CsvSource({
    "2, 9, false",
    "3, 9, false",
    "4, 9, true",
    "0, 2, false",
    "0, 1, true",
    "2, 2, true"
  })
  void anotherThreadSettlesAWindowWithABoundAtItsEdgeOrAnExactScore(
      int lower, int upper, boolean settles) {
    store(others, Scores.of(lower), Scores.of(upper), Value.ONE_DEPTH);

    assertThat(isSettled(Scores.of(1), Scores.of(4))).isEqualTo(settles);
  }

  @Test
  void aWinSettlesAWindowByItsDistanceFromTheRoot() {
    store(others, Scores.win(5), Scores.OPEN, 3);

    assertThat(isSettled(0, Scores.win(5))).isTrue();
    assertThat(isSettled(0, Scores.win(4))).isFalse();
  }

  @Test
  void aLossSettlesAWindowByItsDistanceFromTheRoot() {
    store(others, -Scores.OPEN, -Scores.win(5), 3);

    assertThat(isSettled(-Scores.win(5), 0)).isTrue();
    assertThat(isSettled(-Scores.win(4), 0)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void slightWorkReachesOtherThreadsOnlyIfItWasSharedOut(boolean sharedOut) {
    parent.isShared = sharedOut;
    node.usualWork = 1;
    others.probe(node, HASH, DEPTH);
    others.store(node, HASH, DEPTH, 0, 0, Value.ONE_DEPTH, 1);

    assertThat(isSettled(-1, 1)).isEqualTo(sharedOut);
  }

  @Test
  void twoBoundsOfOneDepthAreKeptTogether() {
    store(mine, Scores.of(1), Scores.OPEN, Value.ONE_DEPTH);
    store(mine, -Scores.OPEN, Scores.of(4), Value.ONE_DEPTH);
    Entry found = mine.probe(node, HASH, DEPTH);

    assertThat(List.of(found.lower, found.upper)).containsExactly(Scores.of(1), Scores.of(4));
  }

  @Test
  void aProofStillHoldsDeeperThoughAnEstimateWasThereBeforeIt() {
    store(mine, Scores.of(1), Scores.OPEN, Value.ONE_DEPTH);
    store(mine, -Scores.OPEN, Scores.of(4), 2);

    assertThat(mine.probe(node, HASH, DEPTH + 1).upper).isEqualTo(Scores.of(4));
  }

  @Test
  void theLeadGrowsTheSharedTableAsItFills() {
    assertThat(keptOfMany(0, MUCH_WORK, 1)).isGreaterThan(FIRST_ENTRIES);
  }

  @Test
  void aHelperGrowsItsOwnTableButLeavesTheSharedOneAlone() {
    assertThat(keptOfMany(1, 1, 1)).isGreaterThan(FIRST_ENTRIES);
    assertThat(keptOfMany(1, MUCH_WORK, 0)).isLessThanOrEqualTo(FIRST_ENTRIES);
  }

  /** How many of the results that {@code thread} stores are found again by {@code reader}. */
  private long keptOfMany(int thread, int work, int reader) {
    Tables growing = new Tables(0, 2);
    growing.beginSearch(Range.UNBOUNDED);
    Setup setup = Setups.of(growing);
    Transpositions table = new Transpositions(setup, thread, false);
    node.usualWork = work;
    try {
      long[] hashes = LongStream.rangeClosed(1, 3 * FIRST_ENTRIES).map(Hashes::mix).toArray();
      for (long hash : hashes) {
        table.probe(node, hash, DEPTH);
        table.store(node, hash, DEPTH, 0, 0, Value.ONE_DEPTH, work);
        table.growIfFull();
      }
      Transpositions read = new Transpositions(setup, reader, false);
      return LongStream.of(hashes).filter(hash -> read.probe(node, hash, DEPTH).lower == 0).count();
    } finally {
      growing.endSearch();
      growing.forget();
    }
  }

  private void store(Transpositions table, long lower, long upper, int holdsFrom) {
    table.probe(node, HASH, DEPTH);
    table.store(node, HASH, DEPTH, lower, upper, holdsFrom, MUCH_WORK);
  }

  private boolean isSettled(long alpha, long beta) {
    node.share(HASH, DEPTH, alpha, beta);
    return mine.isSettled(node);
  }
}
