package io.github.secateur.contract;

import io.github.secateur.AlphaBeta;
import io.github.secateur.GameState;
import io.github.secateur.Searcher;
import io.github.secateur.SearcherBuilder;
import java.util.concurrent.atomic.AtomicLong;

/**
 * One way to build a searcher.
 *
 * @param tableBytes 0 for the table that grows
 * @param tick the nanoseconds that pass each time the clock is read. A search that seems slow looks
 *     up more often, and so wakes its threads and grows its table sooner.
 */
record Settings(Family family, Form form, boolean textbook, int threads, int tableBytes, int tick)
    implements Form.Finish {
  static Settings random(Family family, Dice dice, int threads) {
    boolean textbook = family == Family.ALPHA_BETA && threads == 1 && dice.percent(10);
    int tableBytes = textbook ? 0 : dice.oneOf(0, 0, 0, 64, 128, 200, 1024, 1 << 14);
    return new Settings(
        family, dice.pick(Form.values()), textbook, threads, tableBytes, dice.oneOf(0, 1_000_000));
  }

  Subject subject() {
    return form.subject(family, this);
  }

  @Override
  public <S extends GameState, M> Searcher<S, M> build(SearcherBuilder<S, M> builder) {
    if (textbook) {
      ((AlphaBeta.Builder<S, M>) builder).textbook();
    }
    if (tableBytes > 0) {
      builder.tableBytes(tableBytes);
    }
    AtomicLong now = new AtomicLong();
    return builder.threads(threads).clock(() -> now.addAndGet(tick)).build();
  }
}
