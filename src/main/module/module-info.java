/** Exact, fast game-tree search. */
module io.github.secateur {
  requires static org.jspecify;

  exports io.github.secateur;
  exports io.github.secateur.arena;
  exports io.github.secateur.check;
  exports io.github.secateur.learned;
  exports io.github.secateur.tabletop;
  exports io.github.secateur.trace;
}
