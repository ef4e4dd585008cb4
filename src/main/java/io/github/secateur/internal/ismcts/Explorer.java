package io.github.secateur.internal.ismcts;

import io.github.secateur.GameException;
import io.github.secateur.internal.run.Stopped;
import io.github.secateur.tabletop.TabletopGame;
import java.util.List;
import java.util.Random;

/**
 * One thread's share of a search, in rounds. A round plays several root moves with the same cards,
 * dice and random choices, so that luck cancels out between them (common random numbers).
 */
final class Explorer<G extends TabletopGame<G, M>, M> {
  private static final int LOOKS_A_PLAYOUT = 8;

  private final Standings standings;
  private final Playout<G, M> playout;
  private final Root<G, M> root;
  private final Tree tree;
  private final Random random;
  private final double[] payoffs;
  private final double[] results;
  private int looked;

  Explorer(Playout<G, M> playout, Tree tree, Standings standings, Random random) {
    this.playout = playout;
    this.root = playout.root;
    this.tree = tree;
    this.standings = standings;
    this.random = random;
    this.payoffs = new double[root.seats()];
    this.results = new double[root.moves().size()];
  }

  /** Plays rounds until its share or the ration runs out, and runs {@code chore} before each. */
  void explore(Ration ration, long share, Runnable chore) {
    for (long left = share; left > 0; ) {
      int width = ration.take((int) Math.min(standings.nextWidth(), left));
      if (width == 0) {
        return;
      }
      left -= width;
      chore.run();
      try {
        playRound(width);
        findFinishingMoves(LOOKS_A_PLAYOUT * width);
      } catch (Stopped | GameException explained) {
        throw explained;
      } catch (RuntimeException thrown) {
        // It must arrive as it was thrown, so the place goes with it.
        thrown.addSuppressed(playout.fault("This was thrown"));
        throw thrown;
      }
    }
  }

  /** In a list too long to play out, a move that wins at once must not be overlooked. */
  private void findFinishingMoves(int looks) {
    for (int end = Math.min(results.length, looked + looks); looked < end; looked++) {
      if (standings.visits(looked) == 0) {
        playout.begin(random.nextLong(), false);
        playout.play(root.moves().get(looked));
        if (playout.game().isOver()) {
          standings.putFirst(looked);
        }
      }
    }
  }

  private void playRound(int width) {
    long seed = random.nextLong();
    int played = 0;
    try {
      for (; played < width; played++) {
        playout.begin(seed, played == 0);
        if (played == 0 && playout.hasRule()) {
          standings.countAdvice(playout.advice(root.moves()));
        }
        int move = standings.moveAt(played);
        results[played] = playOut(root.moves().get(move));
        if (playout.end() != 1) {
          standings.goesOnAfter(move);
        }
      }
    } finally {
      standings.record(results, played);
    }
  }

  /** Returns the payoff of the seat at the root, or NaN if the game would not end. */
  private double playOut(M first) {
    // 1. Follow the tree, until a move is new to it.
    tree.begin();
    boolean isInTree = step(root.seat(), first);
    while (isInTree && !playout.game().isOver()) {
      int seat = playout.seatToMove();
      List<M> moves = playout.moves(seat);
      int choice;
      if (seat == TabletopGame.CHANCE) {
        choice = playout.roll(moves);
      } else if (moves.size() == 1) {
        choice = 0;
      } else {
        choice = tree.select(seat, moves, playout.advice(moves), playout.anyOf(moves));
      }
      isInTree = step(seat, playout.move(moves, choice, seat));
    }

    // 2. Play on to the end, and tell each move in the tree what its own seat got.
    if (!playout.finish(payoffs)) {
      return Double.NaN;
    }
    tree.backUp(payoffs, playout.end());
    return payoffs[root.seat()];
  }

  private boolean step(int seat, M move) {
    boolean isInTree = tree.follow(playout.game(), seat, move, playout.hasLuck());
    playout.play(move);
    return isInTree;
  }
}
