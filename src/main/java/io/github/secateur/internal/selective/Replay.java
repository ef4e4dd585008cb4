package io.github.secateur.internal.selective;

import io.github.secateur.GameState;
import io.github.secateur.Limits;
import io.github.secateur.Position;
import io.github.secateur.internal.game.Game;
import io.github.secateur.internal.game.Scores;
import io.github.secateur.internal.negamax.Frame;
import io.github.secateur.internal.negamax.WinLog;
import io.github.secateur.internal.negamax.Worker;
import io.github.secateur.internal.table.Hashes;
import java.util.ArrayList;
import java.util.List;

/**
 * Carries a proof in a game with no key. There a position is known only by a hash of the moves that
 * led to it, and nobody tells us the opponent's. So we guess where the game has gone, and check the
 * guess by replaying the proof from the new root.
 */
final class Replay {
  private static final int MOST_GUESSES = 2048;

  private final WinLog proof;
  private final List<Guess> guesses = new ArrayList<>(0);
  private int winner;

  /** A position of the proof. The hash of its moves rules out most wrong guesses. */
  private record Guess(long pathHash, long movesHash) {}

  Replay(WinLog proof) {
    this.proof = proof;
  }

  /** Takes note of a root that was proved won, and of the positions that may follow it. */
  void prepare(Game<?> game, long pathHash) {
    Frame root = new Frame(null);
    root.setPlayer(game.position().player());
    game.listRootMoves(root.moves);
    winner = root.side;
    guesses.clear();
    for (int index = 0; index < root.moves.size(); index++) {
      long next = hashAfter(game, root, index, pathHash);
      guessAfter(game, root, index, next, proof.plies(next, winner));
    }
    // Last, since the root's own proof may hold further on too, and would bring the win no nearer.
    guesses.add(new Guess(pathHash, movesHash(game, root)));
  }

  /** Goes on until the winner has a choice, since a caller need not search an only move. */
  private void guessAfter(Game<?> game, Frame parent, int index, long hash, int plies) {
    if (plies == 0 || plies >= Limits.MAX_PLIES || guesses.size() >= MOST_GUESSES) {
      return;
    }
    Position position = game.position();
    position.play(parent.moves.get(index));
    try {
      if (position.outcome().isOver()) {
        return;
      }
      Frame node = new Frame(parent);
      node.setPlayer(position.player());
      position.moves(node.moves);
      guesses.add(new Guess(hash, movesHash(game, node)));
      for (int i = 0; i < node.moves.size() && (!isWinners(node) || node.moves.size() == 1); i++) {
        guessAfter(game, node, i, hashAfter(game, node, i, hash), plies - 1);
      }
    } finally {
      position.undo(parent.moves.get(index));
    }
  }

  /**
   * If the proof holds at the worker's root, puts it in the log under the hashes that it has now.
   */
  void into(WinLog log, Worker lead) {
    long movesHash = movesHash(lead.game, lead.root);
    for (Guess guess : guesses) {
      if (guess.movesHash() == movesHash
          && isWinners(lead.root)
          && holds(log, lead, lead.root, guess.pathHash(), Limits.MAX_PLIES)) {
        return;
      }
    }
  }

  /** Whether the proof, where it had this hash, wins by {@code lastPly} from a listed frame. */
  private boolean holds(WinLog log, Worker lead, Frame node, long oldHash, int lastPly) {
    long newHash = lead.hash(node, GameState.NO_KEY);
    if (!isWinners(node)) {
      for (int index = 0; index < node.moves.size(); index++) {
        if (!holdsAfter(log, lead, node, index, oldHash, lastPly)
            && !findsWinAfter(lead, node, index, lastPly)) {
          return false;
        }
      }
      return true;
    }
    int quickest = -1;
    int fewest = lastPly - node.ply;
    for (int index = 0; index < node.moves.size(); index++) {
      int plies = proof.plies(hashAfter(lead.game, node, index, oldHash), winner);
      if (plies > 0 && plies < fewest) {
        quickest = index;
        fewest = plies;
      }
    }
    if (quickest < 0 || !holdsAfter(log, lead, node, quickest, oldHash, node.ply + 1 + fewest)) {
      return false;
    }
    log.add(hashAfter(lead.game, node, quickest, newHash), winner, fewest);
    return true;
  }

  private boolean holdsAfter(
      WinLog log, Worker lead, Frame node, int index, long oldHash, int lastPly) {
    if (node.ply >= lastPly) {
      return false; // After a wrong guess, the opponent may have moves without end.
    }
    long oldChild = hashAfter(lead.game, node, index, oldHash);
    lead.meter.countNode();
    Frame child = lead.play(node, index);
    boolean holds = false;
    if (!lead.position.outcome().isOver()) {
      lead.listMoves(child);
      holds = holds(log, lead, child, oldChild, lastPly);
    }
    lead.undo(node);
    return holds;
  }

  /** Finds a leaf of the proof again, or a win that the log had no room for. */
  private boolean findsWinAfter(Worker lead, Frame node, int index, int lastPly) {
    int losesWithin = node.isChance ? 0 : lead.position.losesWithin(node.moves.get(index));
    boolean wins = losesWithin > 0 && losesWithin <= lastPly - node.ply;
    int sign = node.side * winner;
    long alpha = sign > 0 ? Scores.win(lastPly) - 1 : -Scores.win(lastPly);
    for (int depth = 1; !wins && depth <= 2 + proof.droppedPlies(); depth++) {
      wins =
          sign * lead.valueAfter(node, index, depth, alpha, alpha + 1).score >= Scores.win(lastPly);
    }
    return wins;
  }

  private boolean isWinners(Frame node) {
    return !node.isChance && node.side == winner;
  }

  private static long hashAfter(Game<?> game, Frame node, int index, long pathHash) {
    return Hashes.derive(pathHash, game.pathCode(node.ply, node.moves.get(index)));
  }

  private static long movesHash(Game<?> game, Frame node) {
    long hash = node.isChance ? 0 : node.side;
    for (int index = 0; index < node.moves.size(); index++) {
      hash = Hashes.derive(hash, game.moveHash(node.ply, node.moves.get(index)));
    }
    return hash;
  }
}
