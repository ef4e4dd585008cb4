package io.github.secateur.internal.ismcts;

import io.github.secateur.GameException;
import io.github.secateur.internal.run.SeededRandom;
import io.github.secateur.internal.run.Stopped;
import io.github.secateur.internal.table.Hashes;
import io.github.secateur.tabletop.TabletopGame;
import java.util.Random;

/**
 * Picks the root move and the deal of each of one thread's playouts. The nth playout of every root
 * move has the same cards, dice and random choices, so that luck cancels out between them (common
 * random numbers).
 */
final class Explorer<G extends TabletopGame<G, M>, M> {
  /** For each playout, so many root moves are tested for whether they end the game. */
  private static final int TESTS_A_PLAYOUT = 8;

  private final Root<G, M> root;
  private final Tree tree;
  private final Playout<G, M> playout;
  private final long seed;
  private final Random random;
  private long dealsMade;
  private int advised = -1;
  private int movesTested;

  Explorer(Root<G, M> root, Tree tree, Playout<G, M> playout, long seed) {
    this.root = root;
    this.tree = tree;
    this.playout = playout;
    this.seed = seed;
    this.random = new SeededRandom(seed);
  }

  void playOut() {
    try {
      tree.begin();
      int move = nextMove();
      deal(tree.triesOf(move));
      playout.playOut(root.moves().get(move));
    } catch (Stopped | GameException explained) {
      throw explained;
    } catch (RuntimeException thrown) {
      // The game's own exception must arrive as it was thrown, so the place goes with it.
      thrown.addSuppressed(playout.fault("This was thrown"));
      throw thrown;
    }
  }

  private int nextMove() {
    // In a list too long to play out, a move that wins at once must not be overlooked.
    for (int i = 0; i < TESTS_A_PLAYOUT && movesTested < root.moves().size(); i++) {
      deal(0);
      if (playout.endsWith(root.moves().get(movesTested++))) {
        return movesTested - 1;
      }
    }
    return tree.select(root.seat(), root.moves(), advised, random.nextInt(root.moves().size()));
  }

  /** Each deal is checked, and shown to the playout rule, the first time that it is made. */
  private void deal(long number) {
    playout.deal(Hashes.derive(seed, number));
    if (number == dealsMade) {
      dealsMade++;
      playout.checkDeal();
      advised = playout.advice(root.moves());
    }
  }
}
