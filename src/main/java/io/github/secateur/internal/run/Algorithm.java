package io.github.secateur.internal.run;

import io.github.secateur.Limits;

/**
 * A way to search a root of any type. An {@link Engine} makes a searcher of it, with limits, stops,
 * listeners and background threads, and uses it for one search at a time.
 */
public interface Algorithm<S, M> {
  /**
   * Sets up one search, on the caller's thread and before the clock starts.
   *
   * @param inBackground whether the caller may change {@code root} as soon as this has returned
   */
  Job<M> prepare(S root, Limits limits, boolean inBackground);

  /** Whether it keeps to a limit on playouts. Otherwise such a limit is refused. */
  boolean makesPlayouts();

  /** Drops whatever is kept from one search to the next. */
  void forget();
}
