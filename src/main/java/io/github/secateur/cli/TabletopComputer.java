package io.github.secateur.cli;

import io.github.secateur.Limits;
import io.github.secateur.Line;
import io.github.secateur.Opponent;
import io.github.secateur.Searcher;
import io.github.secateur.tabletop.TabletopGame;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.LongFunction;

/** The machine's part in a {@link TabletopSession}: it moves, throws the dice and gives hints. */
final class TabletopComputer<G extends TabletopGame<G, M>, M> {
  private static final int HINTED_MOVES = 3;

  private final Opponent<G, M> opponent;
  private final Searcher<G, M> adviser; // Of its own, so that a hint does not change the game.
  private final Limits limits;
  private final Random dice;

  TabletopComputer(
      LongFunction<Searcher<G, M>> searchers,
      Limits limits,
      double strength,
      SplittableRandom seeds) {
    this.opponent = Opponent.of(searchers.apply(seeds.nextLong()), strength, seeds.nextLong());
    this.adviser = searchers.apply(seeds.nextLong());
    this.limits = limits;
    this.dice = new Random(seeds.nextLong());
  }

  /** The move of any seat, which goes only by what that seat sees. */
  M move(G game) {
    return opponent.move(game, limits).orElseThrow();
  }

  /** Picks one of chance's moves, each as often as its weight says. */
  M roll(G game) {
    List<M> moves = game.moves();
    double rest = dice.nextDouble() * moves.stream().mapToDouble(game::weight).sum();
    for (M move : moves) {
      rest -= game.weight(move);
      if (rest < 0) {
        return move;
      }
    }
    return moves.get(moves.size() - 1); // Rounding left a little over.
  }

  /** The best few moves, at full strength whatever the level. */
  List<Line<M>> hint(G game) {
    return adviser.search(game, limits.ranking(HINTED_MOVES)).ranking();
  }
}
