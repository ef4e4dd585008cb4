package io.github.secateur.internal.alphabeta;

/** How much of the kernel a search uses. */
enum Mode {
  /** No cache, no hints and no reordering. */
  TEXTBOOK,

  /**
   * One pass over a game with no key. It uses hints and learns an order of moves, but searches
   * nothing twice, since no cache would make that cheap.
   */
  SINGLE_PASS,

  /**
   * The search can count on the cache. It probes with null windows, and gives a position that has
   * no key one made from the moves that led there.
   */
  CACHED
}
