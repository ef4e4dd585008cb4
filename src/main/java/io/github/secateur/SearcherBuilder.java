package io.github.secateur;

import java.util.Objects;
import java.util.function.LongSupplier;

/**
 * The settings that every searcher has. Each algorithm's builder extends this, so changing the
 * algorithm is changing one word.
 *
 * @param <S> the game's class
 * @param <M> the type of a move
 */
public abstract class SearcherBuilder<S, M> {
  private static final int MAX_THREADS = 256;
  private static final long MIN_BYTES = 64;
  private static final long MAX_BYTES = 8L << 30;

  int threads = 1;

  /** 0 for a cache that grows. */
  long tableBytes;

  private LongSupplier clock = System::nanoTime;

  /** For the builder of an algorithm. */
  protected SearcherBuilder() {}

  /**
   * Searches on this many threads, from 1 (the default) to 256. The evaluator is then called from
   * all of them, and so are a {@link Node}'s methods; each gets its own copy of a mutable game.
   */
  public SearcherBuilder<S, M> threads(int threads) {
    if (threads < 1 || threads > MAX_THREADS) {
      throw new IllegalArgumentException(
          "The number of threads must be from 1 to " + MAX_THREADS + ", not " + threads);
    }
    this.threads = threads;
    return this;
  }

  /**
   * Gives the cache this much memory of its own, from 64 bytes to 8 GB, all taken by {@link
   * #build}. By default it starts small and grows as needed to 64 MB, or an eighth of a smaller
   * heap. All default caches together keep to a quarter of the heap: idle ones give theirs back.
   */
  public SearcherBuilder<S, M> tableBytes(long bytes) {
    if (bytes < MIN_BYTES || bytes > MAX_BYTES) {
      throw new IllegalArgumentException(
          "The table must have from 64 bytes to 8 GB, not " + bytes + " bytes");
    }
    this.tableBytes = bytes;
    return this;
  }

  /** Reads the time, in nanoseconds, from {@code clock} in place of {@link System#nanoTime}. */
  public SearcherBuilder<S, M> clock(LongSupplier clock) {
    this.clock = Objects.requireNonNull(clock, "clock");
    return this;
  }

  /**
   * Makes a searcher with a cache of its own.
   *
   * @throws IllegalArgumentException if the table does not fit in the heap
   */
  public final Searcher<S, M> build() {
    return build(threads, tableBytes, clock);
  }

  /**
   * Makes this algorithm's searcher with the common settings.
   *
   * @param tableBytes 0 for a cache that grows
   */
  protected abstract Searcher<S, M> build(int threads, long tableBytes, LongSupplier clock);
}
