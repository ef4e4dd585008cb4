package io.github.secateur.internal.selective;

import io.github.secateur.GameState;
import io.github.secateur.Limits;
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

  private final Worker lead;
  private final WinLog proof;
  private final int winner;

  /** A position of the proof. The hash of its moves rules out most wrong guesses. */
  record Guess(long pathHash, long movesHash) {}

  /** The proof is of a win for the mover at the worker's root. */
  Replay(Worker lead, WinLog proof) {
    this.lead = lead;
    this.proof = proof;
    lead.listMoves(lead.root);
    this.winner = lead.root.side;
  }

  /** The positions that the next search may begin at, if the proof was found at this root. */
  List<Guess> guesses() {
    List<Guess> guesses = new ArrayList<>();
    try {
      addGuesses(lead.root, Limits.MAX_PLIES, guesses);
    } finally {
      lead.backUpToRoot();
    }
    return guesses;
  }

  /** Goes on until the winner has a choice, since a caller need not search an only move. */
  private void addGuesses(Frame node, int lastPly, List<Guess> guesses) {
    long hash = lead.hash(node, GameState.NO_KEY);
    boolean goesOn = node.ply == 0 || !isWinners(node) || node.moves.size() == 1;
    for (int index = 0;
        goesOn && index < node.moves.size() && guesses.size() < MOST_GUESSES;
        index++) {
      int end = node.ply == 0 ? proof.plies(hashAfter(node, index, hash), winner) : lastPly;
      if (node.ply < Math.min(end, Limits.MAX_PLIES)) {
        if (playAndList(node, index)) {
          addGuesses(lead.childOf(node), end, guesses);
        }
        lead.undo(node);
      }
    }
    // After those below it: this one's proof may hold there too, and would bring the win no nearer.
    guesses.add(new Guess(hash, movesHash(node)));
  }

  /** If the proof holds at this root, logs it in the tables under the hashes that it has now. */
  void tryEach(List<Guess> guesses) {
    long movesHash = movesHash(lead.root);
    for (Guess guess : guesses) {
      if (guess.movesHash() == movesHash && holds(lead.root, guess.pathHash(), Limits.MAX_PLIES)) {
        return;
      }
    }
  }

  /** Whether the proof, where it had this hash, wins from the frame by {@code lastPly}. */
  private boolean holds(Frame node, long oldHash, int lastPly) {
    long newHash = lead.hash(node, GameState.NO_KEY);
    if (!isWinners(node)) {
      boolean holds = true;
      for (int index = 0; holds && index < node.moves.size(); index++) {
        holds = holdsAfter(node, index, oldHash, lastPly) || findsWinAfter(node, index, lastPly);
      }
      return holds;
    }
    int quickest = -1;
    int fewest = lastPly - node.ply;
    for (int index = 0; index < node.moves.size(); index++) {
      int plies = proof.plies(hashAfter(node, index, oldHash), winner);
      if (plies > 0 && plies < fewest) {
        quickest = index;
        fewest = plies;
      }
    }
    if (quickest < 0 || !holdsAfter(node, quickest, oldHash, node.ply + 1 + fewest)) {
      return false;
    }
    Proofs.logOf(lead.setup.tables()).add(hashAfter(node, quickest, newHash), winner, fewest);
    return true;
  }

  private boolean holdsAfter(Frame node, int index, long oldHash, int lastPly) {
    if (node.ply >= lastPly) {
      return false; // After a wrong guess, the opponent may have moves without end.
    }
    long oldChild = hashAfter(node, index, oldHash);
    lead.meter.countNode();
    boolean holds = playAndList(node, index) && holds(lead.childOf(node), oldChild, lastPly);
    lead.undo(node);
    return holds;
  }

  /** Finds a leaf of the proof again, or a win that the log had no room for. */
  private boolean findsWinAfter(Frame node, int index, int lastPly) {
    int losesWithin = node.isChance ? 0 : lead.position.losesWithin(node.moves.get(index));
    boolean wins = losesWithin > 0 && losesWithin <= lastPly - node.ply;
    long win = Scores.win(lastPly);
    int sign = node.side * winner;
    long alpha = sign > 0 ? win - 1 : -win;
    for (int depth = 1; !wins && depth <= 2 + proof.droppedPlies(); depth++) {
      wins = sign * lead.valueAfter(node, index, depth, alpha, alpha + 1).score >= win;
    }
    return wins;
  }

  /** Plays a move and lists the replies. Returns false if it has ended the game. */
  private boolean playAndList(Frame node, int index) {
    Frame child = lead.play(node, index);
    boolean goesOn = !lead.position.outcome().isOver();
    if (goesOn) {
      lead.listMoves(child);
    }
    return goesOn;
  }

  private boolean isWinners(Frame node) {
    return !node.isChance && node.side == winner;
  }

  private long hashAfter(Frame node, int index, long pathHash) {
    return Hashes.derive(pathHash, lead.game.pathCode(node.ply, node.moves.get(index)));
  }

  private long movesHash(Frame node) {
    long hash = node.isChance ? 0 : node.side;
    for (int index = 0; index < node.moves.size(); index++) {
      hash = Hashes.derive(hash, lead.game.moveHash(node.ply, node.moves.get(index)));
    }
    return hash;
  }
}
