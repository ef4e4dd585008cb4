package io.github.secateur.internal.table;

import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;
import java.util.stream.LongStream;

/** Either table, as somewhere to put positions and look for them again. */
record Shelf(LongConsumer put, LongPredicate holds) {
  static final int DEPTH = 5;
  static final int INFO = Entry.info(DEPTH, Entry.ONE_DEPTH, 2);
  static final long LOWER = -3;
  static final long UPPER = 7;
  static final long OPEN = 99;
  static final int ERA = 1;

  static Shelf of(OwnTable table) {
    return new Shelf(
        hash -> table.store(hash, LOWER, UPPER, INFO, ERA),
        hash -> recalls(found -> table.probe(hash, DEPTH, ERA, found)));
  }

  static Shelf of(SharedTable table) {
    return new Shelf(
        hash -> table.store(hash, DEPTH, LOWER, UPPER, INFO, ERA, 1),
        hash -> recalls(found -> table.probe(hash, DEPTH, ERA, found)));
  }

  /** What {@code probe} finds. */
  static Entry probed(Consumer<Entry> probe) {
    Entry found = new Entry();
    found.clear(OPEN);
    probe.accept(found);
    return found;
  }

  private static boolean recalls(Consumer<Entry> probe) {
    Entry found = probed(probe);
    return found.lower == LOWER && found.upper == UPPER && found.move == 2;
  }

  /** Puts in this many evenly spread positions, and returns how many stayed. */
  long fill(int positions) {
    spread(positions).forEach(put);
    return held(positions);
  }

  /** How many of the positions that {@link #fill} put in are still there. */
  long held(int positions) {
    return spread(positions).filter(holds).count();
  }

  private static LongStream spread(int positions) {
    long gap = Long.divideUnsigned(-1, positions);
    return LongStream.range(0, positions).map(i -> i * gap + gap / 2);
  }
}
