package io.github.secateur.bench.tabletop;

import io.github.secateur.PlayoutRule;
import io.github.secateur.games.tabletop.Card;
import io.github.secateur.games.tabletop.Hearts;
import io.github.secateur.games.tabletop.Ludo;
import io.github.secateur.games.tabletop.Spades;
import io.github.secateur.tabletop.TabletopGame;
import java.util.Random;
import java.util.function.LongFunction;

/** A game to measure: how it is dealt from a seed, and its playout rule. */
record Example<G extends TabletopGame<G, M>, M>(
    String name, LongFunction<G> dealer, PlayoutRule<G, M> rule) {
  static final Example<Hearts, Card> HEARTS =
      new Example<>("Hearts", seed -> new Hearts(new Random(seed)), Hearts::ruleOfThumb);
  static final Example<Spades, Spades.Move> SPADES =
      new Example<>("Spades", seed -> new Spades(new Random(seed)), Spades::ruleOfThumb);
  static final Example<Ludo, Ludo.Move> LUDO =
      new Example<>("Ludo for two", seed -> new Ludo(2), Ludo::ruleOfThumb);
}
